import { addComponent, addEntity, hasComponent, removeEntity } from 'bitecs';
import { copyQuest } from '../rules/quest';
import type { Setup } from '../rules/setup';
import { COMPONENT_NAMES, type ComponentName, fieldsOf, type Store } from './components';
import { LEVEL_COMPONENTS } from './pieces';
import { createEmptyWorld, type GameState, type World } from './world';

/** A world frozen between any two systems. It lives in memory only and is never saved. */
export interface Snapshot {
  readonly state: GameState;
  /** For each entity: its id, a bit for each component that it has, then those components' fields. */
  readonly entities: Int32Array;
  /** The ids that wait to be used again, the next one first. */
  readonly freeIds: readonly number[];
}

export interface EntityData {
  readonly id: number;
  readonly components: Partial<Record<ComponentName, Record<string, number>>>;
}

// Streams and the quest are the only parts of the state that are changed in place.
const copyState = (state: GameState): GameState => ({
  ...state,
  columnStreams: state.columnStreams.map((stream) => ({ ...stream })),
  shuffleStream: { ...state.shuffleStream },
  ...(state.quest && {
    quest: copyQuest(state.quest),
    levelStreams: structuredClone(state.levelStreams),
  }),
});

export function takeSnapshot(world: World): Snapshot {
  const { dense, aliveCount, maxId } = world.entityIndex;
  const freeIds = dense.slice(aliveCount);
  const inUse = COMPONENT_NAMES.map((name, bit) => ({ name, bit })).filter(
    ({ name }) => world.setup.level || !LEVEL_COMPONENTS.includes(name),
  );
  const numbers: number[] = [];
  for (let id = 1; id <= maxId; id++) {
    if (freeIds.includes(id)) continue;
    const maskAt = numbers.push(id, 0) - 1;
    for (const { name, bit } of inUse) {
      const store: Store = world.components[name];
      if (!hasComponent(world, id, store)) continue;
      numbers[maskAt] |= 1 << bit;
      for (const field of fieldsOf(name)) numbers.push(store[field][id]);
    }
  }
  return { state: copyState(world.state), entities: Int32Array.from(numbers), freeIds };
}

/** The snapshot's entities in a form for reading, in the order of their ids. */
export function entitiesOf({ entities: numbers }: Snapshot): EntityData[] {
  const entities: EntityData[] = [];
  for (let at = 0; at < numbers.length; ) {
    const entity: EntityData = { id: numbers[at++], components: {} };
    const mask = numbers[at++];
    COMPONENT_NAMES.forEach((name, bit) => {
      if (!(mask & (1 << bit))) return;
      const values: Record<string, number> = {};
      for (const field of fieldsOf(name)) values[field] = numbers[at++];
      entity.components[name] = values;
    });
    entities.push(entity);
  }
  return entities;
}

/** A new world that goes on exactly as the snapshot's would have, down to its entity ids. */
export function restoreWorld(setup: Setup, snapshot: Snapshot): World {
  const world = createEmptyWorld(setup, copyState(snapshot.state));
  const entities = entitiesOf(snapshot);
  for (let count = entities.length + snapshot.freeIds.length; count > 0; count--) addEntity(world);
  for (const id of snapshot.freeIds.toReversed()) removeEntity(world, id);

  for (const { id, components } of entities) {
    for (const name of COMPONENT_NAMES) {
      const values = components[name];
      if (!values) continue;
      const store: Store = world.components[name];
      addComponent(world, id, store);
      for (const field of fieldsOf(name)) store[field][id] = values[field];
    }
  }
  return world;
}
