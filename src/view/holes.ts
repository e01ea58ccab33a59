import type { BoardShape } from '../game/grid';
import { cellAt } from '../game/grid';
import { clamp, mix } from './curves';
import type { Point } from './pose';

/** Above the board, a column is as its top cell is. */
export const isHole = (shape: BoardShape, row: number, col: number): boolean =>
  shape.holes[cellAt(shape, clamp(row, 0, shape.rows - 1), col)] === 1;

/** 1 on a cell and 0 over a hole, which a falling taffy passes unseen. */
export function presenceAt(shape: BoardShape, { x, y }: Point): number {
  const [above, below] = [0, 1].map((down) =>
    Number(!isHole(shape, Math.floor(y) + down, Math.round(x))),
  );
  return clamp((mix(above, below, y - Math.floor(y)) - 0.35) * 2.2);
}
