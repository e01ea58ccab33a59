import * as bitecs from 'bitecs';
import { type Component, definedSoFar, type Entity } from './component';
import type { Query } from './query';
import { sortNumbers } from './sort';
import { type Schema, World } from './world';

/** bitecs's arrays grow on demand, and reading past the end of an array is slow. */
function pad(array: number[], length: number): void {
  for (let index = 0; index < length; index++) array[index] ??= 0;
}

/** The store of every game, replay and inspection. */
export class BitecsWorld extends World {
  /** Held here, so that a snapshot can hand out the same numbers again. */
  readonly entityIndex = bitecs.createEntityIndex();
  private readonly ecs = bitecs.createWorld<bitecs.InternalWorld>(this.entityIndex);

  // bitecs would look a component up in a map, and a query by a string, on every call. These keep
  // what it would find, by the component's id: its flag, the masks that hold it, and its query.
  private readonly flags = new Int32Array(definedSoFar.components);
  private readonly masks: number[][];
  private readonly queries: bitecs.Query[] = [];

  constructor(schema: Schema, capacity: number) {
    super(schema, capacity);
    const { entityMasks } = this.ecs[bitecs.$internal];
    this.masks = Array.from(this.flags, () => entityMasks[0]);
    for (const { id, key } of schema.components) {
      const { bitflag, generationId } = bitecs.registerComponent(this.ecs, key);
      this.flags[id] = bitflag;
      this.masks[id] = entityMasks[generationId];
    }
    for (const masks of entityMasks) pad(masks, capacity);
  }

  /** All that exist, in the order of their numbers. */
  get entities(): Entity[] {
    const { sparse, aliveCount, maxId } = this.entityIndex;
    const entities: Entity[] = [];
    for (let entity = 1; entity <= maxId; entity++) {
      if (sparse[entity] < aliveCount) entities.push(entity);
    }
    return entities;
  }

  create(): Entity {
    const entity = bitecs.addEntity(this.ecs);
    this.checkRoomFor(entity);
    return entity;
  }

  destroy(entity: Entity): void {
    bitecs.removeEntity(this.ecs, entity);
  }

  add(entity: Entity, component: Component): void {
    bitecs.addComponent(this.ecs, entity, component.key);
  }

  remove(entity: Entity, component: Component): void {
    bitecs.removeComponent(this.ecs, entity, component.key);
  }

  has(entity: Entity, { id }: Component): boolean {
    return (this.masks[id][entity] & this.flags[id]) !== 0;
  }

  /**
   * bitecs checks a query again at every change to any of its components, and most taffies come and go
   * without ever being selected. So it is asked for the first term only, and the others are tested.
   */
  select(query: Query): Entity[] {
    const { all, any } = query;
    bitecs.commitRemovals(this.ecs);
    const selected: Entity[] = [];
    for (const first of all.length > 0 ? [all[0]] : any) {
      for (const entity of this.entitiesWith(first)) {
        if (this.fits(entity, query) && !selected.includes(entity)) selected.push(entity);
      }
    }
    // The order of bitecs's own lists depends on the world's history.
    return sortNumbers(selected);
  }

  private fits(entity: Entity, { all, any, none }: Query): boolean {
    for (const component of all) if (!this.has(entity, component)) return false;
    for (const component of none) if (this.has(entity, component)) return false;
    for (const component of any) if (this.has(entity, component)) return true;
    return any.length === 0;
  }

  private entitiesWith({ id, key }: Component): readonly Entity[] {
    if (!this.queries[id]) {
      this.queries[id] = bitecs.registerQuery(this.ecs, [key]);
      pad(this.queries[id].sparse, this.capacity);
    }
    return this.queries[id].dense as Entity[];
  }
}
