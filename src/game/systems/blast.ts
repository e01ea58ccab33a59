import type { Entity } from '../../ecs/component';
import { Not, Or, query } from '../../ecs/query';
import { cellOf, sortByCell } from '../board';
import { makeCell } from '../cell-names';
import {
  Blasted,
  Clearable,
  HitPoints,
  Kind,
  Matched,
  Position,
  Special,
  Spent,
} from '../components';
import { pieceAt, piecesAt } from '../pieces';
import { isHittable, specialOf } from '../specials';
import type { GameSystem } from '../world';

export const blast: GameSystem = {
  about: 'Fires each special that has been hit, and each special that those hit.',
  query: query(Special, Clearable, Or(Matched, Blasted), Not(Spent)),
  reads: [Position, Kind, HitPoints],
  writes: [Blasted],
  emits: ['blast'],
  run(world, specials) {
    const { board } = world;
    // The loop also visits the specials that it appends.
    for (const special of sortByCell(world, specials)) {
      const area = specialOf(world, special).rule.area(world, special);
      const victims: Entity[] = [];
      for (const cell of area) {
        const victim = board.occupants[cell];
        const isHit = world.has(victim, Matched) || world.has(victim, Blasted);
        if (isHit || !isHittable(world, victim)) continue;
        world.add(victim, Blasted);
        world.set(victim, Blasted.fromCell, cellOf(world, special));
        victims.push(victim);
        if (world.has(victim, Special) && world.has(victim, Clearable)) specials.push(victim);
      }
      world.events?.push({
        type: 'blast',
        source: pieceAt(world, special),
        area: area.map((cell) => makeCell(board, cell)),
        taffies: piecesAt(world, victims),
      });
    }
    return 'done';
  },
};
