import { type Level, MOST_MOVES } from '../../game/level';
import { balanceOf } from './tally';
import type { Trial } from './trial';

/** The share of its games that the greedy bot should win. */
export const DIFFICULTIES = { easy: 0.9, medium: 0.6, hard: 0.3 } as const;
export type Difficulty = keyof typeof DIFFICULTIES;

/** The shares of the wins that fall short of one, two and three stars. */
const SHORT_OF_STARS = [0, 0.35, 0.75];

export interface Tuning extends Pick<Level, 'moveLimit' | 'stars'> {
  /** It can be far above the aim, where one move more or less changes much. */
  readonly winRate: number;
}

/**
 * The lowest move limit at which a bot wins the share `aim` of its games, and stars to go with it.
 * Null if no limit will do. `play` gives the bot's games of a level, and is asked twice, since
 * spare moves add to a winning score.
 */
export async function tune(
  level: Level,
  aim: number,
  play: (level: Level) => Promise<readonly Trial[]>,
): Promise<Tuning | null> {
  // Its horizon is the highest limit, and few of its games end in a long bonus.
  const roomy = { ...level, moveLimit: Math.max(level.moveLimit, MOST_MOVES / 2) };
  const { byMoveLimit } = balanceOf(roomy, await play(roomy));
  const moveLimit = byMoveLimit.find(({ winRate }) => winRate >= aim)?.moveLimit;
  if (moveLimit === undefined) return null;

  const trials = await play({ ...level, moveLimit });
  const scores = trials.flatMap(({ won, score }) => (won ? score : [])).sort((a, b) => a - b);
  if (scores.length === 0) return null;
  return { moveLimit, stars: starsOf(scores), winRate: scores.length / trials.length };
}

/** Round numbers that rise, even where the wins score alike. `scores` is sorted. */
export function starsOf(scores: readonly number[]): number[] {
  const unit = scores[0] < 1000 ? 10 : 100;
  const stars = SHORT_OF_STARS.map(
    (share) => Math.floor(scores[Math.floor(scores.length * share)] / unit) * unit,
  );
  for (const star of [1, 0]) stars[star] = Math.min(stars[star], stars[star + 1] - unit);
  return stars.map((score) => Math.max(1, score));
}
