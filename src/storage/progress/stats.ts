import * as v from 'valibot';
import { Collection } from '../collection';
import { count, time } from '../fields';
import { highest } from '../ranks';

const name = v.pipe(v.string(), v.regex(/^[a-z][a-z\d-]*$/));

const earning = v.object({
  /** The row of the game, what it was called, and when it was played. */
  game: v.string(),
  title: v.string(),
  at: time,
  move: count,
  /** A link's code for the game up to that move, which outlasts a deletion or an undo. */
  code: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
});

export type Earning = v.InferOutput<typeof earning>;

/** The move that first earned each achievement. */
export const earnings = new Collection<Earning>({
  name: 'stats.earned',
  key: name,
  schema: earning,
  merge: highest(({ at, move }) => [-at, -move]),
});

/** How near the player has come to each achievement. */
export const nearest = new Collection<number>({
  name: 'stats.nearest',
  key: name,
  schema: count,
  merge: (a, b) => Math.max(a, b),
});
