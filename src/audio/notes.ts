import type { Tone } from './synth';

const PENTATONIC = [0, 2, 4, 7, 9];
const MIDDLE_C = 261.63;

/** The pitch of a step of the C major pentatonic scale, in which any notes sound well together. */
export function note(step: number): number {
  const octave = Math.floor(step / PENTATONIC.length);
  return MIDDLE_C * 2 ** (octave + PENTATONIC[step - octave * PENTATONIC.length] / 12);
}

export const chime = (step: number, delay = 0, level = 0.2, length = 0.45): Tone[] => [
  { pitch: note(step), delay, length, level },
  { pitch: note(step) * 2, delay, length: length / 2, level: level / 4 },
];

export const run = (steps: number[], gap: number, level?: number, length?: number): Tone[] =>
  steps.flatMap((step, index) => chime(step, index * gap, level, length));
