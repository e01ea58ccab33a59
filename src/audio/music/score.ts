import { FORM, type Section } from './form';
import { INSTRUMENTS, type InstrumentName } from './instruments';
import {
  barsOf,
  type Chord,
  chordAt,
  nearest,
  readChords,
  readMelody,
  SCALE,
  type Span,
  spansOf,
} from './notation';
import type { Part, Piece, Voice } from './piece';

/** Times are in seconds. */
export interface Note {
  readonly time: number;
  readonly length: number;
  readonly instrument: InstrumentName;
  /** A drum pays it no heed. */
  readonly pitch: number;
  readonly level: number;
}

/** All the notes of a piece, in order. After `seconds` it begins again. */
export interface Score {
  readonly notes: readonly Note[];
  readonly seconds: number;
}

type Stroke = Span<number> & { readonly voice: Voice; readonly delay?: number };
type Chords = readonly Span<Chord>[];

/** The bass keeps to the octave from F2, and chords to the one from G3, so that neither leaps about. */
const BASS_FLOOR = 41;
const CHORD_FLOOR = 55;
const SOFTLY = 0.55;
/** The level of a second melody. Any more, and its held notes would cover a plucked one. */
const BEHIND = 0.4;
/** Seconds from one string to the next. */
const STRUM = 0.009;

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/** The steps of a bar on which a beat falls. */
const beatsOf = ({ metre }: Piece): number[] => metre.map((_, beat) => sum(metre.slice(0, beat)));

/** When the first beat falls at or after `time`, in seconds from the piece's start. */
export function nextBeat(piece: Piece, time: number): number {
  const beats = beatsOf(piece);
  let step = Math.max(0, Math.ceil((time * piece.pace) / 60));
  while (!beats.includes(step % sum(piece.metre))) step++;
  return (step * 60) / piece.pace;
}

function pitchesOf(sign: string, chord: Chord): number[] {
  const root = nearest([chord[0]], BASS_FLOOR, 1);
  if (sign === 'R') return [root];
  if (sign === 'O') return [root + 12];
  if (sign === 'F') return [nearest([chord[2]], BASS_FLOOR, 1)];
  // Of four notes the root is left to the bass, or it would rub against the seventh.
  const notes = chord.slice(-3);
  const ladder = [nearest(notes, CHORD_FLOOR, 1)];
  while (ladder.length < 6) ladder.push(nearest(notes, ladder[ladder.length - 1] + 1, 1));
  return sign === 'x' || sign === 'o' ? ladder.slice(0, 3) : [ladder[Number(sign) - 1]];
}

function accompany([instrument, level, pattern]: Part, chords: Chords, steps: number): Stroke[] {
  const round = barsOf(pattern).flat();
  const signs = Array.from({ length: steps }, (_, step) => round[step % round.length]);
  const { isDrum } = INSTRUMENTS[instrument];
  return spansOf(signs).flatMap((span) => {
    const voice: Voice = [instrument, span.value === 'o' ? level * SOFTLY : level];
    if (isDrum) return { ...span, value: 0, voice };
    // What is held across a change of chord changes with it.
    return chords.flatMap((chord) => {
      const step = Math.max(span.step, chord.step);
      const steps = Math.min(span.step + span.steps, chord.step + chord.steps) - step;
      if (steps <= 0) return [];
      const pitches = pitchesOf(span.value, chord.value);
      return pitches.map((value, string) => ({ step, steps, value, voice, delay: string * STRUM }));
    });
  });
}

/** Goes through the form, and has `play` write each section. */
function write(
  piece: Piece,
  play: (section: Section, chords: Chords, steps: number) => Stroke[],
): Score {
  const barSteps = sum(piece.metre);
  const beats = beatsOf(piece);
  const timeOf = (step: number): number =>
    ((step + (step % 2 === 1 ? (piece.swing ?? 0) : 0)) * 60) / piece.pace;
  const accentOf = (step: number): number =>
    step % barSteps === 0 ? 1 : beats.includes(step % barSteps) ? 0.92 : 0.8;

  const notes: Note[] = [];
  let start = 0;
  for (const section of FORM) {
    const line = piece[section.strain].chords;
    const steps = barsOf(line).length * barSteps;
    const first = section.lastBars ? steps - section.lastBars * barSteps : 0;
    for (const stroke of play(section, readChords(line, barSteps), steps)) {
      if (stroke.step < first) continue;
      const step = start + stroke.step - first;
      notes.push({
        time: timeOf(step) + (stroke.delay ?? 0),
        length: timeOf(step + stroke.steps) - timeOf(step),
        instrument: stroke.voice[0],
        pitch: stroke.value,
        level: stroke.voice[1] * accentOf(step),
      });
    }
    start += steps - first;
  }
  return { notes: notes.sort((one, other) => one.time - other.time), seconds: timeOf(start) };
}

export const scoreOf = (piece: Piece): Score =>
  write(piece, ({ strain, voices, band }, chords, steps) => [
    ...voices.flatMap(([role, treatment], place) => {
      const [instrument, level] = piece[role];
      const voice: Voice = [instrument, place === 0 ? level : level * BEHIND];
      return treatment(readMelody(piece[strain].melody), chords).map((note) => ({
        ...note,
        voice,
      }));
    }),
    ...band.flatMap((role) => piece[role]).flatMap((part) => accompany(part, chords, steps)),
  ]);

/** Below this pace, the tension moves in half steps. */
const SLOW = 220;

/** To be played along with a piece: a heartbeat, a clock, and strings that worry at two notes. */
export function tensionOf(piece: Piece): Score {
  const barSteps = sum(piece.metre);
  const beats = beatsOf(piece);
  // Half steps do not swing.
  const pulse = piece.pace < SLOW && !piece.swing ? 0.5 : 1;
  return write(piece, (_, chords, steps) => {
    const strokes: Stroke[] = [];
    const add = (step: number, value: number, ...voice: Voice): number =>
      strokes.push({ step, steps: pulse / 2, value, voice });
    for (let step = 0; step < steps; step += pulse) {
      const beat = beats.indexOf(step % barSteps);
      const fifth = nearest([chordAt(chords, step)[2]], CHORD_FLOOR + 7, 1);
      add(step, (step / pulse) % 2 ? nearest(SCALE, fifth + 1, 1) : fifth, 'tremolo', 1);
      if (beat >= 0) add(step, 0, 'clock', beat % 2 ? 0.7 : 1);
      if (beat >= 0 && (beat % 2 === 0 || pulse < 1)) {
        add(step, 0, 'heart', 1);
        add(step + pulse, 0, 'heart', 0.7);
      }
    }
    return strokes;
  });
}
