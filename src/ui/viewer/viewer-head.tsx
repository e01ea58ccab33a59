import { ArrowLeft, Gamepad2, Microscope, Share2 } from 'lucide';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { formatNumber } from '../../language/format';
import type { Route } from '../../page/router';
import { Button } from '../../page/widgets/button';
import { capitalise, gameTitle } from '../../page/words';
import { GoalCounters } from '../goals/goal-counters';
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

const HOME = { label: 'Home', href: '#/' };
const LIBRARY = { label: 'Replays', href: '#/replays' };

export const isTour = (path: readonly string[]): boolean => path[0]?.toLowerCase() === 'tour';

/** Null where the arrow leads to the library: from there, and from a link or a file. */
function backLabel({ from }: Route): string | null {
  if (['replay', 'tour', 'workshop', 'challenge'].includes(from ?? '')) return 'Back';
  return ['play', 'levels', 'level', 'daily', 'puzzles'].includes(from ?? '')
    ? 'Back to the game'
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
        <Button look="quiet" iconOnly icon={ArrowLeft} {...(isTour(route.path) ? HOME : LIBRARY)} />
      )}
      <div class="viewer-title">
        <h1>{notes.name || `${notes.origin === 'daily' ? 'Daily' : gameTitle(setup)} replay`}</h1>
        <p class="label">
          {capitalise(
            [
              isPuzzle && 'puzzle',
              received && 'received',
              notes.assisted && 'assisted',
              !isPuzzle && `seed ${setup.seed}`,
            ]
              .filter(Boolean)
              .join(', '),
          )}
        </p>
      </div>
      {!isPuzzle && (
        <output class="viewer-score" aria-label="Score" aria-live="off">
          {formatNumber(controller.display.score.value)}
        </output>
      )}
      {onResume && (
        <Button look="main" iconOnly icon={Gamepad2} label="Resume" onClick={onResume} />
      )}
      <Button
        look="quiet"
        iconOnly
        icon={Microscope}
        label="Inspect"
        shortcut="I"
        onClick={onInspect}
      />
      <Button look="quiet" iconOnly icon={Share2} label="Share" onClick={onShare} />
      {setup.level && <GoalCounters level={setup.level} display={controller.display} />}
    </header>
  );
}
