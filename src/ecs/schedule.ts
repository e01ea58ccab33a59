import type { GameEvent } from './events';
import type { System } from './system';
import { blast } from './systems/blast';
import { clear } from './systems/clear';
import { combo } from './systems/combo';
import { craft } from './systems/craft';
import { gravity } from './systems/gravity';
import { input } from './systems/input';
import { land } from './systems/land';
import { match } from './systems/match';
import { outcome } from './systems/outcome';
import { score } from './systems/score';
import { shuffle } from './systems/shuffle';
import { spawn } from './systems/spawn';
import type { GameState, World } from './world';

export const SYSTEMS = {
  input,
  combo,
  match,
  blast,
  score,
  clear,
  craft,
  gravity,
  spawn,
  land,
  outcome,
  shuffle,
};

export type SystemName = keyof typeof SYSTEMS;
export const SYSTEM_NAMES = Object.keys(SYSTEMS) as SystemName[];

type Exits<S> = S extends System<infer Outcome> ? Record<Outcome, GameState['phase']> : never;

/** What runs after each system, for each way in which it can turn out. */
export const SCHEDULE: { readonly [Name in SystemName]: Exits<(typeof SYSTEMS)[Name]> } = {
  input: { swap: 'match', combo: 'combo' },
  combo: { done: 'blast' },
  match: { groups: 'blast', none: 'outcome' },
  blast: { done: 'score' },
  score: { done: 'clear' },
  clear: { done: 'craft' },
  craft: { done: 'gravity' },
  gravity: { done: 'spawn' },
  spawn: { done: 'land' },
  land: { done: 'match' },
  outcome: { done: 'waiting', stuck: 'shuffle' },
  shuffle: { done: 'waiting' },
};

/** Runs exactly one system, and returns what it reported. */
export function step(world: World): GameEvent[] {
  const { phase } = world.state;
  if (phase === 'waiting') throw new Error('The world is waiting for a move');
  const exits: Record<string, GameState['phase']> = SCHEDULE[phase];
  world.outbox = [];
  world.state.phase = exits[SYSTEMS[phase].run(world)];
  return world.outbox;
}

/** Steps until the world waits for a move. */
export function settle(world: World): GameEvent[] {
  const events: GameEvent[] = [];
  while (world.state.phase !== 'waiting') events.push(...step(world));
  return events;
}
