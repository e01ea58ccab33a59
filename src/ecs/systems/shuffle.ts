import { reshuffle } from '../../rules/deal';
import { makeCell, makePiece } from '../../rules/notation';
import { NO_SHUFFLE_HELPS } from '../../rules/outcome';
import { PIECE, setPiece } from '../pieces';
import type { System } from '../system';
import { readGrid, setCell, taffiesByCell } from '../taffies';
import { emit } from '../world';

export const shuffle: System = {
  about: 'Rearranges a board that offers no move, or ends a level in which that cannot help.',
  reads: ['Serial', ...PIECE],
  writes: ['Position', 'Kind'],
  emits: ['shuffle', 'end'],
  run(world) {
    const { setup, state, components } = world;
    const byCell = taffiesByCell(world);
    const arranged = reshuffle(readGrid(world), setup.rules, state.shuffleStream);
    if (!arranged) {
      state.ending = NO_SHUFFLE_HELPS;
      emit(world, { type: 'end', ...state.ending });
      return 'done';
    }

    const { grid, cells, sources } = arranged;
    const taffies = cells.map((cell, index) => {
      const taffy = byCell[sources[index]];
      setCell(world, taffy, cell);
      setPiece(world, taffy, grid.pieces[cell]);
      return {
        taffy: components.Serial.value[taffy],
        from: makeCell(grid, sources[index]),
        to: makeCell(grid, cell),
        piece: makePiece(grid.pieces[cell]),
      };
    });

    emit(world, { type: 'shuffle', taffies });
    return 'done';
  },
};
