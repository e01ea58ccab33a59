import { convey } from '../mechanics/belt/rules';
import { encore, hammer, slip, stir } from '../mechanics/booster/systems';
import { admit, deliver } from '../mechanics/cherry/systems';
import { time } from '../mechanics/countdown/rules';
import { spread } from '../mechanics/fudge/rules';
import { burn, defuse } from '../mechanics/fuse/systems';
import { fly } from '../mechanics/gull/fly';
import { make } from '../mechanics/machine/rules';
import { pump } from '../mechanics/pipe/rules';
import { wipe } from '../mechanics/syrup/rules';
import { untie } from '../mechanics/tangle/rules';
import type { Action } from './actions';
import { blast } from './systems/blast';
import { bonus } from './systems/bonus';
import { clear } from './systems/clear';
import { combo } from './systems/combo';
import { crack } from './systems/crack';
import { craft } from './systems/craft';
import { gravity } from './systems/gravity';
import { input } from './systems/input';
import { land } from './systems/land';
import { match } from './systems/match';
import { outcome } from './systems/outcome';
import { score } from './systems/score';
import { shuffle } from './systems/shuffle';
import { slide } from './systems/slide';
import { spawn } from './systems/spawn';
import type { GameSystem } from './world';

export const SYSTEMS = {
  input,
  combo,
  match,
  blast,
  fly,
  score,
  crack,
  untie,
  wipe,
  defuse,
  clear,
  craft,
  gravity,
  admit,
  spawn,
  make,
  land,
  pump,
  slide,
  deliver,
  convey,
  spread,
  burn,
  bonus,
  time,
  outcome,
  shuffle,
  hammer,
  slip,
  stir,
  encore,
};

export type SystemName = keyof typeof SYSTEMS;

type Exits<S> = S extends GameSystem<infer Outcome> ? Record<Outcome, SystemName | null> : never;

/**
 * What runs after each system, for each way in which it can turn out; after null the game waits for
 * the player. This order is part of the file format. A game passes over the systems that it has no
 * use for, as if they were `done`.
 */
export const ORDER: { readonly [Name in SystemName]: Exits<(typeof SYSTEMS)[Name]> } = {
  input: { swap: 'match', combo: 'combo' },
  combo: { done: 'blast' },

  // A wave.
  match: { groups: 'blast', none: 'convey' },
  blast: { done: 'fly' },
  fly: { flew: 'blast', done: 'score' },
  score: { done: 'crack' },
  crack: { done: 'untie' },
  untie: { done: 'wipe' },
  wipe: { done: 'defuse' },
  defuse: { done: 'clear' },
  clear: { done: 'craft' },
  craft: { done: 'gravity' },
  gravity: { done: 'admit' },
  admit: { done: 'spawn' },
  spawn: { done: 'make' },
  make: { done: 'land' },
  land: { done: 'pump' },
  pump: { moved: 'gravity', done: 'slide' },
  slide: { moved: 'gravity', done: 'deliver' },
  deliver: { delivered: 'gravity', done: 'match' },

  // The end of a move.
  convey: { moved: 'gravity', done: 'spread' },
  spread: { done: 'burn' },
  burn: { done: 'bonus' },
  bonus: { fired: 'blast', done: 'time' },
  time: { fired: 'blast', done: 'outcome' },
  outcome: { done: null, stuck: 'shuffle' },
  shuffle: { done: null },

  // The other actions.
  hammer: { done: 'blast' },
  slip: { done: 'gravity' },
  stir: { done: 'outcome' },
  encore: { done: 'outcome' },
};

/** The system that takes up each type of action. */
export const FIRST_SYSTEM: Record<Action['type'], SystemName> = {
  swap: 'input',
  hammer: 'hammer',
  slip: 'slip',
  stir: 'stir',
  encore: 'encore',
  time: 'time',
};
