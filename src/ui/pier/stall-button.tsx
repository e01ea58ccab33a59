import './stall-button.css';
import type { JSX } from 'preact';
import { Star } from '../../page/widgets/star';
import { showNews } from '../../page/widgets/toasts';
import { totalStars } from '../../storage/progress/level-progress';
import { t } from './messages/pier';
import type { Stall } from './stalls';

/** A stall, open or shuttered. A tap says its name, or what it needs. */
export function StallButton({ stall }: { stall: Stall }): JSX.Element {
  const { stars, picture } = stall;
  const name = stall.name();
  const missing = stars - totalStars();
  const isShut = missing > 0;
  const news = isShut ? t.shutNews({ name, count: missing }) : t.openNews({ name, count: stars });
  return (
    <button
      type="button"
      class={`stall ${isShut ? 'stall-shut' : ''}`}
      aria-label={isShut ? t.shut({ name, count: stars }) : t.open({ name })}
      title={name}
      onClick={() => showNews(news, undefined, 'this screen')}
    >
      <img src={picture} alt="" draggable={false} />
      {isShut && (
        <span class="stall-price">
          <Star earned />
          {stars}
        </span>
      )}
    </button>
  );
}
