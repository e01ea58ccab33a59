import { MAX_SEED_LENGTH } from '../../record/schema';
import { CLASSIC_TARGETS, type Mode } from '../../rules/modes';
import { quote, Refusal } from '../../rules/refusal';

/** The game that an address asks for. What it leaves open may be anything. */
export interface Wish {
  readonly mode: Mode;
  readonly seed?: string;
  readonly target?: number | null;
}

export function parseWish(mode: Mode, query: URLSearchParams): Wish {
  const seed = query.get('seed')?.trim().normalize() || undefined;
  if (seed && seed.length > MAX_SEED_LENGTH) {
    throw new Refusal(`the seed is longer than ${MAX_SEED_LENGTH} characters`);
  }
  const text = query.get('target')?.trim().toLowerCase();
  if (!text || mode !== 'classic') return { mode, seed };
  const target = CLASSIC_TARGETS.find((choice) => String(choice ?? 'none') === text);
  if (target === undefined)
    throw new Refusal(`the target must be 2000, 5000 or none, not ${quote(text)}`);
  return { mode, seed, target };
}

export function makePlayLink({ mode, seed, target }: Wish): string {
  const query = new URLSearchParams();
  if (seed !== undefined) query.set('seed', seed);
  if (mode === 'classic' && target !== undefined && CLASSIC_TARGETS.includes(target)) {
    query.set('target', String(target ?? 'none'));
  }
  return `#/play/${mode}${String(query) && `?${query}`}`;
}
