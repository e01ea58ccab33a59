import * as v from 'valibot';
import { Collection } from '../collection';
import { isDate, streakOf } from '../dates';
import { count, time } from '../fields';
import { highest } from '../ranks';

export const MEDALS = ['bronze', 'silver', 'gold'] as const;
export type MedalName = (typeof MEDALS)[number];

/** The score after each number of moves, from 0. */
const scores = v.optional(v.pipe(v.array(count), v.minLength(1), v.maxLength(100)));

const result = v.object({
  score: count,
  stars: count,
  assisted: v.boolean(),
  /** When it ended. The first release did not note that. */
  at: v.optional(time),
  /** Nor this. */
  scores,
});

const day = v.object({
  /** The attempt was begun on the day itself, so it adds to a streak. */
  onTheDay: v.boolean(),
  /** How the first attempt ended. */
  result: v.optional(result),
  /** The search bot's score. */
  par: v.optional(count),
  /** The bots' games, by the medal for matching each. */
  rivals: v.optional(v.object({ bronze: scores, silver: scores, gold: scores })),
});

export type Day = v.InferOutput<typeof day>;
type Attempt = Omit<Day, 'par' | 'rivals'>;

/** A finished attempt counts before an unfinished one, one on the day before a late one, then the first. */
const counting = highest(({ result, onTheDay }: Attempt) => [
  Number(result !== undefined),
  Number(onTheDay),
  -(result?.at ?? Infinity),
]);

const higher = highest((game: number[]) => [game[game.length - 1]]);

function mergeRivals(...both: Day['rivals'][]): Day['rivals'] {
  const games = MEDALS.flatMap((medal) => {
    const known = both.flatMap((rivals) => (rivals?.[medal] ? [rivals[medal]] : []));
    return known.length > 0 ? [[medal, known.reduce(higher)]] : [];
  });
  return Object.fromEntries(games);
}

const date = v.pipe(v.string(), v.check(isDate));

/** By the date that is the game's seed, so neither midnight nor a change of time zone moves an entry. */
export const dailyLog = new Collection<Day>({
  name: 'daily.days',
  key: date,
  schema: day,
  merge: ({ par: ours, rivals: here, ...a }, { par: theirs, rivals: there, ...b }) => ({
    ...counting(a, b),
    ...((ours ?? theirs) !== undefined && { par: Math.max(ours ?? 0, theirs ?? 0) }),
    ...((here ?? there) && { rivals: mergeRivals(here, there) }),
  }),
});

/** The days whose board the player chose to see in someone else's game. */
export const dailiesSeen = new Collection<true>({
  name: 'daily.seen',
  key: date,
  schema: v.literal(true),
  merge: () => true,
});

/** Notes the end of an attempt, which counts only if it is the first. */
export function noteResult(
  date: string,
  begunOnTheDay: boolean,
  ended: Omit<v.InferOutput<typeof result>, 'at'>,
): void {
  const known = dailyLog.get(date);
  // A journey since the start may have changed what day that was, so the log is believed too.
  const onTheDay = begunOnTheDay || Boolean(known?.onTheDay && !known.result);
  if (known?.result && (known.onTheDay || !onTheDay)) return;
  dailyLog.add(date, { onTheDay, result: { ...ended, at: Date.now() } });
}

/** Gold is par, which a day from before the rivals has too. */
export const scoreToBeat = ({ par, rivals }: Day, medal: MedalName): number | undefined =>
  (medal === 'gold' ? par : undefined) ?? rivals?.[medal]?.at(-1);

/** That of the best rival whose score the first attempt reached. */
export const medalOf = (entry: Day): MedalName | null =>
  MEDALS.findLast(
    (medal) => entry.result && entry.result.score >= (scoreToBeat(entry, medal) ?? Infinity),
  ) ?? null;

export function dailyStreak(today: string): number {
  const kept = [...dailyLog.all].filter(([, entry]) => entry.onTheDay && entry.result);
  return streakOf(new Set(kept.map(([date]) => date)), today);
}
