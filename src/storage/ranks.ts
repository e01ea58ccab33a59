import { isObject } from '../game/fields';

/** The same text for equal values, in whatever order their fields were set. */
export const sortedJson = (value: unknown): string =>
  JSON.stringify(value, (_key, inner: unknown) =>
    isObject(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );

/** Values to sort by, the weightiest first. */
export type Rank = readonly (number | string)[];

export function compareRanks(a: Rank, b: Rank): number {
  const at = a.findIndex((part, index) => part !== b[index]);
  if (at < 0) return 0;
  return a[at] < b[at] ? -1 : 1;
}

/** Orders by rank. A tie goes by the text, so that every device settles it alike. */
export const byRank =
  <T>(rankOf: (value: T) => Rank) =>
  (a: T, b: T): number =>
    compareRanks(rankOf(a), rankOf(b)) || compareRanks([sortedJson(a)], [sortedJson(b)]);

/** The merge rule that keeps the higher of two values. */
export const highest =
  <T>(rankOf: (value: T) => Rank) =>
  (a: T, b: T): T =>
    byRank(rankOf)(a, b) < 0 ? b : a;
