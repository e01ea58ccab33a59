import * as v from 'valibot';
import { localValue } from './local';

const volume = v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.7);

const schema = v.object({
  /** A language's tag. Anything else, such as "auto", follows the browser. */
  language: v.fallback(v.string(), 'auto'),
  volume,
  musicVolume: volume,
  vibration: v.fallback(v.boolean(), true),
  speed: v.fallback(v.pipe(v.number(), v.minValue(0.25), v.maxValue(4)), 1),
  motion: v.fallback(v.picklist(['system', 'full', 'reduced']), 'system'),
  idleHints: v.fallback(v.boolean(), true),
  lessons: v.fallback(v.boolean(), true),
  quality: v.fallback(v.picklist(['auto', 'high', 'medium', 'low']), 'auto'),
  classicTarget: v.fallback(v.nullable(v.picklist([2000, 5000])), 2000) as v.GenericSchema<
    unknown,
    number | null
  >,
  /** The player has made a swap, and needs no more teaching. */
  taught: v.fallback(v.boolean(), false),
});

export type Settings = v.InferOutput<typeof schema>;

/** Until it is set, the music is as loud as the sounds, so a game that was muted stays silent. */
export const readSettings = (stored: Record<string, unknown>): Settings =>
  v.parse(schema, { musicVolume: stored.volume, ...stored });

export const settings = localValue('settings', readSettings);

export function changeSettings(changes: Partial<Settings>): void {
  settings.update((current) => ({ ...current, ...changes }));
}

/** Whom Tic-Tac-Toe opens with. It checks the name itself. */
export const lastOpponent = localValue('tictactoe', ({ opponent }) => ({
  opponent: typeof opponent === 'string' ? opponent : 'human',
}));
