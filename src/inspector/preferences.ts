import { type Signal, signal } from '@preact/signals';

// These outlive the panel, so that closing it or entering a sandbox does not undo a set-up.

export const TABS = [
  'Schedule',
  'Systems',
  'Source',
  'Changes',
  'Entities',
  'Log',
  'World',
  'Edit',
] as const;
export const OVERLAYS = [
  'Cell names',
  'Entity ids',
  'Groups',
  'Blast areas',
  'Fall arrows',
  'Legal moves',
] as const;

export const tab = signal<(typeof TABS)[number]>('Schedule');
export const overlays = signal<ReadonlySet<(typeof OVERLAYS)[number]>>(
  new Set(['Groups', 'Blast areas', 'Fall arrows']),
);

export function toggleIn<T>(set: Signal<ReadonlySet<T>>, item: T): void {
  const next = new Set(set.value);
  if (!next.delete(item)) next.add(item);
  set.value = next;
}
