import './stop.css';
import { Lock } from 'lucide';
import type { JSX } from 'preact';
import type { Level } from '../../game/level';
import { Icon } from '../../page/widgets/icon';
import { Stars } from '../../page/widgets/star';
import { showNews } from '../../page/widgets/toasts';
import { countOf } from '../../page/words';
import { isUnlocked, levelWins, nextLevel } from '../../storage/progress/level-progress';
import { GoalIcon } from '../goals/goal-icon';
import { placed, pointAt, stopOfLevel } from './trail';

/** A level on the map. */
export function Stop({ level, number }: { level: Level; number: number }): JSX.Element {
  const won = levelWins.get(number);
  const isNext = !won && number === nextLevel();
  const open = isUnlocked(number);
  const state = won ? countOf(won.stars, 'star') : open ? 'not won yet' : 'locked';
  const at = pointAt(stopOfLevel(number));
  const href = `#/levels/${number}`;
  const label = `Level ${number}, ${level.name}, ${state}`;
  return (
    <li class={`stop ${at.x > 50 ? 'stop-right' : ''}`} style={placed(at)}>
      {open ? (
        <a
          href={href}
          aria-label={label}
          title={level.name}
          aria-current={isNext ? 'step' : undefined}
        >
          {number}
          {won && <Stars earned={won.stars} />}
        </a>
      ) : (
        // biome-ignore lint/a11y/useKeyWithClickEvents: its name already says that it is locked.
        <span
          role="img"
          onClick={() =>
            showNews(`Win level ${number - 1} to unlock ${level.name}.`, undefined, 'this screen')
          }
          aria-label={label}
        >
          {number}
          <Icon shape={Lock} />
        </span>
      )}
      {isNext && (
        <div aria-hidden="true">
          <a class="stop-flag" href={href} tabIndex={-1}>
            <GoalIcon goal={Object.keys(level.goals)[0]} />
            {level.name}
          </a>
        </div>
      )}
    </li>
  );
}
