import type { Entity } from '../../ecs/component';
import { Not, Or, query } from '../../ecs/query';
import { sortByCell } from '../../game/board';
import { drawFrom } from '../../game/chance';
import {
  Blasted,
  BreaksBesideGroup,
  Clearable,
  HitPoints,
  Kind,
  Matched,
  Position,
  Special,
  Spent,
} from '../../game/components';
import { fire, isLive, strike } from '../../game/firing';
import { pieceAt } from '../../game/pieces';
import { Wanted } from '../../game/resources';
import type { GameSystem, GameWorld } from '../../game/world';
import { Carrying, Flock, Gull, GullStream } from './part';
import { bestTargets } from './targets';

declare module '../../game/events' {
  interface Events {
    /** The gull `source` hits the one piece in `taffies`. What it `carries` fires there next. */
    fly: { source: PieceAt; carries?: PieceAt; taffies: PieceAt[] };
  }
}

export const fly: GameSystem<'done' | 'flew'> = {
  about: 'Sends each gull that has been hit to the cell where one more hit does most.',
  query: query(Gull, Clearable, Or(Matched, Blasted), Not(Spent)),
  reads: [Position, Kind, Special, HitPoints, BreaksBesideGroup, Carrying, Wanted],
  writes: [Blasted, Spent, Flock, GullStream],
  emits: ['fly', 'blast'],
  run(world, gulls) {
    for (const gull of sortByCell(world, gulls)) {
      while (!world.has(gull, Spent)) {
        // What a gull sets off fires before the next one chooses, so that none flies to a lost cause.
        if (takeOff(world, gull).some((victim) => isLive(world, victim))) return 'flew';
      }
    }
    return 'done';
  },
};

/** One flight, and all that it hits. */
function takeOff(world: GameWorld, gull: Entity): Entity[] {
  const { occupants } = world.board;
  const waiting = world.has(gull, Flock) ? world.get(gull, Flock.size) - 1 : 0;
  if (waiting > 0) world.set(gull, Flock.size, waiting);
  const targets = bestTargets(world);
  if (waiting <= 0 || targets.length === 0) world.add(gull, Spent);
  if (targets.length === 0) return [];

  const target = targets[drawFrom(world, GullStream, targets.length)];
  const cargo = world.has(gull, Carrying) && occupants[world.get(gull, Carrying.cell)];
  strike(world, occupants[target], target);
  world.events?.push({
    type: 'fly',
    source: pieceAt(world, gull),
    ...(cargo && { carries: pieceAt(world, cargo) }),
    taffies: [pieceAt(world, occupants[target])],
  });
  return [occupants[target], ...(cargo ? fire(world, cargo, target) : [])];
}
