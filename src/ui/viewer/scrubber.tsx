import './timeline.css';
import type { ComponentChildren, JSX } from 'preact';
import { t } from './messages/controls';

const MOST_POINTS = 240;
/** A scrub that ends this close to a whole move, as a share of the slider, lands on it. */
const SNAP = 0.003;
const MOVES_IN_A_PAGE = 10;

/** As many of a graph's points as are worth drawing, and always the last. */
export function thinned<Point>(points: readonly Point[], whole = points.length): Point[] {
  const stride = Math.ceil(whole / MOST_POINTS);
  return points.filter((_, index) => index % stride === 0 || index === points.length - 1);
}

export function snapped(position: number, length: number): number {
  const whole = Math.round(position);
  return Math.abs(position - whole) <= length * SNAP ? whole : position;
}

interface ScrubberProps {
  readonly graph: JSX.Element;
  readonly position: number;
  readonly length: number;
  /** The position in words. */
  readonly where: string;
  /** A puzzle's graph shows how much of its goal is met, and not the score. */
  readonly isPuzzle: boolean | undefined;
  /** The key to the graph. */
  readonly children: ComponentChildren;
  readonly onScrub: (position: number) => void;
  readonly onRelease?: (position: number) => void;
  readonly onStep: (direction: 1 | -1, isFine: boolean) => void;
  readonly onPage: (moves: number) => void;
}

/** A graph that is also the slider which scrubs through its game. */
export function Scrubber(props: ScrubberProps): JSX.Element {
  const { graph, position, length, where, isPuzzle, children } = props;

  // The slider's own steps are far finer than a move.
  function onKeyDown(event: KeyboardEvent): void {
    if (!/^(Arrow|Page)/.test(event.key) || event.altKey) return;
    const direction = /Right|Up$/.test(event.key) ? 1 : -1;
    if (event.key.startsWith('Page')) props.onPage(direction * MOVES_IN_A_PAGE);
    else props.onStep(direction, event.shiftKey);
    event.preventDefault();
  }

  return (
    <div class="timeline">
      {graph}
      <p class="timeline-legend" aria-hidden="true">
        <strong>
          {where}
          {isPuzzle && ` · ${t.goal()}`}
        </strong>
        {children}
      </p>
      <input
        type="range"
        aria-label={t.timeline()}
        aria-valuetext={where}
        max={length}
        step="any"
        value={position}
        onInput={(event) => props.onScrub(event.currentTarget.valueAsNumber)}
        onChange={(event) => props.onRelease?.(event.currentTarget.valueAsNumber)}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}
