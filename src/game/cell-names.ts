import { type Cell, colOf, MAX_SIDE, type Move, rowOf, type Size, type Square } from './grid';

const COLUMNS = 'abcdefghijklmnopqrstuvwxyz';

export const makeColumn = (col: number): string => COLUMNS[col];

// Events name thousands of cells, so each name is made once.
const SQUARE_NAMES = Array.from({ length: MAX_SIDE }, (_, row) =>
  Array.from({ length: MAX_SIDE }, (_, col) => `${COLUMNS[col]}${row + 1}`),
);

export const makeSquare = (row: number, col: number): string => SQUARE_NAMES[row][col];

/** Reads a name that `makeSquare` wrote. */
export const parseSquare = (name: string): Square => ({
  row: Number(name.slice(1)) - 1,
  col: COLUMNS.indexOf(name[0]),
});

export const makeCell = (size: Size, cell: Cell): string =>
  makeSquare(rowOf(size, cell), colOf(size, cell));

export const makeMove = (size: Size, move: Move): string =>
  `${makeCell(size, move.from)}-${makeCell(size, move.to)}`;

/** Word processors put other dashes in the place of a typed one. */
export const plainDashes = (text: string): string => text.replace(/[\u2010-\u2015\u2212]/g, '-');
