import { describe, expect, test } from 'vitest';
import { INSTRUMENTS } from '../../src/audio/music/instruments';
import { barsOf, chordAt, readChords, readMelody } from '../../src/audio/music/notation';
import { PIECES, pieceFor } from '../../src/audio/music/pieces';
import { nextBeat, scoreOf, tensionOf } from '../../src/audio/music/score';
import { note } from '../../src/audio/notes';
import { TONES } from '../../src/audio/sounds';
import { STRETCH_NAMES } from '../../src/ui/levels/stretches';

const WHITE_KEYS = [0, 2, 4, 5, 7, 9, 11];
const barSteps = ({ metre }) => metre.reduce((sum, steps) => sum + steps);
const pitched = ({ notes }) => notes.filter(({ instrument }) => !INSTRUMENTS[instrument].isDrum);

/** Two rounds of a piece, with each bar as the text of its notes. */
function barsPlayed(piece) {
  const { notes, seconds } = scoreOf(piece);
  const length = (barSteps(piece) * 60) / piece.pace;
  const bars = Array.from({ length: Math.round(seconds / length) }, () => '');
  for (const { time, instrument, pitch } of notes) {
    const bar = Math.floor(time / length + 1e-6);
    bars[bar] += `${Math.round(1000 * (time - bar * length))} ${instrument} ${pitch},`;
  }
  return { bars: [...bars, ...bars], length };
}

describe.each(PIECES)('$name', (piece) => {
  test('has full bars, and a chord for each', () => {
    const { a, b, harmony, bass, drums, colour } = piece;
    const patterns = [...harmony, ...bass, ...drums, ...colour].map(([, , pattern]) => pattern);
    const bars = [a.melody, b.melody, ...patterns].flatMap(barsOf);
    expect(bars.filter((bar) => bar.length !== barSteps(piece))).toEqual([]);
    for (const { melody, chords } of [a, b]) {
      expect(barsOf(chords)).toHaveLength(barsOf(melody).length);
    }
  });

  test('keeps to the key of the sound effects, even when tense', () => {
    const notes = [scoreOf(piece), tensionOf(piece)].flatMap(pitched);
    expect(notes.filter(({ pitch }) => !WHITE_KEYS.includes(pitch % 12))).toEqual([]);
    expect(notes.filter(({ length, level }) => !(length > 0 && level > 0))).toEqual([]);
    expect(tensionOf(piece).seconds).toBe(scoreOf(piece).seconds);
  });

  test('can be sung, and dwells on no note that rubs against its chord', () => {
    const pitches = readMelody(`${piece.a.melody} | ${piece.b.melody}`).map(({ value }) => value);
    expect(Math.max(...pitches) - Math.min(...pitches)).toBeLessThanOrEqual(20);
    for (const strain of [piece.a, piece.b]) {
      const chords = readChords(strain.chords, barSteps(piece));
      const rubs = readMelody(strain.melody).filter(({ step, steps, value }) => {
        const chord = chordAt(chords, step);
        return steps > 2 && !chord.includes(value % 12) && chord.includes((value - 1) % 12);
      });
      expect(rubs).toEqual([]);
    }
  });

  test('lasts over a minute, and plays no eight bars again within one', () => {
    expect(scoreOf(piece).seconds).toBeGreaterThan(60);
    const { bars, length } = barsPlayed(piece);
    const phrases = bars.slice(7).map((_, bar) => bars.slice(bar, bar + 8).join('|'));
    const gaps = phrases.map((phrase, bar) => (phrases.indexOf(phrase, bar + 1) - bar) * length);
    expect(Math.min(...gaps.filter((gap) => gap > 0))).toBeGreaterThan(60);
  });
});

test('each stretch and mood has its own piece, and tension does not change it', () => {
  const cues = [
    ...STRETCH_NAMES.map((_, stretch) => ({ mood: 'seaside', stretch })),
    { mood: 'calm' },
    { mood: 'drive' },
  ];
  expect(cues.map(pieceFor)).toEqual(PIECES);
  expect(cues.map((cue) => pieceFor({ ...cue, isTense: true }))).toEqual(PIECES);
  expect(pieceFor({ mood: 'seaside' })).toBe(PIECES[0]);
});

test('any two pieces differ in their rhythm, harmony, pace and band', () => {
  const traits = [
    ({ a }) => readMelody(a.melody).map(({ step, steps }) => [step, steps]),
    ({ a, b }) => [a.chords, b.chords],
    ({ pace }) => pace,
    ({ lead, second }) => [lead[0], second[0]],
  ];
  for (const trait of traits) {
    expect(new Set(PIECES.map((piece) => JSON.stringify(trait(piece)))).size).toBe(PIECES.length);
  }
});

test('a change of piece waits for a beat, however uneven the metre', () => {
  const piece = { metre: [2, 2, 3], pace: 60 };
  expect([-1, 0.1, 2, 4.1, 7.5].map((time) => nextBeat(piece, time))).toEqual([0, 2, 2, 7, 9]);
});

test('the sound effects play white keys', () => {
  const tones = Object.values(TONES).flatMap((tones) => [0, 1, 4].flatMap(tones));
  const semitones = tones
    .filter(({ wave }) => wave !== 'noise')
    .flatMap(({ pitch, to = pitch }) => [pitch, to])
    .map((hertz) => Number((12 * Math.log2(hertz / note(-25))).toFixed(2)));
  expect(semitones.filter((semitone) => !WHITE_KEYS.includes(semitone % 12))).toEqual([]);
});
