import './backdrop.css';
import type { JSX } from 'preact';

const SCENERY = ['sun', 'clouds', 'sea', 'pier', 'lighthouse', 'boat', 'boardwalk', 'awning'];

/** The view from the stall. It never moves, so it costs nothing after the first frame. */
export function Backdrop(): JSX.Element {
  return (
    <div class="backdrop" aria-hidden="true">
      {SCENERY.map((part) => (
        <div key={part} class={`backdrop-${part}`} />
      ))}
    </div>
  );
}
