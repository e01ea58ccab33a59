import type { Cue } from './cue';
import type { Piece } from './piece';

// The theme, and eleven variations on it. Strain A climbs a chord to a held note and sighs back down.
// Strain B answers with long notes that fall. notation.ts and piece.ts explain the signs.

/** The theme itself: a stroll in C major, lightly swung. */
const DAWN: Piece = {
  name: 'dawn',
  metre: [2, 2, 2, 2],
  pace: 204,
  swing: 0.24,
  a: {
    melody: `G4 C5 E5 G5 - E5 G5 - | A5 - G5 E5 - - . . | A4 C5 D5 F5 - D5 F5 - | G5 - E5 D5 - - . . |
      G4 C5 E5 G5 - E5 G5 - | A5 - C6 A5 - - G5 F5 | E5 - G5 E5 D5 - E5 D5 | C5 - - - - - . .`,
    chords: 'C | Am | Dm7 | G | C | F | C G | C',
  },
  b: {
    melody: `A5 - - - G5 - F5 - | G5 - D5 - - - E5 F5 | G5 - - - E5 - D5 - | E5 - C5 - - - A4 C5 |
      F5 - - - E5 - D5 - | E5 - G5 - A5 - - . | A5 - F5 - D5 - C5 - | D5 - - - - - . .`,
    chords: 'F | G | Em | Am | Dm | Em Am | Dm7 | Gsus G',
  },
  lead: ['flute', 1],
  second: ['musicBox', 1],
  harmony: [['ukulele', 0.5, 'x - x o - o x o']],
  bass: [['bass', 1, 'R - - . F - - . | R - - . F - R .']],
  drums: [
    ['shaker', 0.8, 'x . x o x . x o'],
    ['block', 0.5, '. . x . . . x . | . . x . . . x o'],
  ],
  colour: [['strings', 0.3, 'x - - - - - - -']],
};

/** A calypso, in threes and twos. */
const MORNING: Piece = {
  name: 'morning',
  metre: [3, 3, 2],
  pace: 240,
  a: {
    melody: `G4 C5 - E5 - G5 E5 G5 | A5 - - F5 - - C5 - | A4 D5 - F5 - A5 F5 A5 | G5 - - D5 - - B4 - |
      G4 C5 - E5 - G5 E5 G5 | A5 - - C6 - - A5 F5 | E5 G5 - E5 D5 G5 - D5 | C5 - C5 C5 - . . .`,
    chords: 'C | F | Dm | G | C | F | C G | C',
  },
  b: {
    melody: `A5 A5 - A5 - G5 F5 - | G5 - - E5 - - . . | G5 G5 - G5 - F5 D5 - | E5 - - C5 - - . . |
      F5 F5 - F5 - E5 D5 - | E5 - - G5 - - C6 - | A5 - F5 C5 - C5 A4 C5 | D5 - - G5 - . . .`,
    chords: 'F | C | G7 | Am | Dm | C | F | G',
  },
  lead: ['steelPan', 1],
  second: ['marimba', 1],
  harmony: [['ukulele', 0.55, '. x . x . x o .']],
  bass: [['bass', 1, 'R - . F - . R . | R - . R - . F .']],
  drums: [
    ['shaker', 0.8, 'x o o x o o x o'],
    ['bongo', 0.8, '. . o x . . x . | . . o x . o x x'],
  ],
  colour: [['harp', 0.4, '4 . 3 5 . 3 4 .']],
};

