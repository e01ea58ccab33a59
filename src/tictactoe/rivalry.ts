import * as v from 'valibot';
import { Collection } from '../storage/collection';
import { deviceId } from '../storage/device';
import { count, time, timeAfter } from '../storage/fields';
import { highest } from '../storage/ranks';
import { type Bout, pointOf, type Tally } from './bout';
import { isGame } from './rules';

export const OPPONENTS = ['human', 'moderate', 'hard'] as const;
export type Opponent = (typeof OPPONENTS)[number];

/** Each browser counts its own games, so that the tallies of several add up without doubling. */
type Counts = Readonly<Record<string, Tally>>;

/** The present game against one opponent, and how all games against them have ended. */
export interface Rivalry extends Bout {
  /** How much has been done, and when last. The present game is that of whoever has done most. */
  readonly steps: number;
  readonly changed: number;
  readonly counts: Counts;
  /** What had been counted when the tally was last reset. */
  readonly reset: { readonly at: number; readonly counts: Counts };
  /** The tally without the present game, which is all that the first release kept. */
  readonly earlier: Tally;
}

const NONE: Tally = [0, 0, 0];
const NEVER = { at: 0, counts: {} };

const combine = (a: Tally, b: Tally, how: (x: number, y: number) => number): Tally => [
  how(a[0], b[0]),
  how(a[1], b[1]),
  how(a[2], b[2]),
];
const plus = (a: Tally, b: Tally): Tally => combine(a, b, (x, y) => x + y);
const minus = (a: Tally, b: Tally): Tally => combine(a, b, (x, y) => Math.max(0, x - y));
const sum = (counts: Counts): Tally => Object.values(counts).reduce(plus, NONE);

export const tallyOf = ({ counts, reset }: Pick<Rivalry, 'counts' | 'reset'>): Tally =>
  minus(sum(counts), sum(reset.counts));

const tally = v.tuple([count, count, count]);
const counts = v.record(v.string(), tally);

const schema = v.pipe(
  v.object({
    moves: v.array(count),
    shown: count,
    computer: v.nullable(v.picklist(['X', 'O'])),
    earlier: v.optional(tally, [0, 0, 0]),
    steps: v.optional(count),
    changed: v.optional(time, 0),
    counts: v.optional(counts),
    reset: v.optional(v.object({ at: time, counts }), NEVER),
  }),
  v.check(({ moves, shown }) => isGame(moves) && shown <= moves.length),
  v.transform(
    (stored): Rivalry => ({
      ...stored,
      steps:
        stored.steps ??
        stored.earlier.reduce((all, games) => all + 10 * games, stored.moves.length),
      counts: stored.counts ?? { 'first release': plus(stored.earlier, pointOf(stored)) },
    }),
  ),
);

type Present = Omit<Rivalry, 'counts' | 'reset' | 'earlier'>;

const presentOf = ({ moves, shown, computer, steps, changed }: Rivalry): Present => ({
  moves,
  shown,
  computer,
  steps,
  changed,
});

function merge(a: Rivalry, b: Rivalry): Rivalry {
  const present = highest(({ steps, changed }: Present) => [steps, changed])(
    presentOf(a),
    presentOf(b),
  );
  const reset = highest(({ at }: Rivalry['reset']) => [at])(a.reset, b.reset);
  const [ours, theirs] = [a, b].map((each) => new Map(Object.entries(each.counts)));
  const counts = Object.fromEntries(
    [...new Set([...ours.keys(), ...theirs.keys()])]
      .sort()
      .map((id) => [id, combine(ours.get(id) ?? NONE, theirs.get(id) ?? NONE, Math.max)]),
  );
  return {
    ...present,
    counts,
    reset,
    earlier: minus(tallyOf({ counts, reset }), pointOf(present)),
  };
}

export const rivalries = new Collection<Rivalry>({
  name: 'tictactoe',
  key: v.picklist(OPPONENTS),
  schema,
  merge,
});

/** Makes `bout` the present game. One that `ends` by this change adds its point. */
export function storeBout(opponent: Opponent, bout: Bout, ends = false): void {
  const known = rivalries.get(opponent);
  const { moves, shown, computer } = bout;
  // Merely opening the game, or tossing the coin again, must not outrank real play elsewhere.
  const isStep = moves.length > 0 || Boolean(known?.moves.length);
  const own = ends && { [deviceId()]: plus(known?.counts[deviceId()] ?? NONE, pointOf(bout)) };
  rivalries.add(opponent, {
    moves,
    shown,
    computer,
    steps: (known?.steps ?? 0) + Number(isStep),
    changed: timeAfter(known?.changed ?? 0),
    counts: { ...own },
  });
}

/** Returns a function that undoes it. */
export function resetTally(opponent: Opponent): () => void {
  const countFrom = (counts: Counts): void => {
    const known = rivalries.get(opponent);
    if (known)
      rivalries.add(opponent, { ...known, reset: { at: timeAfter(known.reset.at), counts } });
  };
  const before = rivalries.get(opponent);
  countFrom(before?.counts ?? {});
  return () => countFrom(before?.reset.counts ?? {});
}
