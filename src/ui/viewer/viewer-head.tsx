import { ArrowLeft, Gamepad2, Microscope, Share2 } from 'lucide';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { formatNumber } from '../../language/format';
import { t as common } from '../../page/messages/common';
import type { Route } from '../../page/router';
import { Button } from '../../page/widgets/button';
import { gameTitle } from '../../page/words';
import { shownName } from '../coach/bot-games';
import { GoalCounters } from '../goals/goal-counters';
import { t as controls } from './messages/controls';
import { t } from './messages/viewer';
import type { ReplayController } from './replay-controller';

interface ViewerHeadProps {
  readonly controller: ReplayController;
  readonly received: boolean;
  readonly route: Route;
  /** Null unless the game is stored and unfinished. */
  readonly onResume: (() => void) | null;
  readonly onInspect: () => void;
  readonly onShare: () => void;
}

export const isTour = (path: readonly string[]): boolean => path[0]?.toLowerCase() === 'tour';

/** Null where the arrow leads to the library: from there, and from a link or a file. */
function backLabel({ from }: Route): string | null {
  if (['replay', 'tour', 'workshop', 'challenge'].includes(from ?? '')) return t.back();
  return ['play', 'levels', 'level', 'daily', 'puzzles'].includes(from ?? '')
    ? t.backToGame()
    : null;
}

export function ViewerHead({
  controller,
  received,
  route,
  onResume,
  onInspect,
  onShare,
}: ViewerHeadProps): JSX.Element {
  const { setup, notes } = controller.record;
  const isPuzzle = setup.level?.puzzle;
  const game = notes.origin === 'daily' ? common.daily() : gameTitle(setup);
  const help = notes.assisted ? (received ? 'both' : 'assisted') : received && 'received';
  const back = backLabel(route);
  const left = useRef(false);
  function goBack(): void {
    // A double tap would go back twice.
    if (!left.current) history.back();
    left.current = true;
  }
  return (
    <header class="card viewer-head">
      {back ? (
        <Button look="quiet" iconOnly icon={ArrowLeft} label={back} onClick={goBack} />
      ) : (
        <Button
          look="quiet"
          iconOnly
          icon={ArrowLeft}
          {...(isTour(route.path)
            ? { label: common.home(), href: '#/' }
            : { label: common.replays(), href: '#/replays' })}
        />
      )}
      <div class="viewer-title">
        <h1>{notes.name ? shownName(notes.name) : t.title({ game })}</h1>
        <p class="label">{isPuzzle ? t.puzzle({ help }) : t.seed({ help, seed: setup.seed })}</p>
      </div>
      {!isPuzzle && (
        <output class="viewer-score" aria-label={controls.score()} aria-live="off">
          {formatNumber(controller.display.score.value)}
        </output>
      )}
      {onResume && (
        <Button look="main" iconOnly icon={Gamepad2} label={t.resume()} onClick={onResume} />
      )}
      <Button
        look="quiet"
        iconOnly
        icon={Microscope}
        label={t.inspect()}
        shortcut="I"
        onClick={onInspect}
      />
      <Button look="quiet" iconOnly icon={Share2} label={common.share()} onClick={onShare} />
      {setup.level && <GoalCounters level={setup.level} display={controller.display} />}
    </header>
  );
}
