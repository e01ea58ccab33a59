import { type Cell, colOf, MAX_SIDE, rowOf, type Size } from './grid';
import type { KindGrid } from './groups';
import { NO_KIND, type TaffyKind } from './kinds';

// "Which kinds would make a run here?" is asked of every cell before every move. With a bit for each
// kind, and a margin of empty cells round the board, the answer takes no branch and no loop.

const MARGIN = 2;

/** How far apart two rows lie in an array with that margin. */
export const ROW = MAX_SIDE + 2 * MARGIN;

export const withMargin = (): Uint8Array => new Uint8Array(ROW * ROW);

export const indexAt = (row: number, col: number): number => (row + MARGIN) * ROW + col + MARGIN;

export const indexOf = (size: Size, cell: Cell): number =>
  indexAt(rowOf(size, cell), colOf(size, cell));

export const bitOf = (kind: TaffyKind): number => (1 << kind) & ~(1 << NO_KIND);

const shared = withMargin();

/** The bit of each cell's kind. It is always the same array, so it is good until the next call. */
export function kindBits({ rows, cols, kinds }: KindGrid): Uint8Array {
  const bits = shared.fill(0);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0, at = indexAt(row, 0); col < cols; col++) bits[at++] = bitOf(kinds[cell++]);
  }
  return bits;
}

/** The kinds that would be the third in a line, between two cells and two more on their other side. */
export const thirdAmong = (far: number, near: number, next: number, beyond: number): number =>
  (far & near) | (near & next) | (next & beyond);

/** The kinds that would make a run at a cell. */
export const runMakers = (bits: Uint8Array, at: number): number =>
  thirdAmong(bits[at - 2], bits[at - 1], bits[at + 1], bits[at + 2]) |
  thirdAmong(bits[at - 2 * ROW], bits[at - ROW], bits[at + ROW], bits[at + 2 * ROW]);

/** The kinds that would complete a square at a cell, on the side that lies `aside` of it. */
export const squareMakers = (bits: Uint8Array, at: number, aside: number): number => {
  const along = Math.abs(aside) === 1 ? ROW : 1;
  const before = bits[at - along] & bits[at - along + aside];
  const after = bits[at + along] & bits[at + along + aside];
  return bits[at + aside] & (before | after);
};
