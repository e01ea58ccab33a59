import type { System } from '../ecs/system';
import type { World } from '../ecs/world';
import type { BoardIndex } from './board';
import type { EventType, GameEvent } from './events';
import type { Goal } from './goals';
import type { Level } from './level';
import type { Rules } from './modes';
import type { Ruleset } from './ruleset';

interface GameContext {
  // These four never change during a game, and none of them holds the seed.
  readonly rules: Rules;
  readonly level: Level | null;
  readonly goals: readonly Goal[];
  readonly ruleset: Ruleset;

  readonly board: BoardIndex;
  /**
   * Where the running system reports what it does. It is null in a bot's world, and there
   * `world.events?.push(...)` does not even build its event.
   */
  events: GameEvent[] | null;
}

/** The world of one game, on either store. */
export type GameWorld<Store extends World = World> = Store & GameContext;

export interface GameSystem<Outcome extends string = 'done'> extends System<GameWorld, Outcome> {
  readonly emits?: readonly EventType[];
  /** The games that have a use for it. A mechanic's systems need not say: they come and go with it. */
  runsIn?(game: Pick<Ruleset, 'parts' | 'isLevel' | 'isPuzzle' | 'mechanics'>): boolean;
}
