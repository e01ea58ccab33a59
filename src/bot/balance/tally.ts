import type { Level } from '../../game/level';
import { horizonOf, type Trial } from './trial';

/** A share of some games, and the bounds that hold the true one 19 times in 20. */
export interface Estimate {
  readonly winRate: number;
  readonly low: number;
  readonly high: number;
}

/** What one bot's games say of a level. All shares are from 0 to 1. */
export interface Balance extends Estimate {
  readonly games: number;
  /** From a limit of 1 up. */
  readonly byMoveLimit: readonly (Estimate & { readonly moveLimit: number })[];
  /** For each goal, the share of the games that failed it. */
  readonly missed: Readonly<Record<string, number>>;
  /** For each cell, the share of the lost games in which something was left there. */
  readonly heat: readonly number[];
}

const Z = 1.96;

/** Wilson's interval, which stays honest for few games and for rates near 0 and 1. */
export function estimateOf(wins: number, games: number): Estimate {
  const centre = (wins + (Z * Z) / 2) / (games + Z * Z);
  const spread = (Z * Math.sqrt((wins * (games - wins)) / games + (Z * Z) / 4)) / (games + Z * Z);
  return {
    winRate: wins / games,
    low: wins === 0 ? 0 : centre - spread,
    high: wins === games ? 1 : centre + spread,
  };
}

/** Of at least one game. */
export function balanceOf(level: Level, trials: readonly Trial[]): Balance {
  const games = trials.length;
  const count = (test: (trial: Trial) => boolean): number => trials.filter(test).length;
  const wins = count(({ won }) => won);
  const byMoveLimit = Array.from({ length: horizonOf(level) }, (_, index) => ({
    moveLimit: index + 1,
    ...estimateOf(
      count(({ needed }) => needed !== null && needed <= index + 1),
      games,
    ),
  }));
  const missed = Object.keys(level.goals).map((goal) => [
    goal,
    count(({ missed }) => missed.includes(goal)) / games,
  ]);
  const left = level.layout.pieces.map(() => 0);
  for (const trial of trials) for (const cell of trial.left) left[cell]++;
  return {
    games,
    ...estimateOf(wins, games),
    byMoveLimit,
    missed: Object.fromEntries(missed),
    heat: left.map((times) => times / Math.max(1, games - wins)),
  };
}

/** A whole percentage, which is 0 only for never and 100 only for always. */
export const percentOf = (share: number): number =>
  share > 0 && share < 1 ? Math.min(99, Math.max(1, Math.round(100 * share))) : 100 * share;

export const percent = (share: number): string => `${percentOf(share)}%`;

/** "52 to 61%". */
export const rangeOf = ({ low, high }: Estimate): string => `${percentOf(low)} to ${percent(high)}`;