/** A sailors' jig in G Mixolydian. */
const NOON: Piece = {
  name: 'noon',
  metre: [3, 3],
  pace: 300,
  a: {
    melody: `D4 G4 B4 D5 - B4 | E5 - D5 B4 - G4 | C4 F4 A4 C5 - A4 | D5 - C5 A4 - F4 |
      D4 G4 B4 D5 - B4 | E5 - G5 E5 D5 C5 | B4 D5 B4 A4 C5 A4 | G4 - - G4 - .`,
    chords: 'G | Em | F | Dm | G | C | G F | G',
  },
  b: {
    melody: `E5 - E5 E5 D5 C5 | D5 - B4 G4 A4 B4 | C5 - C5 C5 B4 A4 | B4 - G4 D4 - . |
      E5 - E5 E5 F5 G5 | D5 - B4 D5 - G5 | F5 E5 D5 C5 - A4 | D5 - - - - .`,
    chords: 'C | G | F | G | C | G | F | Dm',
  },
  lead: ['squeezebox', 1],
  second: ['whistle', 0.9],
  harmony: [['guitar', 0.45, '. . o x - .']],
  bass: [['bass', 1, 'R - . F - .']],
  drums: [
    ['tom', 0.7, 'x . o x . o | x . o x o o'],
    ['shaker', 0.8, '. . . x . o'],
  ],
  colour: [['strings', 0.3, 'x - - - - -']],
};

/** A lazy bossa nova, all sevenths. */
const AFTERNOON: Piece = {
  name: 'afternoon',
  metre: [2, 2, 2, 2],
  pace: 232,
  a: {
    melody: `. G4 C5 E5 - G5 - - | A5 - - G5 - E5 - - | . A4 D5 F5 - A5 - - | G5 - - E5 - D5 - - |
      . B4 E5 G5 - B5 - - | A5 - - G5 - E5 - C5 | F5 - - E5 - D5 - B4 | C5 - - - - - . .`,
    chords: 'Cmaj7 | Am7 | Dm7 | G7 | Em7 | Am7 | Dm7 G7 | C6',
  },
  b: {
    melody: `A5 - - - - G5 - E5 | G5 - - D5 - - . . | G5 - - - - E5 - D5 | E5 - - C5 - - . . |
      F5 - - - - E5 - D5 | E5 - - G5 - B5 - - | A5 - - E5 - C5 - A4 | D5 - - - - - . .`,
    chords: 'Fmaj7 | G6 | Em7 | Am7 | Dm7 | Em7 | Fmaj7 | Gsus G7',
  },
  lead: ['vibes', 1],
  second: ['clarinet', 0.9],
  harmony: [['guitar', 0.55, 'x - . x - . x - | . . x - . x - .']],
  bass: [['bass', 1, 'R - - F F - - R']],
  drums: [
    ['shaker', 0.7, 'x o x o x o x o'],
    ['block', 0.55, 'x . . x . . x . | . . x . . x . .'],
  ],
  colour: [['strings', 0.3, 'x - - - - - - -']],
};

/** A broad song in 9/8 and F Lydian, over a harp that turns like the lamp. */
const GOLDEN_HOUR: Piece = {
  name: 'golden-hour',
  metre: [3, 3, 3],
  pace: 216,
  a: {
    melody: `C4 F4 A4 C5 - - - A4 C5 | D5 - - B4 - - G4 - . | B3 E4 G4 B4 - - - G4 B4 |
      C5 - - A4 - - E4 - . | C4 F4 A4 C5 - - - A4 C5 | D5 - - G5 - - D5 - B4 |
      C5 - - E5 - C5 B4 - G4 | A4 - - - - - - . .`,
    chords: 'F | G | Em | Am | F | G | Am Am Em | F',
  },
  b: {
    melody: `F5 - - - - - E5 - D5 | E5 - - G4 - - - C5 D5 | E5 - - - - - D5 - C5 |
      D5 - - B4 - - - G4 B4 | C5 - - - - - B4 - A4 | B4 - - D5 - - G5 - - |
      E5 - - C5 - - A4 - C5 | B4 - - - - - - . .`,
    chords: 'Dm | C | Am | G | F | G | Am | G',
  },
  lead: ['horn', 1],
  second: ['whistle', 0.8],
  harmony: [['harp', 0.6, '1 2 3 4 5 6 5 4 3']],
  bass: [['bass', 0.9, 'R - - - - - F - -']],
  drums: [['shaker', 0.6, '. . . x . o x . .']],
  colour: [
    ['strings', 0.35, 'x - - - - - - - -'],
    ['surf', 0.8, 'x - - - - - - - - | . . . . . . . . . | . . . . . . . . . | . . . . . . . . .'],
  ],
};

