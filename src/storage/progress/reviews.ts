import * as v from 'valibot';
import { Collection } from '../collection';

/**
 * The coach's findings, by its edition and a digest of a game's start. Each text is one line of play,
 * which `ui/coach/stored-reviews.ts` reads only when it is wanted. A text that another continues is dropped.
 */
export const reviews = new Collection<string[]>({
  name: 'coach.reviews',
  key: v.pipe(v.string(), v.regex(/^\d+-\w{14}$/)),
  schema: v.array(v.pipe(v.string(), v.maxLength(100_000))),
  merge: (a, b) =>
    [...a, ...b].sort().filter((line, index, all) => !all[index + 1]?.startsWith(line)),
});
