import { collect, damage } from '../levels';
import { PIECE } from '../pieces';
import type { System } from '../system';
import { cellsWith, getCell, inCellOrder } from '../taffies';
import { emit } from '../world';

export const wipe: System = {
  about: 'Takes one layer of syrup from under each taffy that is about to be cleared.',
  reads: [...PIECE, 'Matched', 'Blasted'],
  writes: ['Serial', 'Position', 'Syrup'],
  emits: ['wipe', 'collect'],
  runsIn: ({ board }) => Boolean(board.ground?.some(Boolean)),
  run(world) {
    const { Matched, Blasted, Syrup } = world.components;
    const marked = cellsWith(world, Matched, Blasted);
    const taffies = inCellOrder(world, Syrup)
      .filter((puddle) => marked.includes(getCell(world, puddle)))
      .map((puddle) => damage(world, puddle));

    if (taffies.length > 0) emit(world, { type: 'wipe', taffies });
    collect(world, 'syrup', taffies);
    return 'done';
  },
};
