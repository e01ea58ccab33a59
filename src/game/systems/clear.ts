import type { Entity } from '../../ecs/component';
import { Or, query } from '../../ecs/query';
import { removePiece, sortByCell } from '../board';
import { makeCell } from '../cell-names';
import { Blasted, Kind, Matched, Position, Special } from '../components';
import type { PieceAt } from '../events';
import { collect } from '../goals';
import { pieceAt } from '../pieces';
import { Groups, Wanted } from '../resources';
import type { GameSystem, GameWorld } from '../world';

export const clear: GameSystem = {
  about: 'Removes every taffy that is still marked, leaving gaps.',
  query: query(Or(Matched, Blasted)),
  reads: [Position, Kind, Special, Groups],
  writes: [Wanted],
  destroys: true,
  emits: ['clear', 'collect'],
  run(world, marked) {
    sortByCell(world, marked);
    world.events?.push({
      type: 'clear',
      taffies: marked.map((taffy) => report(world, taffy)),
    });
    collect(world, marked);
    for (const taffy of marked) removePiece(world, taffy);
    return 'done';
  },
};

function report(world: GameWorld, taffy: Entity): PieceAt & { into?: string } {
  const craft =
    world.has(taffy, Matched) && world.read(Groups)[world.get(taffy, Matched.group)].craft;
  const piece = pieceAt(world, taffy);
  return craft ? Object.assign(piece, { into: makeCell(world.board, craft.cell) }) : piece;
}
