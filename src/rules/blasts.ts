import { isHittable } from './elements';
import { type Cell, cellsWhere, colOf, type Grid, rowOf, type Size } from './grid';
import { ACROSS, DOWN, isTied, KINDS, type Kind, kindOf, PLAIN, specialOf, WRAPPED } from './piece';

/** One special going off. */
export interface Blast {
  readonly cell: Cell;
  /** Every cell in its reach. */
  readonly area: readonly Cell[];
  /** The cells of the area that nothing in this wave had hit before. */
  readonly victims: readonly Cell[];
}

/**
 * Fires each special among the `hit` cells, then each one that those reach, until nothing new is
 * hit. The `spent` ones went into a combo and do not fire by themselves; nor does a tangled one.
 */
export function fireSpecials(grid: Grid, hit: readonly Cell[], spent: readonly Cell[]): Blast[] {
  const isLive = (cell: Cell): boolean =>
    specialOf(grid.pieces[cell]) !== PLAIN && !isTied(grid.pieces[cell]) && !spent.includes(cell);
  const fuses = hit.filter(isLive).sort((a, b) => a - b);
  if (fuses.length === 0) return [];

  const gone = new Set(hit);
  const blasts: Blast[] = [];
  // The loop also visits the fuses that it appends.
  for (const cell of fuses) {
    const area = blastArea(grid, cell);
    const victims = area.filter((other) => !gone.has(other) && isHittable(grid.pieces[other]));
    for (const victim of victims) gone.add(victim);
    fuses.push(...victims.filter(isLive));
    blasts.push({ cell, area, victims });
  }
  return blasts;
}

function blastArea(grid: Grid, cell: Cell): Cell[] {
  switch (specialOf(grid.pieces[cell])) {
    case ACROSS:
      return cellsWhere(grid, (row) => row === rowOf(grid, cell));
    case DOWN:
      return cellsWhere(grid, (_, col) => col === colOf(grid, cell));
    case WRAPPED:
      return squareAround(grid, cell, 1);
    default:
      return cellsOfKind(grid, commonestKind(grid));
  }
}

export function squareAround(size: Size, centre: Cell, reach: number): Cell[] {
  const [row, col] = [rowOf(size, centre), colOf(size, centre)];
  return cellsWhere(size, (r, c) => Math.abs(r - row) <= reach && Math.abs(c - col) <= reach);
}

export function crossThrough(size: Size, centre: Cell, reach: number): Cell[] {
  const [row, col] = [rowOf(size, centre), colOf(size, centre)];
  return cellsWhere(size, (r, c) => Math.abs(r - row) <= reach || Math.abs(c - col) <= reach);
}

export const cellsOfKind = (grid: Grid, kind: Kind): Cell[] =>
  cellsWhere(grid, (row, col) => kindOf(grid.pieces[row * grid.cols + col]) === kind);

/** A tie goes to the earlier kind. */
function commonestKind({ pieces }: Grid): Kind {
  const counts: number[] = Array(KINDS.length + 1).fill(0);
  for (const piece of pieces) counts[kindOf(piece)]++;
  return counts.indexOf(Math.max(...counts.slice(1)), 1);
}
