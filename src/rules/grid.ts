/** An index into a grid: row by row from the top left. */
export type Cell = number;

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

export interface Grid extends Size {
  /** One `Piece` for each cell. */
  readonly pieces: Uint8Array;
  /** What lies under each of them. Only levels have this layer. */
  readonly ground?: Uint8Array;
}

/** The taffy at `from` is pushed onto `to`, the move's target. */
export interface Move {
  readonly from: Cell;
  readonly to: Cell;
}

export const MIN_SIDE = 3;
export const MAX_SIDE = 12;

export const emptyGrid = ({ rows, cols }: Size): Grid => ({
  rows,
  cols,
  pieces: new Uint8Array(rows * cols),
  ground: undefined,
});

export const emptyLayers = (size: Size): Required<Grid> => ({
  ...emptyGrid(size),
  ground: new Uint8Array(size.rows * size.cols),
});

export const copyGrid = ({ rows, cols, pieces, ground }: Grid): Grid => ({
  rows,
  cols,
  pieces: pieces.slice(),
  ground: ground?.slice(),
});

export const rowOf = (size: Size, cell: Cell): number => (cell / size.cols) | 0;
export const colOf = (size: Size, cell: Cell): number => cell % size.cols;
export const cellAt = (size: Size, row: number, col: number): Cell => row * size.cols + col;

export const isInside = (size: Size, row: number, col: number): boolean =>
  row >= 0 && row < size.rows && col >= 0 && col < size.cols;

export const areAdjacent = (size: Size, a: Cell, b: Cell): boolean =>
  Math.abs(rowOf(size, a) - rowOf(size, b)) + Math.abs(colOf(size, a) - colOf(size, b)) === 1;

/** The cells that share an edge with one, in cell order. */
export function neighboursOf({ rows, cols }: Size, cell: Cell): Cell[] {
  const cells: Cell[] = [];
  if (cell >= cols) cells.push(cell - cols);
  if (cell % cols > 0) cells.push(cell - 1);
  if (cell % cols < cols - 1) cells.push(cell + 1);
  if (cell < (rows - 1) * cols) cells.push(cell + cols);
  return cells;
}

export const sameMove = (a: Move, b: Move): boolean => a.from === b.from && a.to === b.to;

export function swapPieces({ pieces }: Grid, a: Cell, b: Cell): void {
  const held = pieces[a];
  pieces[a] = pieces[b];
  pieces[b] = held;
}

/** The cells that `pick` accepts, in cell order. */
export function cellsWhere(size: Size, pick: (row: number, col: number) => boolean): Cell[] {
  const cells: Cell[] = [];
  for (let row = 0, cell = 0; row < size.rows; row++) {
    for (let col = 0; col < size.cols; col++, cell++) if (pick(row, col)) cells.push(cell);
  }
  return cells;
}
