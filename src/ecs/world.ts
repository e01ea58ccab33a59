import { type Component, definedSoFar, type Entity, type Field } from './component';
import type { Query } from './query';
import { type Resource, resourcesDefined } from './resource';

/** All that a world can hold. */
export interface Schema {
  readonly components: readonly Component[];
  readonly resources: readonly Resource[];
}

/**
 * Entities, their components, and resources: all that a system sees. The data lies here, and a
 * subclass, the store, knows which entities exist and which components each has.
 */
export abstract class World {
  /** An array for each field, indexed by entity. They lie end to end, to be copied in one go. */
  protected readonly values: Int32Array;
  /** By their ids. */
  readonly resources: unknown[];

  /** Every entity's number stays below `capacity`. */
  constructor(
    readonly schema: Schema,
    readonly capacity: number,
  ) {
    this.values = new Int32Array(definedSoFar.fields * capacity);
    this.resources = Array(resourcesDefined()).fill(null);
    for (const { id, initial } of schema.resources) this.resources[id] = initial;
  }

  abstract create(): Entity;
  abstract destroy(entity: Entity): void;

  /** A component's fields hold leftovers until they are set. */
  abstract add(entity: Entity, component: Component): void;
  abstract remove(entity: Entity, component: Component): void;
  /** False for `NO_ENTITY`. */
  abstract has(entity: Entity, component: Component): boolean;

  /** A new list, in the order of the entities' numbers. */
  abstract select(query: Query): Entity[];

  get(entity: Entity, field: Field): number {
    return this.values[field.slot * this.capacity + entity];
  }

  set(entity: Entity, field: Field, value: number): void {
    this.values[field.slot * this.capacity + entity] = value;
  }

  read<Value>(resource: Resource<Value>): Value {
    return this.resources[resource.id] as Value;
  }

  write<Value>(resource: Resource<Value>, value: NoInfer<Value>): void {
    this.resources[resource.id] = value;
  }

  protected checkRoomFor(entity: Entity): void {
    if (entity >= this.capacity) throw new Error(`The world has no room for entity ${entity}`);
  }
}

/** One of the two subclasses. */
export type Store<Kind extends World> = new (schema: Schema, capacity: number) => Kind;
