import { query } from '../ecs/query';
import { cellOf } from './board';
import { wantedOf } from './goals';
import type { Cell } from './grid';
import type { GameWorld } from './world';

/** Where the pieces stand that an open goal wants, and any whose time has run out. */
export function cellsLeft(world: GameWorld): Cell[] {
  const pieces = world.ruleset.mechanics.flatMap(({ part, goal, special, deadline }) => {
    if (!part || special) return [];
    const isWanted = goal && wantedOf(world, goal) > 0;
    return world
      .select(query(part.component))
      .filter((piece) => isWanted || deadline?.(world, piece) === 0);
  });
  return [...new Set(pieces.map((piece) => cellOf(world, piece)))];
}
