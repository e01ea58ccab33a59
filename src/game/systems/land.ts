import { query } from '../../ecs/query';
import { moveTo, sortByCell } from '../board';
import { Falling, Kind, Position } from '../components';
import { cellAt } from '../grid';
import { serialOf } from '../pieces';
import type { GameSystem } from '../world';

export const land: GameSystem = {
  about: 'Brings every falling piece to rest on its row.',
  query: query(Falling),
  reads: [Kind],
  writes: [Position, Falling],
  emits: ['land'],
  run(world, falling) {
    if (falling.length === 0) return 'done';
    world.events?.push({
      type: 'land',
      taffies: sortByCell(world, falling).map((piece) => serialOf(world, piece)),
    });

    for (const piece of falling) {
      const row = world.get(piece, Falling.toRow);
      moveTo(world, piece, cellAt(world.board, row, world.get(piece, Position.col)));
      world.remove(piece, Falling);
    }
    return 'done';
  },
};
