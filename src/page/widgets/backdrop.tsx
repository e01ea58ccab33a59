import './backdrop.css';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { scenery } from '../scenery/use-scenery';

const PARTS = ['sun', 'clouds', 'sea', 'pier', 'lighthouse', 'boat', 'boardwalk', 'awning'];

const stall = (): JSX.Element => (
  <div key="stall" class="backdrop-view">
    {PARTS.map((part) => (
      <div key={part} class={`backdrop-${part}`} />
    ))}
  </div>
);

/** The view from the stall, or a stretch's own. It soon stops moving, and then costs nothing. */
export function Backdrop(): JSX.Element {
  const view = scenery.value?.view ?? stall();
  // The last one stays beneath, for the new one to fade in over.
  const views = useRef([view]);
  const last = views.current.at(-1);
  if (last && last.key !== view.key) views.current = [last, view];
  return (
    <div class="backdrop" aria-hidden="true">
      {views.current}
    </div>
  );
}
