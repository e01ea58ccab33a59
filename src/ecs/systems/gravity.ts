import { addComponent } from 'bitecs';
import { planFalls } from '../../rules/falls';
import { rowOf } from '../../rules/grid';
import { makeCell } from '../../rules/notation';
import { PIECE } from '../pieces';
import type { System } from '../system';
import { readGrid, taffiesByCell } from '../taffies';
import { emit } from '../world';

export const gravity: System = {
  about: 'Sets every taffy above a gap falling, and works out where it will land.',
  reads: ['Serial', 'Position', ...PIECE],
  writes: ['Falling'],
  emits: ['fall'],
  run(world) {
    const { Falling, Serial } = world.components;
    const grid = readGrid(world);
    const byCell = taffiesByCell(world);

    const taffies = planFalls(grid).map(({ from, to }) => {
      const taffy = byCell[from];
      addComponent(world, taffy, Falling);
      Falling.toRow[taffy] = rowOf(grid, to);
      return { taffy: Serial.value[taffy], from: makeCell(grid, from), to: makeCell(grid, to) };
    });

    if (taffies.length > 0) emit(world, { type: 'fall', taffies });
    return 'done';
  },
};
