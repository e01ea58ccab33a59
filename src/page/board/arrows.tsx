import './arrows.css';
import type { ComponentChildren, JSX } from 'preact';
import { type Action, cellsOf } from '../../game/actions';
import { colOf, type Move, rowOf, type Size } from '../../game/grid';
import type { Point } from '../../view/pose';

/** A drawing over the board, in cells: the middle of a1 is 0, 0. */
export function BoardDrawing({
  size,
  children,
}: {
  size: Size;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <svg class="board-drawing" viewBox={`-0.5 -0.5 ${size.cols} ${size.rows}`} aria-hidden="true">
      {children}
    </svg>
  );
}

type Tone = 'sun' | 'pale' | 'leaf' | 'coral';

export function Arrow({
  from,
  to,
  tone,
  width = 1,
}: {
  from: Point;
  to: Point;
  tone: Tone;
  width?: number;
}): JSX.Element {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const [shaft, head] = [0.065 * width, 0.19 * width];
  const [start, neck, tip] = [0.2, length - 0.14 - head * 1.35, length - 0.14];
  return (
    <path
      class={`arrow arrow-${tone}`}
      transform={`translate(${from.x} ${from.y}) rotate(${degrees})`}
      d={`M${start} ${-shaft}H${neck}V${-head}L${tip} 0L${neck} ${head}V${shaft}H${start}z`}
    />
  );
}

export function MoveArrow({
  size,
  move,
  ...look
}: {
  size: Size;
  move: Move;
  tone: Tone;
  width?: number;
}): JSX.Element {
  const [from, to] = [move.from, move.to].map((cell) => ({
    x: colOf(size, cell),
    y: rowOf(size, cell),
  }));
  return <Arrow from={from} to={to} {...look} />;
}

/** A frame round an action's cells, with an arrow if they are two. */
export function MoveMarker({
  size,
  move,
  tone,
}: {
  size: Size;
  move: Action;
  tone: Tone;
}): JSX.Element | null {
  const cells = cellsOf(move);
  if (cells.length === 0) return null;
  const [first, last] = [Math.min(...cells), Math.max(...cells)];
  const [x, y] = [colOf(size, first), rowOf(size, first)];
  const [width, height] = [colOf(size, last) - x + 0.98, rowOf(size, last) - y + 0.98];
  return (
    <g class="move-marker">
      <rect
        class={`arrow-${tone}`}
        x={x - 0.49}
        y={y - 0.49}
        width={width}
        height={height}
        rx="0.22"
      />
      {'from' in move && <MoveArrow size={size} move={move} tone={tone} />}
    </g>
  );
}
