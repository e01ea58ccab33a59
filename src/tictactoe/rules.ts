export type Mark = 'X' | 'O';

/** The squares played so far, in order, each from 0 (a1) to 8 (c3). X moves first. */
export type Moves = readonly number[];

export const SQUARES = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

export interface Result {
  /** Null for a draw. */
  readonly winner: Mark | null;
  /** The winner's lines: one move can complete two. */
  readonly lines: readonly (readonly number[])[];
}

export const markOfTurn = (turn: number): Mark => (turn % 2 === 0 ? 'X' : 'O');

export const markOn = (moves: Moves, square: number): Mark | null =>
  moves.includes(square) ? markOfTurn(moves.indexOf(square)) : null;

/** Null while the game goes on. */
export function resultOf(moves: Moves): Result | null {
  const last = markOfTurn(moves.length - 1);
  const lines = LINES.filter((line) => line.every((square) => markOn(moves, square) === last));
  if (lines.length > 0) return { winner: last, lines };
  return moves.length === SQUARES.length ? { winner: null, lines } : null;
}

export const openSquares = (moves: Moves): number[] =>
  resultOf(moves) ? [] : SQUARES.filter((square) => !moves.includes(square));

export const isGame = (moves: Moves): boolean =>
  moves.every((square, turn) => openSquares(moves.slice(0, turn)).includes(square));

/** The same for any order of moves that leaves the same marks. */
export const positionOf = (moves: Moves): string =>
  SQUARES.map((square) => markOn(moves, square) ?? '.').join('');
