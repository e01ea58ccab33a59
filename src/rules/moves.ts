import { isCombo } from './combos';
import { isLoose } from './elements';
import { areAdjacent, colOf, type Grid, type Move, rowOf } from './grid';
import { completesRun } from './groups';
import { EMPTY, kindOf } from './piece';

/** Whether the taffy at a place may swap with the one `down` rows below and `right` columns on. */
function maySwap(grid: Grid, row: number, col: number, down: number, right: number): boolean {
  const { pieces, cols } = grid;
  const here = row * cols + col;
  const there = here + down * cols + right;
  const a = pieces[here];
  const b = pieces[there];
  // Two plain taffies, which are nothing but their kinds, are by far the commonest pair.
  if ((a | b) !== kindOf(a | b) || a === EMPTY || b === EMPTY) {
    if (!isLoose(a) || !isLoose(b)) return false;
    if (isCombo(a, b)) return true;
  }
  if (kindOf(a) === kindOf(b)) return false;
  // Swapping in place and back spares a copy of the grid for each of a board's hundred pairs.
  pieces[here] = b;
  pieces[there] = a;
  const matches =
    completesRun(grid, row, col, kindOf(b)) ||
    completesRun(grid, row + down, col + right, kindOf(a));
  pieces[here] = a;
  pieces[there] = b;
  return matches;
}

export function isLegal(grid: Grid, { from, to }: Move): boolean {
  if (!areAdjacent(grid, from, to)) return false;
  const first = Math.min(from, to);
  const down = rowOf(grid, from) === rowOf(grid, to) ? 0 : 1;
  return maySwap(grid, rowOf(grid, first), colOf(grid, first), down, 1 - down);
}

/** Each legal pair once, upper or left cell first; the search stops once it has `limit`. */
export function legalMoves(grid: Grid, limit: number = grid.pieces.length * 2): Move[] {
  const { rows, cols } = grid;
  const moves: Move[] = [];
  for (let row = 0, from = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, from++) {
      if (col + 1 < cols && maySwap(grid, row, col, 0, 1)) moves.push({ from, to: from + 1 });
      if (row + 1 < rows && maySwap(grid, row, col, 1, 0)) moves.push({ from, to: from + cols });
      if (moves.length >= limit) return moves;
    }
  }
  return moves;
}

export const hasLegalMove = (grid: Grid): boolean => legalMoves(grid, 1).length > 0;
