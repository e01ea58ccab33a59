import { type Cell, colOf, type Grid, type Move, rowOf } from './grid';
import type { Group } from './groups';
import { ACROSS, DOWN, isTied, type Piece, pieceOf, RAINBOW_PIECE, WRAPPED } from './piece';

export interface Placement {
  readonly cell: Cell;
  readonly piece: Piece;
}

/** The special that a group makes, if any. `swap` is the player's move in wave 1, else null. */
export function specialMadeBy(grid: Grid, group: Group, swap: Move | null): Placement | null {
  const piece = pieceMadeBy(group);
  if (piece === null) return null;
  const cell = placeFor(grid, group, swap);
  return cell === undefined ? null : { piece, cell };
}

function pieceMadeBy({ kind, cells, crossings, longestRun }: Group): Piece | null {
  if (longestRun >= 5) return RAINBOW_PIECE;
  if (crossings.length > 0) return pieceOf(kind, WRAPPED);
  if (longestRun < 4) return null;
  const horizontal = cells[1] - cells[0] === 1;
  return pieceOf(kind, horizontal ? DOWN : ACROSS);
}

function placeFor(grid: Grid, group: Group, swap: Move | null): Cell | undefined {
  // A tangled taffy stays on the board, so its cell is not to be had.
  const [cells, crossings] = [group.cells, group.crossings].map((list) =>
    list.filter((cell) => !isTied(grid.pieces[cell])),
  );
  const swapped = swap && cells.find((cell) => cell === swap.to || cell === swap.from);
  if (typeof swapped === 'number') return swapped;
  const lowestThenLeftmost = (a: Cell, b: Cell): number =>
    rowOf(grid, b) - rowOf(grid, a) || colOf(grid, a) - colOf(grid, b);
  return (crossings.length > 0 ? crossings : cells).toSorted(lowestThenLeftmost)[0];
}
