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

/** From now on a double tap never reaches what its first tap brought up, and a held Enter or Esc acts once. */
export function guardAgainstSlips(): void {
  // Held weakly, or a control that has gone would keep its whole screen in memory.
  let first: { x: number; y: number; time: number; control: WeakRef<Element> } | null = null;
  // Only clicks are counted, and on iOS not even those.
  const isQuickTouch = (event: MouseEvent): boolean =>
    navigator.maxTouchPoints > 0 &&
    first !== null &&
    event.timeStamp - first.time < DOUBLE_TAP_MS / 2 &&
    Math.hypot(event.x - first.x, event.y - first.y) < STRAY;

  function stops(event: MouseEvent): boolean {
    const isSlip =
      first !== null &&
      !first.control.deref()?.isConnected &&
      (event.detail > 1 || isQuickTouch(event));
    if (!isSlip) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  }

  // A pointer's press has no count, but the mouse's, which follows it, has. Without its release, a gesture is called off.
  let isCalledOff = false;
  addEventListener(
    'pointerdown',
    (event) => {
      isCalledOff = false;
      stops(event);
    },
    true,
  );
  addEventListener(
    'mousedown',
    (event) => {
      isCalledOff = stops(event);
    },
    true,
  );
  addEventListener('pointerup', (event) => isCalledOff && event.stopPropagation(), true);
  addEventListener(
    'click',
    (click) => {
      // A key's click has no count, and no place.
      if (click.detail === 0 || stops(click)) return;
      const control = (click.target as Element).closest('button, a');
      const { x, y, timeStamp: time } = click;
      first = control && { x, y, time, control: new WeakRef(control) };
    },
    true,
  );
  addEventListener('keydown', (event) => {
    const presses =
      event.key === 'Enter' && (event.target as Element).matches('button, a, summary');
    if (event.repeat && (presses || event.key === 'Escape')) event.preventDefault();
  });
}
