import { Not, Or, query } from '../../ecs/query';
import { cellOf, sortByCell } from '../board';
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
import { fire, isLive } from '../firing';
import type { GameSystem } from '../world';

export const blast: GameSystem = {
  about: 'Fires each special that has been hit, and each special that those hit.',
  query: query(Special, Clearable, Or(Matched, Blasted), Not(Spent)),
  reads: [Position, Kind, HitPoints],
  writes: [Blasted, Spent],
  emits: ['blast'],
  run(world, specials) {
    // The loop also visits the specials that it appends.
    for (const special of sortByCell(world, specials)) {
      for (const victim of fire(world, special, cellOf(world, special))) {
        if (isLive(world, victim)) specials.push(victim);
      }
    }
    return 'done';
  },
};
