import * as v from 'valibot';
import { isDate, streakOf } from './dates';
import { localValue } from './local';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const day = v.object({
  /** The first attempt was begun on the day itself, so it adds to a streak. */
  onTheDay: v.boolean(),
  /** How the first attempt ended. */
  result: v.optional(v.object({ score: count, stars: count, assisted: v.boolean() })),
  /** The search bot's score. */
  par: v.optional(count),
});

export type Day = v.InferOutput<typeof day>;

/** A damaged day is dropped by itself. */
export function readDailyLog({ days }: Record<string, unknown>): {
  days: Record<string, Day | undefined>;
} {
  const entries = Object.entries(typeof days === 'object' && days ? days : {});
  return {
    days: Object.fromEntries(entries.filter(([date, value]) => isDate(date) && v.is(day, value))),
  };
}

/** By the date that is the game's seed, so neither midnight nor a change of time zone moves an entry. */
export const dailyLog = localValue('daily', readDailyLog);

/** Adds to a day whatever it does not have yet: the first of everything stands. */
export function noteDay(date: string, news: Partial<Day>): void {
  dailyLog.update(({ days }) => {
    const known = days[date];
    const { result = news.result, par = news.par } = known ?? {};
    const onTheDay = Boolean(known?.onTheDay || (!known?.result && news.onTheDay));
    return { days: { ...days, [date]: { onTheDay, result, par } } };
  });
}

export function dailyStreak(today: string): number {
  const kept = Object.entries(dailyLog.value.days).filter(
    ([, entry]) => entry?.onTheDay && entry.result,
  );
  return streakOf(new Set(kept.map(([date]) => date)), today);
}
