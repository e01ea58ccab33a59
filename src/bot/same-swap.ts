import { bothWays, type Move, sameMove } from '../game/grid';
import { comboOf } from '../game/specials';
import type { GameWorld } from '../game/world';

/** Whether two moves come to the same. Only a combo cares which taffy is pushed, since it goes off at the target. */
export function isSameSwap(world: GameWorld, a: Move, b: Move): boolean {
  const { occupants } = world.board;
  const ways = comboOf(world, occupants[b.from], occupants[b.to]) ? [b] : bothWays(b);
  return ways.some((way) => sameMove(a, way));
}
