/** Round values at even steps, from at most `low` to at least `high`. They are whole numbers. */
export function ticksFor(low: number, high: number): number[] {
  const rough = Math.max(1, (high - low) / 4);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const last = Math.max(first + 1, Math.ceil(high / step));
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

/** So that one game, or a few that are much alike, stand in the middle of a sensible scale. */
const LEAST_SPREAD = 0.4;

/** What an axis must cover. No value can exceed `most`. */
export function extentOf(values: readonly number[], most = Infinity): [low: number, high: number] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const margin = Math.max(0, LEAST_SPREAD * high - (high - low)) / 2;
  return [low - margin, Math.min(most, high + margin)];
}

/** The mean of each value and those just before it, `span` in all. */
export function trailingMeans(values: readonly number[], span: number): number[] {
  let sum = 0;
  return values.map((value, index) => {
    sum += value - (values[index - span] ?? 0);
    return sum / Math.min(index + 1, span);
  });
}
