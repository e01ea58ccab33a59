import type { Swap } from '../../game/actions';
import { cellsLeft } from '../../game/cells-left';
import { wantedOf } from '../../game/goals';
import type { Cell } from '../../game/grid';
import { type Level, MOST_MOVES } from '../../game/level';
import { Result, Score } from '../../game/resources';
import { createSetup, type Setup } from '../../game/setup';
import { type BotName, BotRun } from '../bots';

/** One bot's games of one level. They get the seeds that `simulate` gives. */
export interface Series {
  readonly level: Level;
  readonly bot: BotName;
  readonly seed: string;
}

/** One game of a series, as it stood at the level's own move limit. */
export interface Trial {
  /** Counted from 1. */
  readonly number: number;
  readonly moves: readonly Swap[];
  readonly won: boolean;
  readonly score: number;
  /** The lowest move limit that it would have won with; null if none up to the horizon. */
  readonly needed: number | null;
  /** The goals that it had not met. */
  readonly missed: readonly string[];
  /** The cells that held what it had failed to clear. */
  readonly left: readonly Cell[];
}

/** The highest move limit that a level's games are played out for. */
export const horizonOf = ({ moveLimit }: Level): number =>
  Math.min(MOST_MOVES, Math.max(2 * moveLimit, moveLimit + 20));

export const setupOf = ({ level, seed }: Series, number: number): Setup =>
  createSetup({ mode: 'rush', level, seed: `${seed}-${number}` });

/** Plays a game, and pauses after each move. One that runs out of moves goes on, to see how many it needed. */
export function* playTrial(series: Series, number: number): Generator<number, Trial> {
  const { level, bot } = series;
  const run = new BotRun(setupOf(series, number), bot);
  const { world } = run.game;
  const hasWon = (): boolean => world.read(Result)?.status === 'won';
  yield* run.playOn(level.moveLimit);
  const atLimit = {
    number,
    moves: [...run.moves],
    won: hasWon(),
    score: world.read(Score),
    missed: world.goals.filter((goal) => wantedOf(world, goal) > 0).map(({ name }) => name),
    left: hasWon() ? [] : cellsLeft(world),
  };
  const horizon = horizonOf(level);
  if (world.read(Result)?.reason === 'out of moves' && horizon > level.moveLimit) {
    run.game.extend(horizon - level.moveLimit);
    yield* run.playOn(horizon);
  }
  return { ...atLimit, needed: hasWon() ? run.moves.length : null };
}
