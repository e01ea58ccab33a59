import type { JSX } from 'preact';
import { t as common } from '../../page/messages/common';
import { swapsTo } from '../../replay/challenge';
import type { GameRecord } from '../../replay/record';
import { t } from './messages/terms';

const unit = (text: string): JSX.Element => <span class="unseen">{text}</span>;

/** The figure that a game is known by: its points, or a puzzle's moves. */
export function Figure({ record: { setup, position } }: { record: GameRecord }): JSX.Element {
  return (
    <>
      {setup.level?.puzzle
        ? common.moves({ count: swapsTo(position) })
        : t.points({ count: position.score, unit })}
    </>
  );
}
