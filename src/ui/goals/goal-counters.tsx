import './goal-counters.css';
import { Check } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Level } from '../../game/level';
import { formatNumber } from '../../language/format';
import type { BoardDisplay } from '../../page/board/board-display';
import { Icon } from '../../page/widgets/icon';
import { GoalIcon } from './goal-icon';
import { amountOf, howTo, taskOf } from './goal-words';
import { t } from './messages/goals';

interface CountersProps {
  readonly level: Level;
  readonly display: BoardDisplay;
}

interface CounterProps extends CountersProps {
  readonly goal: string;
  readonly isExplained: boolean;
  readonly onTap: () => void;
}

function Counter({ goal, level, display, isExplained, onTap }: CounterProps): JSX.Element {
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
    <li ref={item} class={wanted === 0 ? 'goal-met' : undefined}>
      <button type="button" title={task} aria-expanded={isExplained} onClick={onTap}>
        <GoalIcon goal={goal} />
        <span class="unseen">
          {wanted > 0 ? t.toGo({ amount: amountOf(goal, wanted) }) : t.done({ task })}
        </span>
        {/* A new key starts the little jump again. */}
        <strong key={goal === 'score' ? wanted > 0 : wanted} aria-hidden="true">
          {wanted > 0 ? formatNumber(wanted) : <Icon shape={Check} />}
        </strong>
      </button>
    </li>
  );
}

/** What each goal still lacks, as far as the animation has got. A tap on one explains it. */
export function GoalCounters({ level, display }: CountersProps): JSX.Element {
  const [explained, setExplained] = useState<string | null>(null);
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    if (!explained) return;
    const leaving = new AbortController();
    const leave = ({ target }: Event): void => {
      if (!list.current?.contains(target as Node)) setExplained(null);
    };
    for (const type of ['pointerdown', 'focusin'])
      addEventListener(type, leave, { capture: true, signal: leaving.signal });
    return () => leaving.abort();
  }, [explained]);

  return (
    <>
      <ul ref={list} class="goal-counters" aria-label={t.goals()}>
        {Object.keys(level.goals).map((goal) => (
          <Counter
            key={goal}
            goal={goal}
            level={level}
            display={display}
            isExplained={goal === explained}
            onTap={() => setExplained(goal === explained ? null : goal)}
          />
        ))}
      </ul>
      <p class="goal-explained" aria-live="polite">
        {explained &&
          t.explained({
            task: taskOf(explained, level.goals[explained]),
            how: howTo(explained),
            b: (text) => <strong>{text}</strong>,
          })}
      </p>
    </>
  );
}
