import './medal.css';
import type { JSX } from 'preact';
import type { MedalName } from '../../storage/progress/daily-log';

/** Without a name it is the empty place for one. */
export function Medal({ name }: { name: MedalName | null }): JSX.Element {
  return (
    <svg class={`medal medal-${name ?? 'none'}`} viewBox="0 0 32 40" aria-hidden="true">
      <path class="medal-ribbon" d="M4 1h9l7 15h-9z" />
      <path class="medal-ribbon" d="M28 1h-9l-7 15h9z" />
      <circle cx="16" cy="25.5" r="12.5" />
      <path
        class="medal-star"
        d="M16 17.5l2.4 4.9 5.4.8-3.9 3.8.9 5.4-4.8-2.6-4.8 2.6.9-5.4-3.9-3.8 5.4-.8z"
      />
    </svg>
  );
}