/** In A minor, gliding in five. */
const SUNSET: Piece = {
  name: 'sunset',
  metre: [3, 3, 2, 2],
  pace: 228,
  a: {
    melody: `E4 A4 C5 E5 - - C5 - E5 - | F5 - E5 C5 - - - - . . | D4 G4 B4 D5 - - B4 - D5 - |
      E5 - D5 B4 - - - - . . | E4 A4 C5 E5 - - C5 - E5 - | F5 - - A5 - F5 E5 - D5 - |
      E5 - D5 B4 - - G4 - B4 - | A4 - - - - - - - . .`,
    chords: 'Am | F | G | Em | Am | Dm | Em | Am',
  },
  b: {
    melody: `A5 - - - - - G5 - F5 - | G5 - - E5 - - C5 - E5 - | F5 - - - - - E5 - D5 - |
      E5 - - C5 - - A4 - C5 - | D5 - - - - - F5 - A5 - | G5 - - - - - E5 - C5 - |
      F5 - E5 C5 - - A4 - C5 - | B4 - - - - - - - . .`,
    chords: 'F | C | Dm | Am | Dm | C | F | Em',
  },
  lead: ['clarinet', 1],
  second: ['harp', 1.1],
  harmony: [['guitar', 0.75, '1 3 4 2 3 4 1 3 2 3']],
  bass: [['bass', 0.95, 'R - - - - - F - R -']],
  drums: [
    ['tom', 0.5, 'x . . o . . . . . .'],
    ['brush', 0.6, '. . . . . . x . o .'],
  ],
  colour: [['strings', 0.35, 'x - - - - - - - - -']],
};

/** A dance in 7/8 and D Dorian, which skips like a lit cracker. */
const DUSK: Piece = {
  name: 'dusk',
  metre: [2, 2, 3],
  pace: 276,
  a: {
    melody: `A4 D5 F5 . A5 F5 A5 | B5 - A5 - G5 - D5 | G4 C5 E5 . G5 E5 G5 | A5 - F5 - D5 - . |
      A4 D5 F5 . A5 F5 A5 | B5 - D6 - B5 A5 G5 | A5 - E5 - G5 E5 C5 | D5 - D5 - D5 . .`,
    chords: 'Dm | G | C | Dm | Dm | G | Am7 | Dm',
  },
  b: {
    melody: `A5 - - - A5 G5 F5 | G5 - E5 - C5 - . | G5 - - - G5 E5 D5 | E5 - C5 - A4 - . |
      F5 - - - F5 E5 F5 | G5 - B5 - D6 - B5 | C6 - G5 - E5 D5 C5 | E5 - - - - . .`,
    chords: 'F | C | G | Am | F | G | C | Am',
  },
  lead: ['marimba', 1.15],
  second: ['clarinet', 0.8],
  harmony: [['pizzicato', 0.6, '. x . x . x o']],
  bass: [['bass', 1, 'R . F . R - .']],
  drums: [
    ['bongo', 0.8, 'x . o . x o o | x . o o x . o'],
    ['shaker', 0.8, '. x . x . o x'],
  ],
  colour: [['squeezebox', 0.25, 'x - - - o - .']],
};

