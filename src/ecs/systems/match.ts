import { addComponent } from 'bitecs';
import { findGroups } from '../../rules/groups';
import { specialMadeBy } from '../../rules/specials';
import { PIECE } from '../pieces';
import type { System } from '../system';
import { describeTaffy, readGrid, taffiesByCell } from '../taffies';
import { emit } from '../world';

export const match: System<'groups' | 'none'> = {
  about: 'Finds every group of three or more, marks it, and starts the next wave.',
  reads: ['Serial', 'Position', ...PIECE],
  writes: ['Matched'],
  emits: ['match'],
  run(world) {
    const { state, setup } = world;
    const { Matched } = world.components;
    const grid = readGrid(world);
    const groups = findGroups(grid);
    if (groups.length === 0) return 'none';

    state.wave++;
    const swap = state.wave === 1 ? state.move : null;
    state.crafts = groups.map((group) =>
      setup.rules.specials ? specialMadeBy(grid, group, swap) : null,
    );

    const taffies = taffiesByCell(world);
    groups.forEach(({ cells }, index) => {
      for (const cell of cells) {
        addComponent(world, taffies[cell], Matched);
        Matched.group[taffies[cell]] = index;
      }
      const described = cells.map((cell) => describeTaffy(world, taffies[cell]));
      emit(world, { type: 'match', wave: state.wave, taffies: described });
    });
    return 'groups';
  },
};
