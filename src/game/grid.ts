// The board's geometry, which knows no entity.

/** An index into a board: row by row from the top left. */
export type Cell = number;

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** A cell by row and column, which needs no board to be understood. */
export interface Square {
  readonly row: number;
  readonly col: number;
}

/** A piece as files and events write it, such as "R+". */
export type Piece = string;

export const EMPTY: Piece = '.';
export const HOLE: Piece = '_';

/** A board written down. */
export interface Grid extends Size {
  /** One for each cell. */
  readonly pieces: readonly Piece[];
  /** What lies under each of them. Only levels have this layer. */
  readonly ground?: readonly Piece[];
}

/** Where pieces do not fall as they do on a plain board. Each has a number for each cell. */
export interface Channels {
  /** 1 where nothing falls in from above. */
  readonly lids: Uint8Array;
  /** 1 where a piece goes on, although it does not fall. */
  readonly outlets: Uint8Array;
  /** 1 where nothing slides in from the left, and from the right. */
  readonly barred: Readonly<Record<-1 | 1, Uint8Array>>;
}

/** Which of a board's cells exist, and how they are joined. */
export interface BoardShape extends Size {
  /** 1 for each cell that does not. */
  readonly holes: Uint8Array;
  readonly channels?: Channels;
}

/** The piece at `from` goes to `to`. */
export interface Move {
  readonly from: Cell;
  readonly to: Cell;
}

export const MIN_SIDE = 3;
export const MAX_SIDE = 12;

const NOWHERE = new Uint8Array(MAX_SIDE * MAX_SIDE);
export const PLAIN_CHANNELS: Channels = {
  lids: NOWHERE,
  outlets: NOWHERE,
  barred: { [-1]: NOWHERE, 1: NOWHERE },
};

export const shapeOf = ({ rows, cols, pieces }: Grid): BoardShape => ({
  rows,
  cols,
  holes: Uint8Array.from(pieces, (piece) => Number(piece === HOLE)),
});

export const rowOf = (size: Size, cell: Cell): number => (cell / size.cols) | 0;
export const colOf = (size: Size, cell: Cell): number => cell % size.cols;
export const cellAt = (size: Size, row: number, col: number): Cell => row * size.cols + col;

export const isInside = (size: Size, row: number, col: number): boolean =>
  row >= 0 && row < size.rows && col >= 0 && col < size.cols;

/** How many steps along rows and columns part two cells. */
export const stepsBetween = (size: Size, a: Cell, b: Cell): number =>
  Math.abs(rowOf(size, a) - rowOf(size, b)) + Math.abs(colOf(size, a) - colOf(size, b));

export const areAdjacent = (size: Size, a: Cell, b: Cell): boolean =>
  stepsBetween(size, a, b) === 1;

/** The cells that share an edge with one, in cell order. */
export function neighboursOf({ rows, cols }: Size, cell: Cell): Cell[] {
  const cells: Cell[] = [];
  if (cell >= cols) cells.push(cell - cols);
  if (cell % cols > 0) cells.push(cell - 1);
  if (cell % cols < cols - 1) cells.push(cell + 1);
  if (cell < (rows - 1) * cols) cells.push(cell + cols);
  return cells;
}

/** Whether a cell has nothing but holes below it, and no other way on. */
export function isBottom({ cols, holes, channels }: BoardShape, cell: Cell): boolean {
  if (channels?.outlets[cell]) return false;
  for (let below = cell + cols; below < holes.length; below += cols) {
    if (!holes[below]) return false;
  }
  return true;
}

/** The highest cell of a column that is no hole, if it has one. */
export function topOf({ cols, holes }: BoardShape, col: number): Cell | undefined {
  for (let cell = col; cell < holes.length; cell += cols) if (!holes[cell]) return cell;
  return undefined;
}

export const bothWays = ({ from, to }: Move): Move[] => [
  { from, to },
  { from: to, to: from },
];

export const sameMove = (a: Move, b: Move): boolean => a.from === b.from && a.to === b.to;

/** The cells that `pick` accepts, in cell order. */
export function cellsWhere(size: Size, pick: (row: number, col: number) => boolean): Cell[] {
  const cells: Cell[] = [];
  for (let row = 0, cell = 0; row < size.rows; row++) {
    for (let col = 0; col < size.cols; col++, cell++) if (pick(row, col)) cells.push(cell);
  }
  return cells;
}

/** The cells at most so many rows and so many columns from `centre`, in cell order. */
export function cellsAround(size: Size, centre: Cell, rows: number, cols: number): Cell[] {
  const [top, bottom] = [rowOf(size, centre) - rows, rowOf(size, centre) + rows];
  const [left, right] = [colOf(size, centre) - cols, colOf(size, centre) + cols];
  const cells: Cell[] = [];
  for (let row = Math.max(0, top); row <= Math.min(size.rows - 1, bottom); row++) {
    for (let col = Math.max(0, left); col <= Math.min(size.cols - 1, right); col++) {
      cells.push(cellAt(size, row, col));
    }
  }
  return cells;
}

/** The rows and the columns within `reach` of `centre`. */
export function crossThrough(size: Size, centre: Cell, reach: number): Cell[] {
  const [row, col] = [rowOf(size, centre), colOf(size, centre)];
  return cellsWhere(size, (r, c) => Math.abs(r - row) <= reach || Math.abs(c - col) <= reach);
}
