import type { Setup } from '../rules/setup';
import type { GameEvent } from './events';
import type { System } from './system';
import { blast } from './systems/blast';
import { bonus } from './systems/bonus';
import { clear } from './systems/clear';
import { combo } from './systems/combo';
import { crack } from './systems/crack';
import { craft } from './systems/craft';
import { deliver } from './systems/deliver';
import { gravity } from './systems/gravity';
import { input } from './systems/input';
import { land } from './systems/land';
import { match } from './systems/match';
import { outcome } from './systems/outcome';
import { score } from './systems/score';
import { shuffle } from './systems/shuffle';
import { slide } from './systems/slide';
import { spawn } from './systems/spawn';
import { spread } from './systems/spread';
import { untie } from './systems/untie';
import { wipe } from './systems/wipe';
import type { GameState, World } from './world';

export const SYSTEMS = {
  input,
  combo,
  match,
  blast,
  score,
  crack,
  untie,
  wipe,
  clear,
  craft,
  gravity,
  spawn,
  land,
  slide,
  deliver,
  spread,
  bonus,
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
  match: { groups: 'blast', none: 'spread' },
  blast: { done: 'score' },
  score: { done: 'crack' },
  crack: { done: 'untie' },
  untie: { done: 'wipe' },
  wipe: { done: 'clear' },
  clear: { done: 'craft' },
  craft: { done: 'gravity' },
  gravity: { done: 'spawn' },
  spawn: { done: 'land' },
  land: { done: 'slide' },
  slide: { moved: 'gravity', done: 'deliver' },
  deliver: { delivered: 'gravity', done: 'match' },
  spread: { done: 'bonus' },
  bonus: { fired: 'blast', done: 'outcome' },
  outcome: { done: 'waiting', stuck: 'shuffle' },
  shuffle: { done: 'waiting' },
};

type Phase = GameState['phase'];

const exitsOf = (name: SystemName): Record<string, Phase> => SCHEDULE[name];

/** The systems that a game has a use for. */
export const systemsOf = (setup: Setup): SystemName[] =>
  SYSTEM_NAMES.filter((name) => SYSTEMS[name].runsIn?.(setup) !== false);

/** What follows a system in a game, passing over the systems that it has no use for. */
export function successorOf(setup: Setup, name: SystemName, outcome: string): Phase {
  let next = exitsOf(name)[outcome];
  while (next !== 'waiting' && SYSTEMS[next].runsIn?.(setup) === false) next = exitsOf(next).done;
  return next;
}

/** Runs exactly one system, and returns what it reported. */
export function step(world: World): GameEvent[] {
  const { phase } = world.state;
  if (phase === 'waiting') throw new Error('The world is waiting for a move');
  world.outbox = [];
  world.state.phase = successorOf(world.setup, phase, SYSTEMS[phase].run(world));
  return world.outbox;
}

/** Steps until the world waits for a move. */
export function settle(world: World): GameEvent[] {
  const events: GameEvent[] = [];
  while (world.state.phase !== 'waiting') events.push(...step(world));
  return events;
}
