import { colOf, rowOf } from '../../rules/grid';
import { PIECE } from '../pieces';
import type { System } from '../system';
import { addTaffy, describeTaffy } from '../taffies';
import { emit } from '../world';

export const craft: System = {
  about: 'Places the specials that this wave’s groups have earned.',
  reads: PIECE,
  writes: ['Serial', 'Position', 'Kind', 'Special'],
  emits: ['craft'],
  run(world) {
    const { rules } = world.setup;
    const taffies = world.state.crafts
      .filter((placement) => placement !== null)
      .map(({ cell, piece }) => addTaffy(world, rowOf(rules, cell), colOf(rules, cell), piece))
      .map((taffy) => describeTaffy(world, taffy));
    world.state.crafts = [];

    if (taffies.length > 0) emit(world, { type: 'craft', taffies });
    return 'done';
  },
};
