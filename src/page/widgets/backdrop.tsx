import './backdrop.css';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { route } from '../router';
import { scenery, wish } from '../scenery/use-scenery';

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
  const isFirst = route.value.visit === 0;
  if (last && last.key !== view.key)
    views.current = isFirst && last.key === 'stall' ? [view] : [last, view];
  return (
    <div
      class={`backdrop ${isFirst ? 'backdrop-first' : ''} ${wish.value ? 'backdrop-wished' : ''}`}
      aria-hidden="true"
    >
      {views.current}
    </div>
  );
}
