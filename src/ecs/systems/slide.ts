import { isBlocker } from '../../rules/elements';
import { planSlides } from '../../rules/falls';
import { makeCell } from '../../rules/notation';
import { isTied } from '../../rules/piece';
import { holding } from '../levels';
import { PIECE } from '../pieces';
import type { System } from '../system';
import { readGrid, setCell, taffiesByCell } from '../taffies';
import { emit } from '../world';

export const slide: System<'done' | 'moved'> = {
  about: 'Slides taffies diagonally down into the gaps that nothing can fall straight into.',
  reads: ['Serial', ...PIECE],
  writes: ['Position'],
  emits: ['slide'],
  runsIn: holding((piece) => isBlocker(piece) || isTied(piece)),
  run(world) {
    const grid = readGrid(world);
    const byCell = taffiesByCell(world);
    const taffies = planSlides(grid).map(({ from, to }) => {
      setCell(world, byCell[from], to);
      const taffy = world.components.Serial.value[byCell[from]];
      return { taffy, from: makeCell(grid, from), to: makeCell(grid, to) };
    });
    if (taffies.length === 0) return 'done';

    emit(world, { type: 'slide', taffies });
    return 'moved';
  },
};
