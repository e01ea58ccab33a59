import type { BitecsWorld } from './bitecs-world';
import type { Entity } from './component';
import type { Resource } from './resource';
import type { Schema } from './world';

// bitecs's own serializer is heavy and renumbers entities. This one keeps their numbers, and even
// the order in which free ones will be used again.

/** A world frozen between any two systems. It lives in memory only and is never saved. */
export interface Snapshot {
  readonly schema: Schema;
  readonly resources: readonly unknown[];
  /** For each component of the schema: how many entities have it, then each with its fields. */
  readonly packed: Int32Array;
  readonly entityCount: number;
  /** The numbers that wait to be used again, the next one first. */
  readonly free: readonly Entity[];
}

export type Fields = Readonly<Record<string, number>>;

/** An entity in a form for reading. */
export interface EntityData {
  readonly id: Entity;
  /** By their names. */
  readonly components: Record<string, Fields | undefined>;
}

export function takeSnapshot(world: BitecsWorld): Snapshot {
  const { dense, aliveCount } = world.entityIndex;
  const { entities } = world;
  const numbers: number[] = [];
  for (const component of world.schema.components) {
    const { fields } = component;
    const countAt = numbers.push(0) - 1;
    for (const entity of entities) {
      if (!world.has(entity, component)) continue;
      numbers[countAt]++;
      numbers.push(entity);
      for (let n = 0; n < fields.length; n++) numbers.push(world.get(entity, fields[n]));
    }
  }
  return {
    schema: world.schema,
    resources: world.resources.slice(),
    packed: new Int32Array(numbers),
    entityCount: aliveCount,
    free: dense.slice(aliveCount),
  };
}

/** Fills an empty world, so that it goes on exactly as the snapshot's would have. */
export function restoreSnapshot(world: BitecsWorld, snapshot: Snapshot): void {
  const { schema, resources, packed, entityCount, free } = snapshot;
  Object.assign(world.resources, resources);
  for (let count = entityCount + free.length; count > 0; count--) world.create();
  for (const entity of free.toReversed()) world.destroy(entity);
  let at = 0;
  for (const component of schema.components) {
    for (let count = packed[at++]; count > 0; count--) {
      const entity = packed[at++];
      world.add(entity, component);
      for (const field of component.fields) world.set(entity, field, packed[at++]);
    }
  }
}

export const resourceIn = <Value>({ resources }: Snapshot, { id }: Resource<Value>): Value =>
  resources[id] as Value;

/** In the order of their numbers. */
export function entitiesOf({ schema, packed }: Snapshot): EntityData[] {
  const entities: EntityData[] = [];
  let at = 0;
  for (const { name, fields } of schema.components) {
    for (let count = packed[at++]; count > 0; count--) {
      const id = packed[at++];
      entities[id] ??= { id, components: {} };
      entities[id].components[name] = Object.fromEntries(
        fields.map((field) => [field.name, packed[at++]]),
      );
    }
  }
  return entities.filter(Boolean);
}
