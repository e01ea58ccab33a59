import type { Entity } from '../ecs/component';
import { removePiece, sortByCell } from './board';
import { HitPoints } from './components';
import type { Damage } from './events';
import { EMPTY } from './grid';
import { pieceAt, pieceOf, piecesAt } from './pieces';
import type { GameWorld } from './world';

/** Takes one hit point, and with the last one the piece. */
export function wearDown(world: GameWorld, entity: Entity): void {
  const left = world.get(entity, HitPoints.left) - 1;
  if (left > 0) world.set(entity, HitPoints.left, left);
  else removePiece(world, entity);
}

/** What `wearDown` is about to do to each, for an event. A piece of several hits has a sign for each. */
export const reportDamage = (world: GameWorld, entities: readonly Entity[]): Damage[] =>
  entities.map((entity) => {
    const part = world.ruleset.parts.find(({ component }) => world.has(entity, component));
    const leaves = part?.signs[world.get(entity, HitPoints.left) - 1] ?? EMPTY;
    return { ...pieceAt(world, entity), leaves };
  });

/** Puts the entities in cell order, changes each, and tells what that left of it. In a bot's world it tells nothing. */
export function changeEach(
  world: GameWorld,
  entities: Entity[],
  change: (entity: Entity) => void,
): Damage[] {
  sortByCell(world, entities);
  const before = world.events ? piecesAt(world, entities) : [];
  for (const entity of entities) change(entity);
  return before.map((piece, index) => ({ ...piece, leaves: pieceOf(world, entities[index]) }));
}
