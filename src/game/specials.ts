import type { Entity } from '../ecs/component';
import { Clearable, HitPoints, Special } from './components';
import type { Combo } from './mechanic';
import type { Ruleset } from './ruleset';
import type { GameWorld } from './world';

// What all specials have in common. What each one does is in its folder.

export function specialOf(world: GameWorld, special: Entity): Ruleset['specials'][number] {
  for (const each of world.ruleset.specials) {
    if (world.has(special, each.part.component)) return each;
  }
  throw new Error(`Entity ${special} is none of this game's specials`);
}

export const fitsInOrder = (world: GameWorld, { of }: Combo, a: Entity, b: Entity): boolean =>
  world.has(a, of[0]) && world.has(b, of[1]);

/** The combo that two pieces would make if they were swapped. */
export function comboOf(world: GameWorld, a: Entity, b: Entity): Combo | null {
  if (!world.has(a, Special) && !world.has(b, Special)) return null;
  for (const combo of world.ruleset.combos) {
    if (fitsInOrder(world, combo, a, b) || fitsInOrder(world, combo, b, a)) return combo;
  }
  return null;
}

/** Whether a blast over it does anything to it. */
export const isHittable = (world: GameWorld, entity: Entity): boolean =>
  world.has(entity, Clearable) || world.has(entity, HitPoints);

/** A taffy that a hit would clear, and that is no special. */
export const isPlain = (world: GameWorld, entity: Entity): boolean =>
  world.has(entity, Clearable) && !world.has(entity, Special);
