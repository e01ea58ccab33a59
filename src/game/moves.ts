import { query } from '../ecs/query';
import { type Swap, swap } from './actions';
import { Loose, Position, Special } from './components';
import { type Cell, MAX_SIDE, type Move, rowOf } from './grid';
import type { KindGrid } from './groups';
import { indexAt, kindBits, ROW, squareMakers, thirdAmong, withMargin } from './kind-bits';
import { comboOf } from './specials';
import type { GameWorld } from './world';

const SPECIALS = query(Special);

// For each cell, something other than 0 if a swap to the right, or downwards, would make a run.
const makesRun = { right: withMargin(), down: withMargin() };
// For each row, a bit for each column that holds a special.
const specialsIn = new Uint16Array(MAX_SIDE + 1);

/** Notes each swap that brings a taffy into this row, to where it makes a run. */
function noteRunsIn(bits: Uint8Array, row: number, cols: number): void {
  const { right: rightwards, down: downwards } = makesRun;
  const step = ROW;
  for (let at = indexAt(row, 0), end = at + cols; at < end; at++) {
    const left = bits[at - 1];
    const right = bits[at + 1];
    const above = bits[at - step];
    const below = bits[at + step];
    const inRow = thirdAmong(bits[at - 2], left, right, bits[at + 2]);
    const inColumn = thirdAmong(bits[at - 2 * step], above, below, bits[at + 2 * step]);
    // A neighbour that comes here leaves its own cell, so no line through that cell counts.
    rightwards[at - 1] |= left & (inColumn | (right & bits[at + 2]));
    rightwards[at] = right & (inColumn | (left & bits[at - 2]));
    downwards[at - step] |= above & (inRow | (below & bits[at + 2 * step]));
    downwards[at] = below & (inRow | (above & bits[at - 2 * step]));
  }
}

/** The same for squares. A taffy can only complete one on the far side from where it came. */
function noteSquaresIn(bits: Uint8Array, row: number, cols: number): void {
  const { right, down } = makesRun;
  for (let at = indexAt(row, 0), end = at + cols; at < end; at++) {
    right[at - 1] |= bits[at - 1] & squareMakers(bits, at, 1);
    right[at] |= bits[at + 1] & squareMakers(bits, at, -1);
    down[at - ROW] |= bits[at - ROW] & squareMakers(bits, at, ROW);
    down[at] |= bits[at + ROW] & squareMakers(bits, at, -ROW);
  }
}

function noteRow(bits: Uint8Array, row: number, { cols, squares }: KindGrid): void {
  noteRunsIn(bits, row, cols);
  if (squares) noteSquaresIn(bits, row, cols);
}

function maySwap(world: GameWorld, from: Cell, to: Cell, isRun: boolean): boolean {
  const a = world.board.occupants[from];
  const b = world.board.occupants[to];
  return (isRun || comboOf(world, a, b) !== null) && world.has(a, Loose) && world.has(b, Loose);
}

/** The legal moves whose upper cell is in one of these rows. It stops at the row that gives `enough`. */
function movesInRows(world: GameWorld, first: number, last: number, enough: number): Swap[] {
  const { rows, cols } = world.board;
  const { right, down } = makesRun;
  const bits = kindBits(world.board);
  specialsIn.fill(0);
  for (const special of world.select(SPECIALS))
    specialsIn[world.get(special, Position.row)] |= 1 << world.get(special, Position.col);
  const moves: Swap[] = [];
  noteRow(bits, first, world.board);
  for (let row = first; row <= last && moves.length < enough; row++) {
    const isLast = row === rows - 1;
    if (!isLast) noteRow(bits, row + 1, world.board);
    // A combo needs a special on one of its two cells.
    const combinesRight = (specialsIn[row] | (specialsIn[row] >> 1)) & ~(1 << (cols - 1));
    const combinesDown = isLast ? 0 : specialsIn[row] | specialsIn[row + 1];
    for (let col = 0, at = indexAt(row, 0), from = row * cols; col < cols; col++, at++, from++) {
      if (
        (right[at] || (combinesRight >> col) & 1) &&
        maySwap(world, from, from + 1, right[at] > 0)
      ) {
        moves.push(swap(from, from + 1));
      }
      if (
        (down[at] || (combinesDown >> col) & 1) &&
        maySwap(world, from, from + cols, down[at] > 0)
      ) {
        moves.push(swap(from, from + cols));
      }
    }
  }
  return moves;
}

/** Two loose neighbours may swap if that makes a run or is a combo. Each pair comes once, upper or left cell first. */
export const legalMoves = (world: GameWorld): Swap[] =>
  movesInRows(world, 0, world.board.rows - 1, Infinity);

export const hasLegalMove = (world: GameWorld): boolean =>
  movesInRows(world, 0, world.board.rows - 1, 1).length > 0;

export function isLegal(world: GameWorld, move: Move): boolean {
  const [first, second] = [Math.min(move.from, move.to), Math.max(move.from, move.to)];
  const row = rowOf(world.board, first);
  return movesInRows(world, row, row, 1).some(({ from, to }) => from === first && to === second);
}
