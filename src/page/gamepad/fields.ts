import { clamp } from '../../view/curves';

// A browser works its own fields only for real keys, so the pad does that work itself.

export type Field = HTMLInputElement | HTMLSelectElement;

/** A list or a number. A opens it, so that the directions can otherwise pass over it. */
export const opens = (element: Element): element is Field =>
  element.matches('select, [type=number]');

function announce(field: Field): void {
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}

export function setField(field: Field, value: string): void {
  if (field.value === value) return;
  field.value = value;
  announce(field);
}

export function stepField(field: Field, steps: number): void {
  const before = field.value;
  if (field instanceof HTMLInputElement) field.stepUp(steps);
  else field.selectedIndex = clamp(field.selectedIndex + steps, 0, field.length - 1);
  if (field.value !== before) announce(field);
}
