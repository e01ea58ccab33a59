import {
  type Cell,
  cellAt,
  colOf,
  type Grid,
  isInside,
  MAX_SIDE,
  MIN_SIDE,
  type Move,
  rowOf,
  type Size,
} from './grid';
import {
  EMPTY,
  KINDS,
  type Kind,
  kindOf,
  type Piece,
  pieceOf,
  RAINBOW_PIECE,
  specialOf,
} from './piece';
import { quote, Refusal, withPlace } from './refusal';

const COLUMNS = 'abcdefghijklmnopqrstuvwxyz';
const LETTERS = KINDS.map((kind) => kind.letter).join('');
const MARKS = ['', '-', '|', '+'];
const DASHES = /[\u2010-\u2015\u2212]/g;

/** A cell by row and column, which needs no board to be understood. */
export interface Square {
  readonly row: number;
  readonly col: number;
}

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

function parseCell(size: Size, text: string): Cell {
  const name = text.trim().toLowerCase();
  if (!/^[a-z]\d{1,3}$/.test(name)) throw new Refusal(`${quote(text)} is not a cell like c4`);
  const { row, col } = parseSquare(name);
  if (!isInside(size, row, col)) {
    const corner = makeSquare(size.rows - 1, size.cols - 1);
    throw new Refusal(`${name} is off the board, which ends at ${corner}`);
  }
  return cellAt(size, row, col);
}

export const makeMove = (size: Size, move: Move): string =>
  `${makeCell(size, move.from)}-${makeCell(size, move.to)}`;

export function parseMove(size: Size, text: string): Move {
  const compact = text.replace(/\s/g, '').replace(DASHES, '-');
  const cells = /^([a-z]\d{1,3})-?([a-z]\d{1,3})$/i.exec(compact);
  if (!cells) throw new Refusal(`${quote(text)} is not a move like c4-c5`);
  return { from: parseCell(size, cells[1]), to: parseCell(size, cells[2]) };
}

export const makeKinds = (kinds: readonly Kind[]): string =>
  kinds.map((kind) => LETTERS[kind - 1]).join('');

export const parseKinds = (text: string): Kind[] => [...text.replace(/\s/g, '')].map(parseKind);

function parseKind(letter: string): Kind {
  const kind = KINDS.findIndex((known) => known.letter === letter.toUpperCase()) + 1;
  if (!kind) throw new Refusal(`${quote(letter)} is not a kind (${[...LETTERS].join(', ')})`);
  return kind;
}

export function makePiece(piece: Piece): string {
  if (piece === EMPTY) return '.';
  return piece === RAINBOW_PIECE ? '*' : LETTERS[kindOf(piece) - 1] + MARKS[specialOf(piece)];
}

export function parsePiece(text: string): Piece {
  if (text === '*') return RAINBOW_PIECE;
  const [letter = '', mark = ''] = text;
  if (letter === '*') throw new Refusal(`a rainbow takes no mark, but has ${quote(mark)}`);
  return pieceOf(parseKind(letter), MARKS.indexOf(mark));
}

export const makeBoard = ({ rows, cols, pieces }: Grid): string[] =>
  Array.from({ length: rows }, (_, row) =>
    Array.from(pieces.subarray(row * cols, (row + 1) * cols), makePiece).join(' '),
  );

const parseRow = (text: string): Piece[] =>
  (text.replace(DASHES, '-').match(/\S[-|+]?/gu) ?? []).map(parsePiece);

export function parseBoard(lines: readonly string[]): Grid {
  checkSide(lines.length, 'rows');
  const rows = lines.map((line, index) => withPlace(`row ${index + 1}`, () => parseRow(line)));
  // The middle length is the majority's, so the odd row is blamed even when it is the first.
  const cols = rows.map((row) => row.length).sort((a, b) => a - b)[rows.length >> 1];
  const odd = rows.findIndex((row) => row.length !== cols);
  if (odd >= 0) {
    throw new Refusal(`row ${odd + 1} has ${rows[odd].length} cells, the others ${cols}`);
  }
  checkSide(cols, 'columns');
  return { rows: rows.length, cols, pieces: Uint8Array.from(rows.flat()) };
}

function checkSide(length: number, name: string): void {
  if (length < MIN_SIDE || length > MAX_SIDE) {
    throw new Refusal(`a board has ${MIN_SIDE} to ${MAX_SIDE} ${name}, not ${length}`);
  }
}
