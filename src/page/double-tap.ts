/** A second tap within this is taken for a slip of the finger. */
export const DOUBLE_TAP_MS = 600;

/** Wraps what destroys something, where the next thing would slide under the same finger. */
export function onceATap(): (action: () => void) => void {
  let last = -Infinity;
  return (action) => {
    if (performance.now() - last < DOUBLE_TAP_MS) return;
    last = performance.now();
    action();
  };
}
