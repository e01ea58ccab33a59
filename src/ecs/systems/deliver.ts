import { removeEntity } from 'bitecs';
import { cherriesAtBottom } from '../../rules/cherries';
import { CHERRY } from '../../rules/elements';
import { collect } from '../levels';
import { PIECE } from '../pieces';
import type { System } from '../system';
import { describeTaffy, readGrid, taffiesByCell } from '../taffies';
import { emit } from '../world';

export const deliver: System<'done' | 'delivered'> = {
  about: 'Takes away each cherry that has reached the bottom of its column.',
  reads: PIECE,
  writes: ['Serial', 'Position', 'Cherry'],
  emits: ['deliver', 'collect'],
  runsIn: ({ level, board }) => Boolean(level?.cherries) || board.pieces.includes(CHERRY),
  run(world) {
    const byCell = taffiesByCell(world);
    const cherries = cherriesAtBottom(readGrid(world)).map((cell) => byCell[cell]);
    if (cherries.length === 0) return 'done';

    const taffies = cherries.map((cherry) => describeTaffy(world, cherry));
    for (const cherry of cherries) removeEntity(world, cherry);
    emit(world, { type: 'deliver', taffies });
    collect(world, 'cherries', taffies);
    return 'delivered';
  },
};
