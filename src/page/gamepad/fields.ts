import type { Direction } from './controls';
import { isAcross, signOf } from './geometry';

// A browser works its own fields only for real keys, so the pad does that work itself.

/** A list or a number that A has opened. The directions change it, where they otherwise pass over it. */
export interface Opened {
  readonly field: HTMLElement;
  step(direction: Direction): void;
  close(keeps: boolean): void;
}

export function announce(field: HTMLElement): void {
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}

export function stepField(field: HTMLInputElement, steps: number): void {
  const before = field.value;
  field.stepUp(steps);
  if (field.value !== before) announce(field);
}

export function openNumber(field: HTMLInputElement): Opened {
  const before = field.value;
  return {
    field,
    // Down makes a number smaller.
    step: (direction) => stepField(field, signOf(direction) * (isAcross(direction) ? 1 : -1)),
    close(keeps) {
      if (keeps || field.value === before) return;
      field.value = before;
      announce(field);
    },
  };
}
