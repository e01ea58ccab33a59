import * as v from 'valibot';
import { localValue } from './local';

/** A test holds this equal to the number of files, which only the Boardwalk's screens load. */
export const LEVEL_COUNT = 40;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const win = v.object({
  stars: v.pipe(count, v.minValue(1), v.maxValue(3)),
  score: count,
  /** No win so far has been made without help. */
  assisted: v.boolean(),
});

export type Win = v.InferOutput<typeof win>;

/** A damaged entry is dropped by itself. */
export function readLevelProgress({ won }: Record<string, unknown>): {
  won: Record<string, Win | undefined>;
} {
  const entries = Object.entries(typeof won === 'object' && won ? won : {});
  return {
    won: Object.fromEntries(
      entries.filter(([number, value]) => /^[1-9]\d*$/.test(number) && v.is(win, value)),
    ),
  };
}

/** The best of each level that has been won, by its number. */
export const levelProgress = localValue('levels', readLevelProgress);

export function isUnlocked(number: number): boolean {
  const { won } = levelProgress.value;
  return number === 1 || Boolean(won[number - 1] ?? won[number]);
}

/** The first level not yet won, or the last. */
export function nextLevel(): number {
  let number = 1;
  while (number < LEVEL_COUNT && levelProgress.value.won[number]) number++;
  return number;
}

export const totalStars = (): number =>
  Object.values(levelProgress.value.won).reduce((sum, best) => sum + (best?.stars ?? 0), 0);

/** Keeps whatever is better about a win than what is known. */
export function noteWin(number: number, { stars, score, assisted }: Win): void {
  levelProgress.update(({ won }) => {
    const known = won[number] ?? { stars, score, assisted };
    const best = {
      stars: Math.max(stars, known.stars),
      score: Math.max(score, known.score),
      assisted: assisted && known.assisted,
    };
    return { won: { ...won, [number]: best } };
  });
}
