// How the music is written down. A line is bars parted by `|`, and a bar is a sign for each step.
// `-` holds the sign before it for one more step, and `.` is a rest. Pitches are MIDI numbers.

/** Something that lasts for some steps, counted from the start of its line. */
export interface Span<Value> {
  readonly step: number;
  readonly steps: number;
  readonly value: Value;
}

/** Its root, third and fifth, and perhaps one more, each in semitones above C. */
export type Chord = readonly number[];

/** The white keys. Every mode of them holds the five notes that the sound effects use. */
const LETTERS: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
export const SCALE: Chord = Object.values(LETTERS);

const QUALITIES: Record<string, readonly number[]> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  sus: [0, 5, 7],
  6: [0, 4, 7, 9],
  7: [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
};

export const barsOf = (line: string): string[][] =>
  line.split('|').map((bar) => bar.trim().split(/\s+/));

export function spansOf(signs: readonly string[]): Span<string>[] {
  return signs.flatMap((value, step) => {
    if (value === '-' || value === '.') return [];
    let steps = 1;
    while (signs[step + steps] === '-') steps++;
    return { step, steps, value };
  });
}

/** Its signs are notes such as `C4`, which is middle C. */
export const readMelody = (line: string): Span<number>[] =>
  spansOf(barsOf(line).flat()).map((span) => ({
    ...span,
    value: LETTERS[span.value[0]] + 12 * (Number(span.value[1]) + 1),
  }));

/** Its signs are chords such as `Am7`, which share their bar evenly. */
export const readChords = (line: string, barSteps: number): Span<Chord>[] =>
  barsOf(line).flatMap((names, bar) =>
    names.map((name, index) => ({
      step: (bar + index / names.length) * barSteps,
      steps: barSteps / names.length,
      value: QUALITIES[name.slice(1)].map((interval) => (LETTERS[name[0]] + interval) % 12),
    })),
  );

export const covers = (span: Span<unknown>, step: number): boolean =>
  span.step <= step && step < span.step + span.steps;

export const chordAt = (chords: readonly Span<Chord>[], step: number): Chord =>
  (chords.find((chord) => covers(chord, step)) ?? chords[0]).value;

/** The nearest note of a chord or scale, from `pitch` on upwards (1) or downwards (-1). */
export function nearest(notes: Chord, pitch: number, direction: 1 | -1): number {
  return notes.includes(pitch % 12) ? pitch : nearest(notes, pitch + direction, direction);
}

export const hertzOf = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);
