import type { BoardShape, Cell } from './grid';

// What the mechanics' advice to the bots has in common, in points.

/** Each hit of something that is merely in the way. */
export const OBSTACLE = 30;

/** For each wall or hole beside something wanted, since fewer groups reach it there. */
const CORNERED = 35;

export function corneredCost({ cols, holes }: BoardShape, cell: Cell): number {
  const col = cell % cols;
  const left = col === 0 ? 1 : holes[cell - 1];
  const right = col === cols - 1 ? 1 : holes[cell + 1];
  const above = cell < cols ? 1 : holes[cell - cols];
  const below = cell + cols >= holes.length ? 1 : holes[cell + cols];
  return CORNERED * (left + right + above + below);
}
