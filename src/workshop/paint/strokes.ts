import { type Cell, cellAt, colOf, neighboursOf, rowOf, type Size } from '../../game/grid';
import { contentsOf, type Draft } from '../draft/draft';

// Which cells a stroke reaches.

export const MIRRORS = ['off', 'sideways', 'up and down', 'both ways'] as const;
export type Mirror = (typeof MIRRORS)[number];

/** A stroke's mirror images, and last the stroke itself, so that it wins where they meet. */
export function mirrored(size: Size, cells: readonly Cell[], mirror: Mirror): Cell[][] {
  const sideways = mirror === 'sideways' || mirror === 'both ways' ? [true, false] : [false];
  const upright = mirror === 'up and down' || mirror === 'both ways' ? [true, false] : [false];
  return upright.flatMap((flipsRows) =>
    sideways.map((flipsCols) =>
      cells.map((cell) => {
        const [row, col] = [rowOf(size, cell), colOf(size, cell)];
        return cellAt(
          size,
          flipsRows ? size.rows - 1 - row : row,
          flipsCols ? size.cols - 1 - col : col,
        );
      }),
    ),
  );
}

/** The steps from one cell to another, each to a neighbour: along the longer way first. */
export function stepsTo(size: Size, from: Cell, to: Cell): Cell[] {
  const [down, right] = [rowOf(size, to) - rowOf(size, from), colOf(size, to) - colOf(size, from)];
  const legs = [
    Array(Math.abs(right)).fill(Math.sign(right)),
    Array(Math.abs(down)).fill(Math.sign(down) * size.cols),
  ];
  let at = from;
  return legs
    .sort((a, b) => b.length - a.length)
    .flat()
    .map((step: number) => {
      at += step;
      return at;
    });
}

/** The cells that a straight line passes, after its first. A quick pointer skips some. */
export function cellsOnTheWay(size: Size, from: Cell, to: Cell): Cell[] {
  const [down, right] = [rowOf(size, to) - rowOf(size, from), colOf(size, to) - colOf(size, from)];
  const length = Math.max(Math.abs(down), Math.abs(right));
  return Array.from({ length }, (_, index) => {
    const share = (index + 1) / length;
    return from + Math.round(down * share) * size.cols + Math.round(right * share);
  });
}

/** A line that runs into itself is wound back to there, unless it has come round to its start. */
export function extendLine(line: readonly Cell[], cell: Cell): Cell[] {
  const index = line.indexOf(cell);
  if (index === 0 && line.length > 2) return [...line];
  return index < 0 ? [...line, cell] : line.slice(0, index + 1);
}

/** A cell, and all like it that hang together with it. */
export function regionOf(draft: Draft, start: Cell): Cell[] {
  const isAlike = (cell: Cell): boolean =>
    String(contentsOf(draft, cell)) === String(contentsOf(draft, start));
  const region = new Set([start]);
  for (const cell of region)
    for (const next of neighboursOf(draft.layout, cell).filter(isAlike)) region.add(next);
  return [...region];
}
