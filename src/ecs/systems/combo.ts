import { addComponent } from 'bitecs';
import { comboOf } from '../../rules/combos';
import { makeCell } from '../../rules/notation';
import { PIECE, setPiece } from '../pieces';
import type { System } from '../system';
import { describeTaffy, readGrid, taffiesByCell } from '../taffies';
import { emit } from '../world';

export const combo: System = {
  about: 'Sets off two swapped specials together, as wave 1.',
  reads: ['Serial', 'Position', ...PIECE],
  writes: ['Special', 'Blasted', 'Spent'],
  emits: ['combo', 'transform'],
  run(world) {
    const { state, setup } = world;
    const { Blasted, Spent } = world.components;
    if (!state.move) throw new Error('The combo system ran without a move');
    const { name, centre, cells, spent, transforms } = comboOf(readGrid(world), state.move);
    const taffies = taffiesByCell(world);
    state.wave++;

    for (const cell of spent) addComponent(world, taffies[cell], Spent);
    for (const cell of cells) {
      addComponent(world, taffies[cell], Blasted);
      Blasted.fromCell[taffies[cell]] = centre;
    }
    const hit = cells.map((cell) => describeTaffy(world, taffies[cell]));
    emit(world, { type: 'combo', name, cell: makeCell(setup.rules, centre), taffies: hit });

    if (transforms.length > 0) {
      for (const { cell, piece } of transforms) setPiece(world, taffies[cell], piece);
      const changed = transforms.map(({ cell }) => describeTaffy(world, taffies[cell]));
      emit(world, { type: 'transform', taffies: changed });
    }
    return 'done';
  },
};
