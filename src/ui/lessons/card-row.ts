import { type BoardShape, type Cell, rowOf } from '../../game/grid';

/** About how much of the board a lesson's card covers on a wide screen. */
export const CARD_ROWS = 2;

/** The card's first row: off the move, then off what the lesson is about, then as near to an edge as can be. */
export function cardRow(shape: BoardShape, move: readonly Cell[], shown: readonly Cell[]): number {
  const last = shape.rows - CARD_ROWS;
  const hidden = (top: number, cells: readonly Cell[]): number =>
    cells.filter((cell) => rowOf(shape, cell) >= top && rowOf(shape, cell) < top + CARD_ROWS)
      .length;
  const fromEdge = (top: number): number => Math.min(top, last - top);
  return Array.from({ length: last + 1 }, (_, top) => top).sort(
    (a, b) =>
      hidden(a, move) - hidden(b, move) ||
      hidden(a, shown) - hidden(b, shown) ||
      fromEdge(a) - fromEdge(b),
  )[0];
}
