import type { InstrumentName } from './instruments';

/** A melody and its chords, bar for bar. */
export interface Strain {
  readonly melody: string;
  readonly chords: string;
}

/** An instrument, and how loudly it plays. */
export type Voice = readonly [instrument: InstrumentName, level: number];

/**
 * A voice with a pattern of a bar or more, which goes round and follows the chords. Its signs:
 * `x` the chord or a drum's stroke, `o` the same but softly, `1` to `6` the chord's notes from
 * below, and for the bass `R` the root, `F` the fifth and `O` the root's octave.
 */
export type Part = readonly [...Voice, pattern: string];

/** A step is an eighth note. */
export interface Piece {
  readonly name: string;
  /** The steps in each beat of a bar: `[3, 3]` is 6/8. */
  readonly metre: readonly number[];
  /** Steps a minute. */
  readonly pace: number;
  /** How late every second step comes, as a share of a step. */
  readonly swing?: number;
  readonly a: Strain;
  readonly b: Strain;
  /** These two take turns with the melody. */
  readonly lead: Voice;
  readonly second: Voice;
  readonly harmony: readonly Part[];
  readonly bass: readonly Part[];
  readonly drums: readonly Part[];
  /** Joins in where the piece is at its fullest. */
  readonly colour: readonly Part[];
}
