import './logo.css';
import type { JSX } from 'preact';

/** Its lettering is in index.html. */
export function Logo(): JSX.Element {
  return (
    <svg class="logo" viewBox="0 0 320 196" role="img" aria-label="Taffy Tangle">
      <use href="#logo" />
    </svg>
  );
}
