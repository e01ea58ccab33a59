import type { Entity } from '../ecs/component';
import { makeCell } from './cell-names';
import { Blasted, Clearable, Matched, Special, Spent } from './components';
import type { Cell } from './grid';
import { pieceAt, piecesAt } from './pieces';
import { isHittable, specialOf } from './specials';
import type { GameWorld } from './world';

/** Whether a hit would do anything to it that this wave has not done already. */
export const isUnhit = (world: GameWorld, entity: Entity): boolean =>
  !world.has(entity, Matched) && !world.has(entity, Blasted) && isHittable(world, entity);

/** A special that fires when it is hit. One that something holds is only freed. */
export const isLive = (world: GameWorld, entity: Entity): boolean =>
  world.has(entity, Special) && world.has(entity, Clearable);

export function strike(world: GameWorld, victim: Entity, from: Cell): void {
  world.add(victim, Blasted);
  world.set(victim, Blasted.fromCell, from);
}

/** Fires a special on a cell, if it has an area, and returns what it is the first to hit. */
export function fire(world: GameWorld, special: Entity, from: Cell): Entity[] {
  const { board } = world;
  const area = specialOf(world, special).rule.area?.(world, special, from);
  if (!area) return [];
  world.add(special, Spent);
  const victims: Entity[] = [];
  for (const cell of area) {
    const victim = board.occupants[cell];
    if (!isUnhit(world, victim)) continue;
    strike(world, victim, from);
    victims.push(victim);
  }
  world.events?.push({
    type: 'blast',
    source: { ...pieceAt(world, special), cell: makeCell(board, from) },
    area: area.map((cell) => makeCell(board, cell)),
    taffies: piecesAt(world, victims),
  });
  return victims;
}
