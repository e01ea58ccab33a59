import './stop.css';
import { Flame, Lock } from 'lucide';
import type { JSX } from 'preact';
import { levelName } from '../../page/level-words';
import { Icon } from '../../page/widgets/icon';
import { Stars } from '../../page/widgets/star';
import { showNews } from '../../page/widgets/toasts';
import { BOARDWALK, isHard } from '../../replay/formats/boardwalk';
import { isUnlocked, levelWins, nextLevel } from '../../storage/progress/level-progress';
import { t } from './messages/map';
import { placed, pointAt, stopOfLevel } from './trail';
import type { Phase } from './use-walk';

/** A level on the map. It keeps its lock until the marker has come, which `phase` tells. */
export function Stop({ number, phase }: { number: number; phase: Phase }): JSX.Element {
  const name = levelName(BOARDWALK[number - 1]);
  const won = levelWins.get(number);
  const isNext = !won && number === nextLevel();
  const open = isUnlocked(number);
  const hard = isHard(number);
  const state = won ? t.won({ count: won.stars }) : open ? t.notWon() : t.locked();
  const label = (hard ? t.hardStop : t.stop)({ number, name, state });
  const face = (
    <>
      {number}
      {hard && (
        <span class="stop-badge">
          <Icon shape={Flame} />
          {t.hard()}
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
          title={hard ? t.hardName({ name }) : name}
          aria-current={isNext ? 'step' : undefined}
        >
          {face}
        </a>
      ) : (
        // biome-ignore lint/a11y/useKeyWithClickEvents: its name already says that it is locked.
        <span
          role="img"
          onClick={() => showNews(t.unlock({ number: number - 1, name }), undefined, 'this screen')}
          aria-label={label}
        >
          {face}
        </span>
      )}
    </li>
  );
}
