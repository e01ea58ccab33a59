import { type Cell, colOf, type Move, rowOf, type Size } from './grid';
import type { Group } from './groups';
import { ACROSS, DOWN, type Piece, pieceOf, RAINBOW_PIECE, WRAPPED } from './piece';

export interface Placement {
  readonly cell: Cell;
  readonly piece: Piece;
}

/** The special that a group makes, if any. `swap` is the player's move in wave 1, else null. */
export function specialMadeBy(size: Size, group: Group, swap: Move | null): Placement | null {
  const piece = pieceMadeBy(group);
  return piece === null ? null : { piece, cell: placeFor(size, group, swap) };
}

function pieceMadeBy({ kind, cells, crossings, longestRun }: Group): Piece | null {
  if (longestRun >= 5) return RAINBOW_PIECE;
  if (crossings.length > 0) return pieceOf(kind, WRAPPED);
  if (longestRun < 4) return null;
  const horizontal = cells[1] - cells[0] === 1;
  return pieceOf(kind, horizontal ? DOWN : ACROSS);
}

function placeFor(size: Size, { cells, crossings }: Group, swap: Move | null): Cell {
  const swapped = swap && cells.find((cell) => cell === swap.to || cell === swap.from);
  if (typeof swapped === 'number') return swapped;
  const lowestThenLeftmost = (a: Cell, b: Cell): number =>
    rowOf(size, b) - rowOf(size, a) || colOf(size, a) - colOf(size, b);
  return (crossings.length > 0 ? crossings : cells).toSorted(lowestThenLeftmost)[0];
}
