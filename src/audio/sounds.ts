import type { Sound } from '../view/motion/animation';
import { Synth, type Tone, type Tune } from './synth';

export type SoundName = Sound | 'select' | 'refuse' | 'undo' | 'hint' | 'star' | 'win' | 'lose';

const PENTATONIC = [0, 2, 4, 7, 9];
const MIDDLE_C = 261.63;

/** The pitch of a step of the C major pentatonic scale, in which any notes sound well together. */
function note(step: number): number {
  const octave = Math.floor(step / PENTATONIC.length);
  return MIDDLE_C * 2 ** (octave + PENTATONIC[step - octave * PENTATONIC.length] / 12);
}

const chime = (step: number, delay = 0, level = 0.2, length = 0.45): Tone[] => [
  { pitch: note(step), delay, length, level },
  { pitch: note(step) * 2, delay, length: length / 2, level: level / 4 },
];

const run = (steps: number[], gap: number, level?: number, length?: number): Tone[] =>
  steps.flatMap((step, index) => chime(step, index * gap, level, length));

/** `pitch` lifts a sound by so many steps of the scale. */
export const SOUNDS: Record<SoundName, (pitch: number) => Tone[]> = {
  select: () => [{ pitch: note(5), to: note(7), length: 0.09, level: 0.16 }],
  swap: () => [
    { pitch: note(0), to: note(4), length: 0.16, level: 0.14, wave: 'triangle' },
    { pitch: 900, to: 2400, length: 0.14, level: 0.07, wave: 'noise' },
  ],
  refuse: () => [
    { pitch: note(-1), to: note(-2), length: 0.13, level: 0.22, wave: 'triangle' },
    { pitch: note(-3), delay: 0.12, length: 0.18, level: 0.22, wave: 'triangle' },
  ],
  pop: (pitch) => [
    { pitch: note(2), to: note(8), length: 0.07, level: 0.2 },
    ...run(
      [5, 7].map((step) => step + pitch),
      0.05,
    ),
    { pitch: 5200, length: 0.12, level: 0.05, wave: 'noise' },
  ],
  land: (pitch) => [{ pitch: note(-3 + pitch), to: note(-6), length: 0.08, level: 0.1 }],
  craft: () => run([8, 10, 12, 13], 0.045, 0.13),
  beam: () => [
    { pitch: 600, to: 6000, length: 0.36, level: 0.24, wave: 'noise' },
    { pitch: note(3), to: note(13), length: 0.3, level: 0.1, wave: 'triangle' },
  ],
  boom: () => [
    { pitch: note(-5), to: note(-15), length: 0.5, level: 0.6 },
    { pitch: 900, to: 120, length: 0.45, level: 0.35, wave: 'noise' },
  ],
  arcs: () => run([5, 7, 8, 10, 12, 13, 15], 0.045, 0.1),
  combo: () => [
    { pitch: note(-5), to: note(10), length: 0.42, level: 0.22, wave: 'triangle' },
    ...[0, 3, 7].flatMap((step) => chime(step, 0.3, 0.16, 0.9)),
  ],
  shuffle: () => run([3, 8, 4, 9, 2, 7, 5, 10], 0.075, 0.1, 0.2),
  crack: () => [
    { pitch: 3200, to: 1400, length: 0.07, level: 0.5, wave: 'noise' },
    { pitch: 4600, delay: 0.05, length: 0.1, level: 0.25, wave: 'noise' },
    { pitch: note(4), to: note(-2), length: 0.06, level: 0.14, wave: 'triangle' },
  ],
  squelch: () => [
    { pitch: 700, to: 220, length: 0.18, level: 0.35, wave: 'noise' },
    { pitch: note(-2), to: note(-7), length: 0.16, level: 0.22 },
  ],
  snap: () => [
    { pitch: note(-3), to: note(7), length: 0.2, level: 0.2, wave: 'triangle' },
    { pitch: 2600, length: 0.04, level: 0.3, wave: 'noise' },
  ],
  slurp: () =>
    [0, 1, 2].map((drop) => ({
      pitch: note(1 + 2 * drop),
      to: note(7 + 2 * drop),
      delay: 0.045 * drop,
      length: 0.07,
      level: 0.11,
    })),
  cherry: () => run([5, 8, 10, 15], 0.07, 0.17, 0.6),
  gulp: () => [
    { pitch: note(0), to: note(-8), length: 0.26, level: 0.3 },
    { pitch: note(-8), to: note(-3), delay: 0.24, length: 0.12, level: 0.26 },
  ],
  tick: () => chime(13, 0, 0.06, 0.12),
  goal: () => run([10, 12, 15], 0.06, 0.15, 0.6),
  undo: () => [{ pitch: note(8), to: note(0), length: 0.24, level: 0.13, wave: 'triangle' }],
  hint: () => run([8, 10], 0.1, 0.12),
  star: (pitch) => [...chime(8 + pitch * 2, 0, 0.22, 0.8), ...chime(3 + pitch * 2, 0, 0.1, 0.8)],
  win: () => run([0, 2, 3, 5, 7, 8, 10], 0.08, 0.18, 0.9),
  lose: () => run([4, 2, 1, -1], 0.17, 0.16, 0.6),
};

/** In milliseconds. */
const BUZZES: Partial<Record<SoundName, number | number[]>> = {
  pop: 10,
  refuse: [12, 50, 12],
  craft: 18,
  beam: 28,
  boom: 55,
  arcs: 35,
  crack: 22,
  cherry: [15, 40, 15],
  win: [25, 60, 25, 60, 60],
};

/** The same sound sooner than this after itself would only be louder, not clearer. */
const REPEAT_MS = 35;

const HIGHEST_LIFT = 9;

const synth = new Synth();
const lastPlayed = new Map<SoundName, number>();
let vibrates = false;

export function configureSound(volume: number, vibration: boolean): void {
  synth.volume = volume;
  vibrates = vibration;
}

const tuneOf = (name: SoundName, lift: number): Tune => ({
  name: `${name} ${lift}`,
  tones: () => SOUNDS[name](lift),
});

/** Gets every sound ready at the pitches that most moves use. It takes a gesture first. */
export function rehearseSounds(): void {
  const plain = (Object.keys(SOUNDS) as SoundName[]).map((name) => tuneOf(name, 0));
  const lifted = [1, 2, 3].flatMap((lift) => [tuneOf('land', lift), tuneOf('pop', lift)]);
  void synth.rehearse([...plain, ...lifted]);
}

export function playSound(name: SoundName, pitch = 0): void {
  const now = performance.now();
  if (document.hidden || now - (lastPlayed.get(name) ?? -REPEAT_MS) < REPEAT_MS) return;
  lastPlayed.set(name, now);
  synth.play(tuneOf(name, Math.min(pitch, HIGHEST_LIFT)));
  const buzz = vibrates && navigator.userActivation?.hasBeenActive && BUZZES[name];
  if (buzz) navigator.vibrate?.(buzz);
}
