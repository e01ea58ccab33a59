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

/** How far a finger strays between the two taps, in pixels. */
const STRAY = 30;

/** From now on a double tap never reaches what its first tap brought up, and a held Enter presses once. */
export function guardAgainstSlips(): void {
  let first: MouseEvent | null = null;
  let firstTarget: Element | null = null;
  const isSecond = (event: MouseEvent): boolean =>
    event.detail > 1 ||
    // iOS does not count taps.
    (navigator.maxTouchPoints > 0 &&
      event.detail > 0 &&
      first !== null &&
      event.timeStamp - first.timeStamp < DOUBLE_TAP_MS / 2 &&
      Math.hypot(event.x - first.x, event.y - first.y) < STRAY);

  const onClick = (event: MouseEvent): void => {
    if (isSecond(event) && firstTarget?.isConnected === false) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = event;
      firstTarget = (event.target as Element).closest('button, a');
    }
  };
  addEventListener('click', onClick, true);
  addEventListener('keydown', (event) => {
    const presses =
      event.key === 'Enter' && (event.target as Element).matches('button, a, summary');
    if (presses && event.repeat) event.preventDefault();
  });
}
