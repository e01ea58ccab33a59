import { chime, note, run } from './notes';
import { Synth, type Tone, type Tune } from './synth';

/** A sound that a mechanic brings. The game's own are known by their names alone. */
export interface Sound {
  readonly name: string;
  /** `pitch` lifts it by so many steps of the scale. */
  readonly tones: (pitch: number) => Tone[];
  /** How a phone vibrates with it, in milliseconds. */
  readonly buzz?: number | number[];
}

export const TONES = {
  select: () => [{ pitch: note(5), to: note(7), length: 0.09, level: 0.16 }],
  swap: () => [
    { pitch: note(0), to: note(4), length: 0.16, level: 0.14, wave: 'triangle' },
    { pitch: 900, to: 2400, length: 0.14, level: 0.07, wave: 'noise' },
  ],
  refuse: () => [
    { pitch: note(-1), to: note(-2), length: 0.13, level: 0.22, wave: 'triangle' },
    { pitch: note(-3), delay: 0.12, length: 0.18, level: 0.22, wave: 'triangle' },
  ],
  pop: (pitch: number) => [
    { pitch: note(2), to: note(8), length: 0.07, level: 0.2 },
    ...run(
      [5, 7].map((step) => step + pitch),
      0.05,
    ),
    { pitch: 5200, length: 0.12, level: 0.05, wave: 'noise' },
  ],
  land: (pitch: number) => [{ pitch: note(-3 + pitch), to: note(-6), length: 0.08, level: 0.1 }],
  craft: () => run([8, 10, 12, 13], 0.045, 0.13),
  boom: () => [
    { pitch: note(-5), to: note(-15), length: 0.5, level: 0.6 },
    { pitch: 900, to: 120, length: 0.45, level: 0.35, wave: 'noise' },
  ],
  combo: () => [
    { pitch: note(-5), to: note(10), length: 0.42, level: 0.22, wave: 'triangle' },
    ...[0, 3, 7].flatMap((step) => chime(step, 0.3, 0.16, 0.9)),
  ],
  shuffle: () => run([3, 8, 4, 9, 2, 7, 5, 10], 0.075, 0.1, 0.2),
  tick: () => chime(13, 0, 0.06, 0.12),
  goal: () => run([10, 12, 15], 0.06, 0.15, 0.6),
  undo: () => [{ pitch: note(8), to: note(0), length: 0.24, level: 0.13, wave: 'triangle' }],
  hint: () => run([8, 10], 0.1, 0.12),
  star: (pitch: number) => [
    ...chime(8 + pitch * 2, 0, 0.22, 0.8),
    ...chime(3 + pitch * 2, 0, 0.1, 0.8),
  ],
  win: () => run([0, 2, 3, 5, 7, 8, 10], 0.08, 0.18, 0.9),
  lose: () => run([4, 2, 1, -1], 0.17, 0.16, 0.6),
} satisfies Record<string, Sound['tones']>;

export type SoundName = keyof typeof TONES;

const BUZZES: Partial<Record<SoundName, number | number[]>> = {
  pop: 10,
  refuse: [12, 50, 12],
  craft: 18,
  boom: 55,
  win: [25, 60, 25, 60, 60],
};

/** The same sound sooner than this after itself would only be louder, not clearer. */
export const REPEAT_MS = 35;

const HIGHEST_LIFT = 9;

const synth = new Synth();
const lastPlayed = new Map<string, number>();
let vibrates = false;
let rumble: ((buzz: number | number[]) => void) | undefined;

/** Gives each vibration to a gamepad too. */
export function alsoVibrate(pad: typeof rumble): void {
  rumble = pad;
}

export function configureSound(volume: number, vibration: boolean, hasMusic: boolean): void {
  synth.volume = volume;
  synth.hasMusic = hasMusic;
  vibrates = vibration;
}

export const soundOf = (sound: Sound | SoundName): Sound =>
  typeof sound === 'string' ? { name: sound, tones: TONES[sound], buzz: BUZZES[sound] } : sound;

export function tuneOf(sound: Sound | SoundName, pitch: number): Tune {
  const lift = Math.min(pitch, HIGHEST_LIFT);
  const { name, tones } = soundOf(sound);
  return { name: `${name} ${lift}`, tones: () => tones(lift) };
}

/** Gets the game's sounds and `more` ready, at the pitches that most moves use. It takes a gesture first. */
export function rehearseSounds(more: readonly Sound[]): void {
  const plain = [...(Object.keys(TONES) as SoundName[]), ...more].map((sound) => tuneOf(sound, 0));
  const lifted = [1, 2, 3].flatMap((lift) => [tuneOf('land', lift), tuneOf('pop', lift)]);
  void synth.rehearse([...plain, ...lifted]);
}

/** To be called within each gesture, which is when a browser lets sound start. Gives the output, if there is one. */
export function wakeSound(more: () => readonly Sound[]): AudioContext | undefined {
  // The first is mostly on the title, where the wait for the sound hardware goes unnoticed.
  if (synth.wake() === 'opened') rehearseSounds(more());
  return synth.context;
}

export function playSound(sound: Sound | SoundName, pitch = 0): void {
  const { name, buzz } = soundOf(sound);
  const now = performance.now();
  if (document.hidden || now - (lastPlayed.get(name) ?? -REPEAT_MS) < REPEAT_MS) return;
  lastPlayed.set(name, now);
  synth.play(tuneOf(sound, pitch));
  if (!buzz || !vibrates) return;
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(buzz);
  rumble?.(buzz);
}