/** A waltz for the roundabout's organ. */
const EVENING: Piece = {
  name: 'evening',
  metre: [2, 2, 2],
  pace: 324,
  a: {
    melody: `G4 - C5 - E5 - | G5 - - - E5 G5 | A5 - - - G5 - | E5 - - - . . |
      A4 - D5 - E5 - | F5 - - - D5 F5 | G5 - - - E5 - | D5 - - - . . |
      G4 - C5 - E5 - | G5 - - - E5 G5 | A5 - - - C6 - | A5 - G5 - F5 - |
      E5 - G5 - E5 - | D5 - E5 F5 E5 D5 | C5 - E5 - G5 - | C6 - . . . .`,
    chords: 'C | C | F | C | Dm | Dm | G | G7 | C | Em | F | Dm | C | G7 | C | C',
  },
  b: {
    melody: `A5 - - - - - | A5 B5 A5 G5 F5 - | G5 - E5 - . . | . . C5 D5 E5 F5 |
      G5 - - - - - | G5 A5 G5 F5 D5 - | E5 - C5 - . . | . . A4 B4 C5 E5 |
      F5 - - - - - | F5 G5 F5 E5 D5 - | E5 - G5 - C6 - | A5 - - - - . |
      A5 - F5 - D5 - | C5 - A4 - C5 - | D5 - G5 - F5 - | D5 - B4 - . .`,
    chords: 'F | F | C | C | G | G7 | Am | Am | Dm | Dm | C | Am | Dm | F | G7 | G7',
  },
  lead: ['organ', 1],
  second: ['musicBox', 1],
  harmony: [['organ', 0.42, '. . x . x .']],
  bass: [['tuba', 1, 'R - . . . . | F - . . . .']],
  drums: [
    ['kick', 0.5, 'x . . . . .'],
    ['brush', 0.6, '. . x . x . | . . x o x .'],
  ],
  colour: [['harp', 0.4, '3 4 5 6 5 4']],
};

/** The theme upside down, slowly, in E Phrygian, with a buoy's bell and a foghorn. */
const FOG: Piece = {
  name: 'fog',
  metre: [2, 2, 2],
  pace: 108,
  a: {
    melody: `E5 B4 G4 E4 - - | F4 - A4 C5 - - | D5 A4 F4 D4 - - | E4 - G4 B4 - - |
      E5 C5 A4 E4 - - | F4 - A4 E5 - - | D5 - A4 - F4 - | E4 - - - . .`,
    chords: 'Em7 | F | Dm7 | Em7 | Am7 | F | Dm | Em',
  },
  b: {
    melody: `A5 - - - G5 E5 | G5 - D5 - - . | E5 - - - D5 C5 | E5 - B4 - - . |
      F5 - - - E5 D5 | E5 - A4 - - . | C5 - A4 - F4 - | B4 - - - . .`,
    chords: 'Am | Em7 | Fmaj7 | Cmaj7 | Dm7 | Am | F | Em',
  },
  lead: ['bell', 1],
  second: ['flute', 0.75],
  harmony: [['strings', 0.4, 'x - - - - -']],
  bass: [['foghorn', 0.9, 'R - - - . .']],
  drums: [
    ['surf', 0.9, 'x - - - . . | . . . . . .'],
    ['block', 0.3, '. . . . . . | . . . . x o'],
  ],
  colour: [['harp', 0.45, '. 3 . 5 . 4']],
};

/** The finale: a march in 12/8 for the pier's band. */
const NIGHT: Piece = {
  name: 'night',
  metre: [3, 3, 3, 3],
  pace: 330,
  a: {
    melody: `G4 - G4 C5 - E5 G5 - - - E5 G5 | A5 - - A5 - G5 E5 - - - - . |
      A4 - A4 D5 - E5 F5 - - - D5 F5 | G5 - - G5 - E5 D5 - - - - . |
      G4 - G4 C5 - E5 G5 - - - E5 G5 | A5 - - C6 - - A5 - - A5 G5 F5 |
      E5 - - G5 - E5 D5 - - D5 E5 D5 | C5 - - C5 C5 C5 C5 - - . . .`,
    chords: 'C | F C | Dm | G | C Em | F Dm | C G7 | C',
  },
  b: {
    melody: `A5 - - - - - E5 - - A5 - B5 | C6 - - A5 - - B5 - - G5 - . |
      G5 - - - - - E5 - - G5 - G5 | A5 - - E5 - - C5 - - C5 D5 E5 |
      F5 - - - - - F5 - E5 D5 - - | E5 - - G5 - - A5 - - - - . |
      A5 - - A5 G5 A5 C6 - - A5 - - | G5 - - - - - G5 G5 G5 G5 - .`,
    chords: 'Am | F G | Em | Am | Dm | Em Am | F | Gsus G',
  },
  lead: ['cornet', 1],
  second: ['bell', 0.9],
  harmony: [['horn', 0.4, '. . . x - . . . o x - .']],
  bass: [['tuba', 1, 'R - . . . . F - . . . . | R - . . . . F - . R - .']],
  drums: [
    ['kick', 0.6, 'x . . . . . x . . . . .'],
    ['brush', 0.8, '. . o x . . . . o x . . | . . o x . . o o o x . o'],
  ],
  colour: [['musicBox', 0.4, '. . . 4 5 6 . . . 6 5 4']],
};

