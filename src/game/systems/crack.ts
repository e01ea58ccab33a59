import { query } from '../../ecs/query';
import { sortByCell } from '../board';
import { Blasted, BreaksBesideGroup, HitPoints, Kind, Position, Special } from '../components';
import { reportDamage, wearDown } from '../damage';
import { collect } from '../goals';
import { neighboursOf } from '../grid';
import { Groups, Wanted } from '../resources';
import type { GameSystem } from '../world';

export const crack: GameSystem = {
  about: 'Gives one hit to each blocker that is under a blast or beside a group.',
  query: query(BreaksBesideGroup, Blasted),
  reads: [Position, Kind, Groups, Special],
  writes: [HitPoints, Blasted, Wanted],
  destroys: true,
  emits: ['crack', 'collect'],
  runsIn: ({ parts }) => parts.some(({ adds }) => adds?.includes(BreaksBesideGroup)),
  run(world, hit) {
    const { board } = world;
    for (const blocker of hit) world.remove(blocker, Blasted);
    for (const group of world.read(Groups)) {
      for (const cell of group.cells) {
        for (const beside of neighboursOf(board, cell)) {
          const other = board.occupants[beside];
          if (world.has(other, BreaksBesideGroup) && !hit.includes(other)) hit.push(other);
        }
      }
    }
    if (hit.length === 0) return 'done';

    sortByCell(world, hit);
    world.events?.push({ type: 'crack', taffies: reportDamage(world, hit) });
    collect(
      world,
      hit.filter((blocker) => world.get(blocker, HitPoints.left) === 1),
    );
    for (const blocker of hit) wearDown(world, blocker);
    return 'done';
  },
};
