import { type Chord, chordAt, covers, nearest, SCALE, type Span } from './notation';

// The ways in which a voice can play a melody.

type Line = readonly Span<number>[];
export type Treatment = (melody: Line, chords: readonly Span<Chord>[]) => Line;

const MINOR_THIRD = 3;

export const plain: Treatment = (melody) => melody;

/** A duet's lower voice. It leaves out the passing notes. */
export const beneath: Treatment = (melody, chords) =>
  melody.flatMap((note) => {
    const chord = chordAt(chords, note.step);
    if (!chord.includes(note.value % 12)) return [];
    return { ...note, value: nearest(chord.slice(0, 3), note.value - MINOR_THIRD, -1) };
  });

/** One long note to each chord: the one on which the melody dwells. */
export const outline: Treatment = (melody, chords) =>
  chords.flatMap((chord) => {
    const [longest] = melody
      .filter(({ step, value }) => covers(chord, step) && chord.value.includes(value % 12))
      .sort((one, other) => other.steps - one.steps);
    return longest ? { ...chord, value: longest.value } : [];
  });

/** A slow line that moves under the melody. */
export const counter: Treatment = (melody, chords) => beneath(outline(melody, chords), chords);

/** Long notes get a flourish, and a leap of a third gets the note between. */
export const ornamented: Treatment = (melody, chords) =>
  melody.flatMap((note, index) => {
    const { step, steps, value } = note;
    const next = melody[index + 1];
    if (!next) return note;
    const endingIn = (...pitches: number[]): Line => [
      { step, steps: steps - pitches.length, value },
      ...pitches.map((pitch, place) => ({
        step: step + steps - pitches.length + place,
        steps: 1,
        value: pitch,
      })),
    ];
    if (steps > 2) {
      return endingIn(nearest(chordAt(chords, step + steps - 2), value + 2, 1), value);
    }
    const direction = next.value > value ? 1 : -1;
    const isThird = [3, 4].includes(Math.abs(next.value - value));
    return steps === 2 && isThird ? endingIn(nearest(SCALE, value + direction, direction)) : note;
  });
