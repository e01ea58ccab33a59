import { computed, signal } from '@preact/signals';

/** The pads as they were when one last came or went. */
export const connectedPads = signal<readonly Gamepad[]>([]);

/** Firefox has no such property, and a pad without motors has null. */
export const motorOf = (pad?: Gamepad): GamepadHapticActuator | undefined =>
  pad?.vibrationActuator ?? undefined;

export const padCanRumble = computed(() => connectedPads.value.some(motorOf));
