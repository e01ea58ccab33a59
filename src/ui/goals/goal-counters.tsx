import './goal-counters.css';
import { Check } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Level } from '../../game/level';
import type { BoardDisplay } from '../../page/board/board-display';
import { Icon } from '../../page/widgets/icon';
import { formatNumber } from '../../page/words';
import { GoalIcon } from './goal-icon';
import { amountOf, taskOf } from './goal-words';

interface CountersProps {
  readonly level: Level;
  readonly display: BoardDisplay;
}

function Counter({ goal, level, display }: CountersProps & { goal: string }): JSX.Element {
  const wanted = display.wanted[goal].value;
  const item = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    const { targets } = display.scene.flights;
    const picture = item.current?.querySelector<HTMLCanvasElement | HTMLImageElement>(
      'canvas, img',
    );
    if (picture) targets.set(goal, picture);
    return () => void targets.delete(goal);
  }, [display, goal]);

  const task = taskOf(goal, level.goals[goal]);
  return (
    <li ref={item} title={task} class={wanted === 0 ? 'goal-met' : undefined}>
      <GoalIcon goal={goal} />
      <span class="unseen">{wanted > 0 ? `${amountOf(goal, wanted)} to go` : `${task}: done`}</span>
      {/* A new key starts the little jump again. */}
      <strong key={goal === 'score' ? wanted > 0 : wanted} aria-hidden="true">
        {wanted > 0 ? formatNumber(wanted) : <Icon shape={Check} />}
      </strong>
    </li>
  );
}

/** What each goal still lacks, as far as the animation has got. */
export function GoalCounters({ level, display }: CountersProps): JSX.Element {
  return (
    <ul class="goal-counters" aria-label="Goals">
      {Object.keys(level.goals).map((goal) => (
        <Counter key={goal} goal={goal} level={level} display={display} />
      ))}
    </ul>
  );
}
