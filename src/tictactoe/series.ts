import { type Mark, type Moves, markOfTurn, openSquares, resultOf } from './rules';

/** Wins of the first side (X, or the player against the computer), of the second, and draws. */
export type Tally = readonly [first: number, second: number, draws: number];

/** Games against one opponent: the present one, and the tally of those before it. */
export interface Series {
  /** Every move made, including those that have been undone. */
  readonly moves: Moves;
  /** How many of them are on the board. */
  readonly shown: number;
  /** The computer's mark; null between two people. */
  readonly computer: Mark | null;
  readonly earlier: Tally;
}

export const boardOf = ({ moves, shown }: Series): Moves => moves.slice(0, shown);

const isComputersTurn = ({ computer }: Series, turn: number): boolean =>
  markOfTurn(turn) === computer;

/** Not while an old move is merely being looked at. */
export const computerIsDue = (series: Series): boolean =>
  series.shown === series.moves.length &&
  isComputersTurn(series, series.shown) &&
  !resultOf(series.moves);

export const playerMayTake = (series: Series, square: number): boolean =>
  !isComputersTurn(series, series.shown) && openSquares(boardOf(series)).includes(square);

export function withMove(series: Series, square: number): Series {
  return { ...series, moves: [...boardOf(series), square], shown: series.shown + 1 };
}

/** How many moves an undo leaves: up to a person's last turn. Null if there is none. */
export function undoTarget(series: Series): number | null {
  const turn = series.shown - (isComputersTurn(series, series.shown - 1) ? 2 : 1);
  return turn >= 0 ? turn : null;
}

export function redoTarget(series: Series): number | null {
  const { shown, moves } = series;
  if (shown === moves.length) return null;
  return Math.min(moves.length, shown + (isComputersTurn(series, shown + 1) ? 2 : 1));
}

/** With the present game counted once, however often its end is undone and redone. */
export function tallyOf({ moves, computer, earlier }: Series): Tally {
  const result = resultOf(moves);
  if (!result) return earlier;
  const [first, second, draws] = earlier;
  if (!result.winner) return [first, second, draws + 1];
  return result.winner === (computer ?? 'O')
    ? [first, second + 1, draws]
    : [first + 1, second, draws];
}

export const nextGame = (before: Series | undefined, computer: Mark | null): Series => ({
  moves: [],
  shown: 0,
  computer,
  earlier: before ? tallyOf(before) : [0, 0, 0],
});
