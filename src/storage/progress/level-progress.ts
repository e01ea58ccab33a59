import * as v from 'valibot';
import type { Level } from '../../game/level';
import { writeLevel } from '../../replay/formats/level-file';
import { Collection } from '../collection';
import { count } from '../fields';
import { digest } from '../games/identity';
import { sortedJson } from '../ranks';

/**
 * Counts one number from each file. The query makes each a module apart from the Boardwalk's, so the
 * rest stays out of the first load. It must end in `.json` to be read as such.
 */
export const LEVEL_COUNT = Object.values(
  import.meta.glob('../../../assets/levels/*.json', {
    eager: true,
    import: 'moveLimit',
    query: '?count.json',
  }),
).length;

const win = v.object({
  stars: v.pipe(count, v.minValue(1), v.maxValue(3)),
  /** The best without help, or if the level is `assisted`, the best with it. */
  score: count,
  /** No win so far has been made without help. */
  assisted: v.boolean(),
  /** The best with help, once there is a win without. */
  assistedScore: v.optional(count),
});

export type Win = v.InferOutput<typeof win>;

function bestOf(a: Win, b: Win): Win {
  const best = (scoreOf: (win: Win) => number | undefined): number =>
    Math.max(scoreOf(a) ?? -1, scoreOf(b) ?? -1);
  const alone = best(({ assisted, score }) => (assisted ? undefined : score));
  const helped = best(({ assisted, score, assistedScore }) => (assisted ? score : assistedScore));
  const stars = Math.max(a.stars, b.stars);
  if (alone < 0) return { stars, score: helped, assisted: true };
  return { stars, score: alone, assisted: false, ...(helped >= 0 && { assistedScore: helped }) };
}

/** The best of each level that has been won, by its number. */
export const levelWins = new Collection<Win>({
  name: 'levels.won',
  key: v.pipe(v.string(), v.regex(/^[1-9]\d*$/)),
  schema: win,
  merge: bestOf,
});

/** The same for any other level, by a digest of all that decides its play. */
export const otherWins = new Collection<Win>({
  name: 'workshop.won',
  key: v.pipe(v.string(), v.regex(/^[a-z\d]+$/)),
  schema: win,
  merge: bestOf,
});

/** Its recipe is fixed, since stored results depend on it. */
export const keyOfLevel = (level: Level): string =>
  digest(sortedJson(writeLevel({ ...level, number: null, name: '', intro: '' })));

export const bestOn = (level: Level): Win | undefined =>
  level.number === null ? otherWins.get(keyOfLevel(level)) : levelWins.get(level.number);

export const isUnlocked = (number: number): boolean =>
  number === 1 || Boolean(levelWins.get(number - 1) ?? levelWins.get(number));

/** The first level not yet won, or the last. */
export function nextLevel(): number {
  let number = 1;
  while (number < LEVEL_COUNT && levelWins.get(number)) number++;
  return number;
}

export const totalStars = (): number =>
  [...levelWins.all.values()].reduce((sum, { stars }) => sum + stars, 0);
