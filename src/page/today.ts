import { signal } from '@preact/signals';
import { localDate } from '../storage/dates';

/** The player's date. A component that reads it is drawn again when that changes. */
export const currentDate = signal('');

/** Keeps `currentDate` true from now on. */
export function followDate(): void {
  let timer = 0;
  function look(): void {
    if (currentDate.peek() === localDate() && timer) return;
    currentDate.value = localDate();
    clearTimeout(timer);
    timer = window.setTimeout(atMidnight, new Date().setHours(24, 0, 0, 0) - Date.now());
  }
  function atMidnight(): void {
    timer = 0;
    look();
  }
  // A timer stands still while the device sleeps, and knows nothing of a clock that is set.
  for (const type of ['visibilitychange', 'focus', 'pointerdown', 'keydown', 'popstate']) {
    addEventListener(type, look, true);
  }
  look();
}
