import * as v from 'valibot';

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Milliseconds since 1970, as far as a `Date` goes. */
export const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

/** Now, unless the clock is behind `previous`: a change must outrank what it changes. */
export const timeAfter = (previous: number): number => Math.max(Date.now(), previous + 1);

export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
