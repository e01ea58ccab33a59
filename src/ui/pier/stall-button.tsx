import './stall-button.css';
import type { JSX } from 'preact';
import { Star } from '../../page/widgets/star';
import { showNews } from '../../page/widgets/toasts';
import { countOf } from '../../page/words';
import { totalStars } from '../../storage/progress/level-progress';
import type { Stall } from './stalls';

/** A stall, open or shuttered. A tap says its name, or what it needs. */
export function StallButton({ stall: { name, stars, picture } }: { stall: Stall }): JSX.Element {
  const missing = stars - totalStars();
  const isShut = missing > 0;
  const news = isShut
    ? `Win ${countOf(missing, 'more star')} to open the ${name}.`
    : `Your ${name} is open. You won it with ${stars} stars.`;
  return (
    <button
      type="button"
      class={`stall ${isShut ? 'stall-shut' : ''}`}
      aria-label={`${name}, ${isShut ? `opens at ${stars} stars` : 'open'}`}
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
