import { reshuffle } from '../../rules/deal';
import { makeCell, makePiece } from '../../rules/notation';
import type { System } from '../system';
import { readGrid, setCell, setPiece, taffiesByCell } from '../taffies';
import { emit } from '../world';

export const shuffle: System = {
  about: 'Rearranges a board that offers no move.',
  reads: ['Serial', 'Special'],
  writes: ['Position', 'Kind'],
  emits: ['shuffle'],
  run(world) {
    const { setup, state, components } = world;
    const byCell = taffiesByCell(world);
    const { grid, sources } = reshuffle(readGrid(world), setup.rules, state.shuffleStream);

    const taffies = sources.map((source, cell) => {
      const taffy = byCell[source];
      setCell(world, taffy, cell);
      setPiece(world, taffy, grid.pieces[cell]);
      return {
        taffy: components.Serial.value[taffy],
        from: makeCell(grid, source),
        to: makeCell(grid, cell),
        piece: makePiece(grid.pieces[cell]),
      };
    });

    emit(world, { type: 'shuffle', taffies });
    return 'done';
  },
};
