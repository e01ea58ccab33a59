import * as v from 'valibot';
import { Collection } from '../collection';

/** The lessons that have been played or skipped, by name. */
export const lessonsSeen = new Collection<true>({
  name: 'lessons.seen',
  key: v.pipe(v.string(), v.regex(/^[a-z][a-z -]*$/)),
  schema: v.literal(true),
  merge: () => true,
});
