import { type Component, definedSoFar, type Entity } from './component';
import type { Query } from './query';
import { World } from './world';

/**
 * The store for looking ahead. A search copies a world for every move that it tries, and bitecs takes
 * a hundred microseconds to rebuild one. Here a component is a bit for each entity, so a world is
 * two typed arrays, and copying it takes a fraction of one microsecond.
 */
export class SearchWorld extends World {
  /** How many 32-bit words it takes to give each entity a bit. */
  private readonly words = (this.capacity + 31) >> 5;
  /** Where the bits of the entities that exist begin, after those of each component. */
  private readonly alive = definedSoFar.components * this.words;
  private readonly bits = new Int32Array(this.alive + this.words);

  /** `source` must have the same capacity. */
  copy(source: SearchWorld): void {
    this.bits.set(source.bits);
    this.values.set(source.values);
    const { resources } = this;
    for (let id = 0; id < resources.length; id++) resources[id] = source.resources[id];
  }

  create(): Entity {
    const { bits, alive, words } = this;
    let entity = this.capacity;
    for (let word = 0; word < words; word++) {
      // The first bit of all would be `NO_ENTITY`.
      const free = ~bits[alive + word] & (word === 0 ? ~1 : ~0);
      if (free === 0) continue;
      bits[alive + word] |= free & -free;
      entity = word * 32 + lowestBit(free);
      break;
    }
    this.checkRoomFor(entity);
    return entity;
  }

  destroy(entity: Entity): void {
    const { bits, words } = this;
    for (let at = entity >> 5; at < bits.length; at += words) bits[at] &= ~(1 << entity);
  }

  // A shift counts only the low five bits of its distance, so `1 << entity` is the bit in its word.

  add(entity: Entity, component: Component): void {
    this.bits[component.id * this.words + (entity >> 5)] |= 1 << entity;
  }

  remove(entity: Entity, component: Component): void {
    this.bits[component.id * this.words + (entity >> 5)] &= ~(1 << entity);
  }

  has(entity: Entity, component: Component): boolean {
    return (this.bits[component.id * this.words + (entity >> 5)] & (1 << entity)) !== 0;
  }

  select({ all, any, none }: Query): Entity[] {
    const { bits, alive, words } = this;
    const entities: Entity[] = [];
    for (let word = 0; word < words; word++) {
      let found = any.length === 0 ? bits[alive + word] : 0;
      for (let n = 0; n < any.length; n++) found |= bits[any[n].id * words + word];
      for (let n = 0; n < all.length; n++) found &= bits[all[n].id * words + word];
      for (let n = 0; n < none.length; n++) found &= ~bits[none[n].id * words + word];
      for (; found !== 0; found &= found - 1) entities.push(word * 32 + lowestBit(found));
    }
    return entities;
  }
}

const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);
