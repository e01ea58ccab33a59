import './star.css';
import type { JSX } from 'preact';
import { t } from '../messages/widgets';

export function Star({ earned }: { earned: boolean }): JSX.Element {
  return (
    <svg class={`star ${earned ? 'star-earned' : ''}`} viewBox="0 0 48 48" aria-hidden="true">
      <path d="M24 4.5l6 12.3 13.5 1.9-9.8 9.5 2.3 13.5L24 35.3l-12 6.4 2.3-13.5-9.8-9.5L18 16.8z" />
      {earned && <path class="star-glint" d="M23.5 12l-3.3 7.5-7.5 1.2" />}
    </svg>
  );
}

export function Stars({ earned }: { earned: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t.stars({ earned })}>
      {[1, 2, 3].map((star) => (
        <Star key={star} earned={earned >= star} />
      ))}
    </span>
  );
}
