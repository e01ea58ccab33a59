import {
  type Cell,
  cellAt,
  colOf,
  isInside,
  MAX_SIDE,
  type Move,
  rowOf,
  type Size,
  type Square,
} from './grid';
import { REFUSE } from './refusals';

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

/** Reads a cell's name as a person may have typed it. */
export function parseCell(size: Size, text: string): Cell {
  const cell = text.trim().toLowerCase();
  if (!/^[a-z]\d{1,3}$/.test(cell)) throw REFUSE.notACellName({ text });
  const { row, col } = parseSquare(cell);
  if (isInside(size, row, col)) return cellAt(size, row, col);
  throw REFUSE.offTheBoard({ cell, corner: makeSquare(size.rows - 1, size.cols - 1) });
}

export const makeMove = (size: Size, move: Move): string =>
  `${makeCell(size, move.from)}-${makeCell(size, move.to)}`;

/** Word processors put other dashes in the place of a typed one. */
export const plainDashes = (text: string): string => text.replace(/[\u2010-\u2015\u2212]/g, '-');
