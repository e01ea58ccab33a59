/** One oscillator or hiss, with its envelope. Times are in seconds. */
export interface Layer {
  readonly level: number;
  /** The strengths of its harmonics. Without any it is a hiss. */
  readonly harmonics?: readonly number[];
  /** Its pitch, as a multiple of the note's. */
  readonly ratio?: number;
  readonly attack: number;
  /** How slowly it sinks to `sustain`, which is a share of its level. */
  readonly decay: number;
  readonly sustain?: number;
  /** How slowly it dies once the note is over. Without this it rings on. */
  readonly release?: number;
  /** In cents, on long notes. */
  readonly vibrato?: number;
}

export interface Instrument {
  readonly layers: readonly Layer[];
  /** From -1, left, to 1. */
  readonly pan?: number;
  readonly isDrum?: boolean;
  /** A drum's pitch, or the middle of its hiss. */
  readonly hertz?: number;
}

const SINE = [1];

const blown = (level: number, harmonics: number[], attack: number, vibrato = 0): Layer => ({
  level,
  harmonics,
  attack,
  decay: 0.3,
  sustain: 0.7,
  release: 0.04,
  vibrato,
});

const struck = (
  level: number,
  harmonics: number[],
  decay: number,
  more?: Partial<Layer>,
): Layer => ({
  level,
  harmonics,
  attack: 0.005,
  decay,
  ...more,
});

const skin = (hertz: number, level: number, decay: number, pan = 0): Instrument => ({
  isDrum: true,
  hertz,
  pan,
  layers: [struck(level, [1, 0.25, 0.08], decay)],
});

const hiss = (hertz: number, pan: number, layer: Layer): Instrument => ({
  isDrum: true,
  hertz,
  pan,
  layers: [layer],
});

const BAND = {
  flute: { layers: [blown(0.6, [1, 0.28, 0.12, 0.03], 0.035, 14)], pan: -0.1 },
  whistle: { layers: [{ ...blown(0.42, [1, 0.06, 0.03], 0.025, 16), ratio: 2 }], pan: 0.2 },
  clarinet: { layers: [blown(0.58, [1, 0.04, 0.4, 0.05, 0.14, 0.02, 0.04], 0.03, 7)], pan: -0.1 },
  horn: { layers: [blown(0.58, [1, 0.55, 0.28, 0.12, 0.05, 0.02], 0.045, 8)], pan: -0.15 },
  cornet: { layers: [blown(0.45, [1, 0.7, 0.45, 0.24, 0.11, 0.05], 0.025, 12)], pan: 0.1 },
  // Two reeds, tuned a little apart.
  squeezebox: {
    layers: [0.998, 1.003].map((ratio, reed) => ({
      ...blown(reed ? 0.22 : 0.45, [1, 0.55, 0.45, 0.2, 0.18, 0.08, 0.05], 0.025),
      ratio,
    })),
    pan: -0.15,
  },
  organ: { layers: [{ ...blown(0.45, [1, 0.6, 0.16, 0.25, 0, 0.06], 0.015, 18), sustain: 0.85 }] },
  strings: {
    layers: [
      { ...blown(0.42, [1, 0.5, 0.3, 0.16, 0.1, 0.05], 0.4, 6), sustain: 0.9, release: 0.16 },
    ],
    pan: -0.35,
  },

  musicBox: {
    layers: [
      struck(0.56, SINE, 0.4, { ratio: 2, release: 0.22 }),
      struck(0.1, SINE, 0.07, { ratio: 6 }),
    ],
    pan: 0.25,
  },
  bell: {
    layers: [
      struck(0.8, [1, 0.3], 0.7, { release: 0.35 }),
      struck(0.16, [0, 0, 1, 0.4, 0, 0.2], 0.2),
    ],
    pan: 0.2,
  },
  vibes: {
    layers: [struck(0.85, SINE, 0.85, { release: 0.2 }), struck(0.16, SINE, 0.14, { ratio: 4 })],
    pan: 0.1,
  },
  marimba: { layers: [struck(1.1, SINE, 0.19), struck(0.26, SINE, 0.04, { ratio: 4 })], pan: 0.2 },
  steelPan: {
    layers: [
      struck(0.85, SINE, 0.3, { release: 0.15 }),
      struck(0.5, [1, 0.3], 0.17, { ratio: 2.005, attack: 0.025 }),
    ],
    pan: -0.15,
  },
  twang: {
    layers: [
      struck(0.75, [1, 0.45, 0.2], 0.5, { release: 0.06, vibrato: 18 }),
      struck(0.28, [0, 0.6, 1, 0.7, 0.4, 0.25, 0.1], 0.1),
    ],
    pan: -0.1,
  },
  harp: { layers: [struck(0.7, [1, 0.3, 0.1, 0.04], 0.42, { release: 0.25 })], pan: 0.35 },
  guitar: {
    layers: [struck(0.55, [1, 0.6, 0.3, 0.16, 0.08, 0.03], 0.3, { release: 0.1 })],
    pan: 0.35,
  },
  ukulele: {
    layers: [struck(0.6, [1, 0.7, 0.4, 0.2, 0.1, 0.05], 0.15, { release: 0.06 })],
    pan: 0.35,
  },
  pizzicato: { layers: [struck(0.7, [1, 0.6, 0.35, 0.15, 0.07], 0.08)], pan: -0.35 },
  tremolo: { layers: [blown(0.4, [1, 0.6, 0.45, 0.3, 0.2, 0.12, 0.06], 0.012)], pan: -0.4 },

  // A phone's speaker plays only the harmonics of these.
  bass: {
    layers: [
      struck(0.62, [1, 0.55, 0.22, 0.09], 0.35, { attack: 0.01, sustain: 0.25, release: 0.04 }),
    ],
  },
  tuba: { layers: [blown(0.48, [1, 0.8, 0.45, 0.22, 0.1], 0.025)] },
  foghorn: { layers: [{ ...blown(0.34, [1, 0.7, 0.4, 0.15, 0.06], 0.35), release: 0.25 }] },

  kick: skin(65, 0.8, 0.055),
  heart: skin(82, 0.6, 0.05),
  tom: skin(110, 0.45, 0.05, -0.2),
  bongo: skin(294, 0.45, 0.04, -0.35),
  block: skin(880, 0.5, 0.014, -0.4),
  clock: skin(1568, 0.45, 0.012, 0.45),
  shaker: hiss(5600, -0.3, { level: 0.85, attack: 0.014, decay: 0.025 }),
  brush: hiss(2400, 0.2, { level: 1.2, attack: 0.004, decay: 0.045 }),
  surf: hiss(700, 0, { level: 0.9, attack: 1.6, decay: 1, release: 0.7 }),
} satisfies Record<string, Instrument>;

export type InstrumentName = keyof typeof BAND;

export const INSTRUMENTS: Record<InstrumentName, Instrument> = BAND;
