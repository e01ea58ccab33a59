import type { Action, Swap } from '../game/actions';
import { openStream } from '../game/random';
import { Result } from '../game/resources';
import { type Setup, seedWorld } from '../game/setup';
import { BOTS } from './bots';
import { BotGame } from './look-ahead';

const PLAYOUTS = 24;
/** A position is worth going back to if the greedy bot wins this share of its games from there. */
export const FAIR_CHANCE = 1 / 3;

/** A move that had a better one. */
export interface Fault {
  /** How many moves came before it. */
  readonly index: number;
  readonly best: Swap;
  readonly loss: number;
}

export interface LostLevel {
  readonly setup: Setup;
  readonly moves: readonly Action[];
  /** In the order of the game; at least one. */
  readonly faults: readonly Fault[];
}

/** The share of imagined futures in which the better move, and greedy play after it, wins the level. */
export function chanceAfter({ setup, moves }: LostLevel, { index, best }: Fault): number {
  const refill = setup.refill.map(() => []);
  let wins = 0;
  for (let playout = 0; playout < PLAYOUTS; playout++) {
    const game = new BotGame(setup);
    for (const move of moves.slice(0, index)) game.play(move);
    const seed = `imagined ${playout}`;
    seedWorld(game.world, { ...setup, seed, refill });
    const chance = openStream(seed, 'bot');
    game.play(best);
    while (!game.world.read(Result)) game.play(BOTS.greedy(game.position, chance));
    if (game.world.read(Result)?.status === 'won') wins++;
  }
  return wins / PLAYOUTS;
}

/** The costliest fault that still had a fair chance. Failing that, the one with the best, and then the earliest. */
export function turningPoint(game: LostLevel): Fault {
  let hope = { fault: game.faults[0], chance: 0 };
  for (const fault of [...game.faults].sort((a, b) => b.loss - a.loss)) {
    const chance = chanceAfter(game, fault);
    if (chance >= FAIR_CHANCE) return fault;
    if (chance > hope.chance) hope = { fault, chance };
  }
  return hope.fault;
}
