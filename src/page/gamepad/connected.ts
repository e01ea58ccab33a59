import { computed, signal } from '@preact/signals';
import type { Words } from '../../language/language';

/** The pads as they were when one last came or went. */
export const connectedPads = signal<readonly Gamepad[]>([]);

/** A part of the list of keys. Each row has its keys or buttons, separated by spaces, and what they do. */
export interface KeySection {
  readonly title: Words;
  readonly rows: readonly (readonly [keys: string, effect: Words])[];
}

/** What a pad's buttons do, while one is connected. */
export const padButtons = signal<readonly KeySection[]>([]);

/** Firefox has no such property, and a pad without motors has null. */
export const motorOf = (pad?: Gamepad): GamepadHapticActuator | undefined =>
  pad?.vibrationActuator ?? undefined;

export const padCanRumble = computed(() => connectedPads.value.some(motorOf));
