import { type Mark, type Moves, markOfTurn, openSquares, resultOf } from './rules';

/** Wins of the first side (X, or the player against the computer), of the second, and draws. */
export type Tally = readonly [first: number, second: number, draws: number];

/** One game of Tic-Tac-Toe, and how far it is shown. */
export interface Bout {
  /** Every move made, including those that have been undone. */
  readonly moves: Moves;
  /** How many of them are on the board. */
  readonly shown: number;
  /** The computer's mark; null between two people. */
  readonly computer: Mark | null;
}

export const boardOf = ({ moves, shown }: Bout): Moves => moves.slice(0, shown);

const isComputersTurn = ({ computer }: Bout, turn: number): boolean =>
  markOfTurn(turn) === computer;

/** Not while an old move is merely being looked at. */
export const computerIsDue = (bout: Bout): boolean =>
  bout.shown === bout.moves.length && isComputersTurn(bout, bout.shown) && !resultOf(bout.moves);

/** A finished game can be looked through, but not changed. */
export const playerMayTake = (bout: Bout, square: number): boolean =>
  !resultOf(bout.moves) &&
  !isComputersTurn(bout, bout.shown) &&
  openSquares(boardOf(bout)).includes(square);

export function withMove(bout: Bout, square: number): Bout {
  return { ...bout, moves: [...boardOf(bout), square], shown: bout.shown + 1 };
}

/** How many moves an undo leaves: up to a person's last turn. Null if there is none. */
export function undoTarget(bout: Bout): number | null {
  const turn = bout.shown - (isComputersTurn(bout, bout.shown - 1) ? 2 : 1);
  return turn >= 0 ? turn : null;
}

export function redoTarget(bout: Bout): number | null {
  const { shown, moves } = bout;
  if (shown === moves.length) return null;
  return Math.min(moves.length, shown + (isComputersTurn(bout, shown + 1) ? 2 : 1));
}

/** What a game adds to the tally. */
export function pointOf({ moves, computer }: Bout): Tally {
  const result = resultOf(moves);
  if (!result) return [0, 0, 0];
  if (!result.winner) return [0, 0, 1];
  return result.winner === (computer ?? 'O') ? [0, 1, 0] : [1, 0, 0];
}

export const newBout = (computer: Mark | null): Bout => ({ moves: [], shown: 0, computer });
