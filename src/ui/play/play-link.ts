import type { Level } from '../../game/level';
import { CLASSIC_TARGETS, type Mode } from '../../game/modes';
import { MAX_SEED_LENGTH } from '../../replay/formats/schema';
import { LEVEL_COUNT } from '../../storage/progress/level-progress';
import { REFUSE_ADDRESS } from '../refusals';

/** The game that an address asks for. What it leaves open may be anything. */
export interface GameRequest {
  readonly mode: Mode;
  readonly seed?: string;
  readonly target?: number | null;
  readonly level?: Level | null;
}

export function parseRequest(mode: Mode, query: URLSearchParams): GameRequest {
  const seed = query.get('seed')?.trim().normalize() || undefined;
  if (seed && seed.length > MAX_SEED_LENGTH) {
    throw REFUSE_ADDRESS.seedTooLong({ most: MAX_SEED_LENGTH });
  }
  const text = query.get('target')?.trim().toLowerCase();
  if (!text || mode !== 'classic') return { mode, seed };
  const target = CLASSIC_TARGETS.find((choice) => String(choice ?? 'none') === text);
  if (target === undefined) throw REFUSE_ADDRESS.notATarget({ text });
  return { mode, seed, target };
}

export function makePlayLink({
  mode,
  seed,
  target,
  level,
}: Omit<GameRequest, 'level'> & { level?: Pick<Level, 'number'> | null }): string {
  const query = new URLSearchParams();
  if (seed !== undefined) query.set('seed', seed);
  if (mode === 'classic' && target !== undefined && CLASSIC_TARGETS.includes(target)) {
    query.set('target', String(target ?? 'none'));
  }
  // The screen of a level that is not on the Boardwalk fills in its code, once it has the game.
  const isOnBoardwalk = level?.number && level.number <= LEVEL_COUNT;
  const path = !level ? `play/${mode}` : isOnBoardwalk ? `levels/${level.number}` : 'level/';
  return `#/${path}${String(query) && `?${query}`}`;
}
