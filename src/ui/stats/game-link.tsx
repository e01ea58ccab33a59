import type { ComponentChildren, JSX } from 'preact';
import { formatTime } from '../../language/format';
import { t as common } from '../../page/messages/common';
import { gameTitle } from '../../page/words';
import type { Summary } from '../../storage/games/summary';
import { isDaily } from '../daily/attempts';
import { titleOf } from '../library/card-words';
import { watch } from '../play/games';

export const formatDay = (time: number): string => formatTime(time, { dateStyle: 'medium' });

/** "Level 3, Sweetheart", but a seed means nothing here, and a date stands beside it. */
export function nameOf(card: Summary): string {
  if (card.name) return card.name;
  if (isDaily(card)) return common.daily();
  return card.level ? titleOf(card) : gameTitle(card);
}

/** The viewer's query for pointing out one move, playing it, and stopping after it. */
export const showing = (move: number): string => `?move=${move}&show`;

interface GameLinkProps {
  readonly card: Summary;
  readonly query?: string;
  readonly class: string;
  readonly children: ComponentChildren;
}

/** A button, since only the browser's history can name a game in the library. */
export function GameLink({ card, query, class: className, children }: GameLinkProps): JSX.Element {
  return (
    <button type="button" class={className} onClick={() => watch(card.id, query)}>
      {children}
    </button>
  );
}
