import { type BoardShape, type Cell, cellAt, colOf, crossThrough, isInside, rowOf } from './grid';

/** Whether a line of so many cells takes in this one. */
export function fitsRun(shape: BoardShape, cell: Cell, length: number): boolean {
  const [row, col] = [rowOf(shape, cell), colOf(shape, cell)];
  const exists = (r: number, c: number): boolean =>
    isInside(shape, r, c) && !shape.holes[cellAt(shape, r, c)];
  const steps = Array.from({ length }, (_, step) => step);
  return steps.some(
    (back) =>
      steps.every((step) => exists(row, col - back + step)) ||
      steps.every((step) => exists(row - back + step, col)),
  );
}

/** Whether the board's shape lets a match reach a cell, or a special that is made in line with it. */
export const isInReach = (shape: BoardShape, cell: Cell): boolean =>
  fitsRun(shape, cell, 3) || crossThrough(shape, cell, 0).some((other) => fitsRun(shape, other, 4));
