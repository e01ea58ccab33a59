import { expect, test } from 'vitest';
import { readSettings } from '../../src/storage/settings';

test.each([
  [{}, 0.7],
  [{ volume: 0 }, 0],
  [{ volume: 0.4 }, 0.4],
  [{ volume: 0, musicVolume: 0.5 }, 0.5],
  [{ volume: 1, musicVolume: 0 }, 0],
  [{ musicVolume: 'loud' }, 0.7],
])('settings stored as %j give the music a volume of %d', (stored, volume) => {
  expect(readSettings(stored).musicVolume).toBe(volume);
});
