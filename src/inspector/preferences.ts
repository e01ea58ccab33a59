import { type Signal, signal } from '@preact/signals';
import type { EventType } from '../game/events';
import type { SystemName } from '../game/schedule';

// These outlive the panel, so that closing it or entering a sandbox does not undo a set-up.

export const TABS = ['Systems', 'Changes', 'Entities', 'World', 'Edit'] as const;
export const OVERLAYS = [
  'Cell names',
  'Entity ids',
  'Groups',
  'Blast areas',
  'Fall arrows',
  'Legal moves',
] as const;

export const tab = signal<(typeof TABS)[number]>('Systems');
export const overlays = signal<ReadonlySet<(typeof OVERLAYS)[number]>>(
  new Set(['Groups', 'Blast areas', 'Fall arrows']),
);
export const systemBreakpoints = signal<ReadonlySet<SystemName>>(new Set());
export const eventBreakpoints = signal<ReadonlySet<EventType>>(new Set());

export function toggleIn<T>(set: Signal<ReadonlySet<T>>, item: T): void {
  const next = new Set(set.value);
  if (!next.delete(item)) next.add(item);
  set.value = next;
}
