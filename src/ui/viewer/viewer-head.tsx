import { ArrowLeft, Microscope, Share2 } from 'lucide';
import type { JSX } from 'preact';
import { Button } from '../../page/widgets/button';
import { capitalise, formatNumber, gameTitle } from '../../page/words';
import { GoalCounters } from '../goals/goal-counters';
import type { ReplayController } from './replay-controller';

interface ViewerHeadProps {
  readonly controller: ReplayController;
  readonly received: boolean;
  /** The way back to the player's own game. Without one, the arrow leads to the library. */
  readonly back: { readonly label: string; readonly onClick: () => void } | null;
  readonly onInspect: () => void;
  readonly onShare: () => void;
}

export function ViewerHead({
  controller,
  received,
  back,
  onInspect,
  onShare,
}: ViewerHeadProps): JSX.Element {
  const { setup, notes } = controller.record;
  return (
    <header class="card viewer-head">
      {back ? (
        <Button look="main" iconOnly icon={ArrowLeft} {...back} />
      ) : (
        <Button look="quiet" iconOnly icon={ArrowLeft} label="Replays" href="#/replays" />
      )}
      <div class="viewer-title">
        <h1>{notes.name || `${notes.origin === 'daily' ? 'Daily' : gameTitle(setup)} replay`}</h1>
        <p class="label">
          {capitalise(
            [received && 'received', notes.assisted && 'assisted', `seed ${setup.seed}`]
              .filter(Boolean)
              .join(', '),
          )}
        </p>
      </div>
      <output class="viewer-score" aria-label="Score" aria-live="off">
        {formatNumber(controller.display.score.value)}
      </output>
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
