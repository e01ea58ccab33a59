import { createEntityIndex, createWorld } from 'bitecs';
import type { Move } from '../rules/grid';
import type { Ending } from '../rules/outcome';
import type { LevelStreams, Quest } from '../rules/quest';
import type { Stream } from '../rules/random';
import type { Setup } from '../rules/setup';
import type { Placement } from '../rules/specials';
import { type Components, createComponents } from './components';
import type { GameEvent } from './events';
import type { SystemName } from './schedule';

/** Everything about a game that belongs to no single taffy. Plain values only. */
export interface GameState {
  /** The system that runs next, or `waiting` between moves. */
  phase: SystemName | 'waiting';
  /** The move being played. */
  move: Move | null;
  /** Counts from 1 within a move. */
  wave: number;
  moves: number;
  score: number;
  ending: Ending | null;
  /** For each group of this wave, the special that it will leave behind. */
  crafts: readonly (Placement | null)[];
  nextSerial: number;
  columnStreams: Stream[];
  shuffleStream: Stream;
  /** Only in a level. */
  quest?: Quest;
  levelStreams: LevelStreams;
}

export interface World {
  readonly setup: Setup;
  readonly components: Components;
  readonly state: GameState;
  /** The events of the system that is running; the schedule takes them away after each step. */
  outbox: GameEvent[];
  /** bitecs's list of ids, held here so that a snapshot can hand out the same ids again. */
  readonly entityIndex: ReturnType<typeof createEntityIndex>;
}

export function createEmptyWorld(setup: Setup, state: GameState): World {
  const entityIndex = createEntityIndex();
  const world: World = { setup, components: createComponents(), state, outbox: [], entityIndex };
  return createWorld<World>(entityIndex, world);
}

export function emit(world: World, event: GameEvent): void {
  world.outbox.push(event);
}
