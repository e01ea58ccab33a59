import { beneath, counter, ornamented, outline, plain, type Treatment } from './lines';

export interface Section {
  readonly strain: 'a' | 'b';
  /** Only so many bars from the strain's end are played. */
  readonly lastBars?: number;
  /** The first of the two that plays is in front, and the other accompanies it. */
  readonly voices: readonly (readonly ['lead' | 'second', Treatment])[];
  readonly band: readonly ('harmony' | 'bass' | 'drums' | 'colour')[];
}

const LIGHT = ['harmony', 'bass'] as const;
const STEADY = [...LIGHT, 'drums'] as const;
const FULL = [...STEADY, 'colour'] as const;

const lead = (treatment: Treatment): ['lead', Treatment] => ['lead', treatment];
const second = (treatment: Treatment): ['second', Treatment] => ['second', treatment];

/** The course of every piece. A strain is never played twice in the same way. */
export const FORM: readonly Section[] = [
  { strain: 'b', lastBars: 2, voices: [], band: LIGHT },
  { strain: 'a', voices: [lead(plain)], band: LIGHT },
  { strain: 'a', voices: [second(plain), lead(counter)], band: STEADY },
  { strain: 'b', voices: [lead(plain)], band: FULL },
  { strain: 'a', voices: [lead(plain), second(beneath)], band: FULL },
  { strain: 'b', voices: [second(outline)], band: LIGHT },
  { strain: 'a', voices: [second(ornamented)], band: STEADY },
  { strain: 'b', voices: [second(plain), lead(counter)], band: STEADY },
  // The ear gets a rest from the melody.
  { strain: 'a', voices: [], band: FULL },
  { strain: 'b', voices: [lead(ornamented), second(counter)], band: STEADY },
  { strain: 'a', voices: [lead(ornamented), second(outline)], band: FULL },
];
