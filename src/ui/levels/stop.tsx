import './stop.css';
import { Flame, Lock } from 'lucide';
import type { JSX } from 'preact';
import { Icon } from '../../page/widgets/icon';
import { Stars } from '../../page/widgets/star';
import { showNews } from '../../page/widgets/toasts';
import { countOf } from '../../page/words';
import { BOARDWALK, isHard } from '../../replay/formats/boardwalk';
import { isUnlocked, levelWins, nextLevel } from '../../storage/progress/level-progress';
import { placed, pointAt, stopOfLevel } from './trail';
import type { Phase } from './use-walk';

/** A level on the map. It keeps its lock until the marker has come, which `phase` tells. */
export function Stop({ number, phase }: { number: number; phase: Phase }): JSX.Element {
  const { name } = BOARDWALK[number - 1];
  const won = levelWins.get(number);
  const isNext = !won && number === nextLevel();
  const open = isUnlocked(number);
  const hard = isHard(number);
  const state = won ? countOf(won.stars, 'star') : open ? 'not won yet' : 'locked';
  const label = `Level ${number}, ${name}, ${hard ? 'hard, ' : ''}${state}`;
  const face = (
    <>
      {number}
      {hard && (
        <span class="stop-badge">
          <Icon shape={Flame} />
          Hard
        </span>
      )}
      {won && <Stars earned={won.stars} />}
      {(!open || (!won && phase !== 'standing')) && (
        <span class="stop-lock">
          <Icon shape={Lock} />
        </span>
      )}
    </>
  );
  return (
    <li
      class={`stop ${hard ? 'stop-hard' : ''} ${won ? '' : `stop-${phase}`}`}
      style={placed(pointAt(stopOfLevel(number)))}
    >
      {open ? (
        <a
          href={`#/levels/${number}`}
          aria-label={label}
          title={hard ? `${name} (hard)` : name}
          aria-current={isNext ? 'step' : undefined}
        >
          {face}
        </a>
      ) : (
        // biome-ignore lint/a11y/useKeyWithClickEvents: its name already says that it is locked.
        <span
          role="img"
          onClick={() =>
            showNews(`Win level ${number - 1} to unlock ${name}.`, undefined, 'this screen')
          }
          aria-label={label}
        >
          {face}
        </span>
      )}
    </li>
  );
}