/** The theme at half its speed and on five notes, with the sea for a drummer. */
const CALM: Piece = {
  name: 'calm',
  metre: [2, 2, 2, 2],
  pace: 128,
  a: {
    melody: `G4 - C5 - E5 - G5 - | A5 - - - E5 - - - | A4 - C5 - D5 - E5 - | D5 - - - - - . . |
      G4 - C5 - E5 - G5 - | A5 - - - C6 - A5 - | G5 - - - D5 - - - | E5 - - - - - . .`,
    chords: 'C | Am7 | Fmaj7 | Gsus | C6 | Fmaj7 | Gsus | C',
  },
  b: {
    melody: `A5 - - - - - G5 - | E5 - - - - - . . | D5 - - - - - C5 - | A4 - - - - - . . |
      C5 - - - E5 - - - | G5 - - - - - E5 - | D5 - - - A4 - C5 - | D5 - - - - - . .`,
    chords: 'Fmaj7 | Cmaj7 | Dm7 | Am7 | Fmaj7 | Em7 | Dm7 | Gsus',
  },
  lead: ['vibes', 0.9],
  second: ['flute', 0.6],
  harmony: [['harp', 0.55, '1 2 3 4 - 3 - - | 1 3 2 4 - - 3 -']],
  bass: [['bass', 0.8, 'R - - - - - - -']],
  drums: [['surf', 0.8, 'x - - - - . . . | . . . . . . . .']],
  colour: [['strings', 0.3, 'x - - - - - - -']],
};

/** Surf rock in A minor. */
const DRIVE: Piece = {
  name: 'drive',
  metre: [2, 2, 2, 2],
  pace: 304,
  a: {
    melody: `E4 A4 C5 E5 . C5 E5 . | F5 . E5 C5 - A4 C5 . | D4 G4 B4 D5 . B4 D5 . | E5 . D5 B4 - G4 B4 . |
      E4 A4 C5 E5 . C5 E5 . | F5 . A5 F5 - E5 C5 . | D5 D5 G5 D5 B4 D5 B4 G4 | A4 - . A4 A4 . . .`,
    chords: 'Am | F | G | Em | Am | F | G | Am',
  },
  b: {
    melody: `A5 - - G5 - - F5 - | G5 - - D5 - - E5 F5 | G5 - - E5 - - D5 - | E5 - - C5 - - A4 C5 |
      F5 - - E5 - - D5 - | E5 - - G5 - - E5 G5 | A5 A5 . A5 G5 . F5 . | G5 G5 . G5 D5 . B4 .`,
    chords: 'F | G | C | Am | Dm | Em | F | G',
  },
  lead: ['twang', 1.1],
  second: ['organ', 0.85],
  harmony: [
    ['pizzicato', 0.55, 'x . . x . . x .'],
    ['shaker', 0.9, 'o x o x o x o x'],
  ],
  bass: [
    ['bass', 0.7, 'R R O R R R F R'],
    ['kick', 0.6, 'x . . . x . . . | x . . . x o . .'],
  ],
  drums: [['brush', 1.1, '. . x x . . x . | . . x x . . x o']],
  colour: [['strings', 0.3, 'x - - - - - - -']],
};

const STRETCHES = [DAWN, MORNING, NOON, AFTERNOON, GOLDEN_HOUR, SUNSET, DUSK, EVENING, FOG, NIGHT];

export const PIECES: readonly Piece[] = [...STRETCHES, CALM, DRIVE];

export function pieceFor({ mood, stretch = 0 }: Cue): Piece {
  return { calm: CALM, drive: DRIVE, seaside: STRETCHES[stretch] ?? DAWN }[mood];
}
