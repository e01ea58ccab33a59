import { formatTime } from '../language/format';

// Calendar dates as text, such as 2026-12-25. They belong to no time zone, so they are reckoned in UTC.

const DAY_MS = 86_400_000;

const dateAt = (ms: number): string => new Date(ms).toISOString().slice(0, 10);

export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) &&
  !Number.isNaN(Date.parse(text)) &&
  dateAt(Date.parse(text)) === text;

export const addDays = (date: string, days: number): string =>
  dateAt(Date.parse(date) + days * DAY_MS);

/** The date on the player's own calendar. */
export function localDate(now: Date = new Date()): string {
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export const formatDate = (date: string, options: Intl.DateTimeFormatOptions): string =>
  formatTime(Date.parse(date), { ...options, timeZone: 'UTC' });

/** How many days in a row, up to today or yesterday, are among `dates`. */
export function streakOf(dates: ReadonlySet<string>, today: string): number {
  // After travelling west, the last day played may still be tomorrow.
  let day = [1, 0, -1].map((days) => addDays(today, days)).find((date) => dates.has(date));
  let streak = 0;
  for (; day && dates.has(day); day = addDays(day, -1)) streak++;
  return streak;
}
