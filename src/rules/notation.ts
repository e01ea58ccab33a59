import { ELEMENTS } from './elements';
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
  isTied,
  KINDS,
  type Kind,
  kindOf,
  type Piece,
  pieceOf,
  RAINBOW_PIECE,
  specialOf,
  TIED,
  untied,
} from './piece';
import { quote, Refusal, withPlace } from './refusal';

const COLUMNS = 'abcdefghijklmnopqrstuvwxyz';
const LETTERS = KINDS.map((kind) => kind.letter).join('');
const MARKS = ['', '-', '|', '+'];
const BY_SIGN = new Map([...ELEMENTS].map(([piece, { sign }]) => [sign, piece]));

export const plainDashes = (text: string): string => text.replace(/[\u2010-\u2015\u2212]/g, '-');

export const makeColumn = (col: number): string => COLUMNS[col];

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
  const compact = plainDashes(text.replace(/\s/g, ''));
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
  if (isTied(piece)) return `${makePiece(untied(piece))}&`;
  if (piece === RAINBOW_PIECE) return '*';
  return ELEMENTS.get(piece)?.sign ?? LETTERS[kindOf(piece) - 1] + MARKS[specialOf(piece)];
}

/** Reads whatever `makePiece` writes. */
export function parsePiece(text: string): Piece {
  if (text === '.') return EMPTY;
  if (text.endsWith('&')) return parseTaffy(text.slice(0, -1)) | TIED;
  return BY_SIGN.get(text.toUpperCase()) ?? parseTaffy(text);
}

function parseTaffy(text: string): Piece {
  if (text === '*') return RAINBOW_PIECE;
  const [letter = '', mark = ''] = text;
  if (letter === '*') throw new Refusal(`a rainbow takes no mark, but has ${quote(mark)}`);
  return pieceOf(parseKind(letter), MARKS.indexOf(mark));
}

export function makeBoard({ rows, cols, pieces, ground }: Grid): string[] {
  const signs = Array.from(pieces, (piece, cell) =>
    ground?.[cell] ? makePiece(piece) + makePiece(ground[cell]) : makePiece(piece),
  );
  return Array.from({ length: rows }, (_, row) =>
    signs.slice(row * cols, (row + 1) * cols).join(' '),
  );
}

/** A board of nothing but taffies. */
export function parseBoard(lines: readonly string[]): Grid {
  const split = (line: string): string[] => plainDashes(line).match(/\S[-|+]?/gu) ?? [];
  const { rows, cols, cells } = parseRows(lines, split, parseTaffy, 'row');
  return { rows, cols, pieces: Uint8Array.from(cells), ground: undefined };
}

/** Reads a rectangle of cells. A refusal from `parse` is blamed on its `row` or its `cell`. */
export function parseRows<T>(
  lines: readonly string[],
  split: (line: string) => string[],
  parse: (text: string) => T,
  blame: 'row' | 'cell',
): Size & { cells: T[] } {
  checkSide(lines.length, 'rows');
  const rows = lines.map((line, row) =>
    split(line).map((text, col) => {
      const place = (blame === 'cell' && makeSquare(row, col)) || `row ${row + 1}`;
      return withPlace(place, () => parse(text));
    }),
  );
  // The middle length is the majority's, so the odd row is blamed even when it is the first.
  const cols = rows.map((row) => row.length).sort((a, b) => a - b)[rows.length >> 1];
  const odd = rows.findIndex((row) => row.length !== cols);
  if (odd >= 0) {
    throw new Refusal(`row ${odd + 1} has ${rows[odd].length} cells, the others ${cols}`);
  }
  checkSide(cols, 'columns');
  return { rows: rows.length, cols, cells: rows.flat() };
}

function checkSide(length: number, name: string): void {
  if (length < MIN_SIDE || length > MAX_SIDE) {
    throw new Refusal(`a board has ${MIN_SIDE} to ${MAX_SIDE} ${name}, not ${length}`);
  }
}
