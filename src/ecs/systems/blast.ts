import { addComponent, hasComponent, query } from 'bitecs';
import { fireSpecials } from '../../rules/blasts';
import { makeCell } from '../../rules/notation';
import { PIECE } from '../pieces';
import type { System } from '../system';
import { describeTaffy, getCell, inCellOrder, readGrid, taffiesByCell } from '../taffies';
import { emit } from '../world';

export const blast: System = {
  about: 'Fires each marked special, and each special that those hit.',
  reads: ['Serial', 'Position', ...PIECE, 'Matched', 'Spent'],
  writes: ['Blasted'],
  emits: ['blast'],
  run(world) {
    const { Matched, Blasted, Special, Spent } = world.components;
    const marked = inCellOrder(world, Matched, Blasted);
    if (!marked.some((taffy) => hasComponent(world, taffy, Special))) return 'done';

    const hit = marked.map((taffy) => getCell(world, taffy));
    const spent = Array.from(query(world, [Spent]), (taffy) => getCell(world, taffy));
    const taffies = taffiesByCell(world);
    for (const { cell, area, victims } of fireSpecials(readGrid(world), hit, spent)) {
      for (const victim of victims) {
        addComponent(world, taffies[victim], Blasted);
        Blasted.fromCell[taffies[victim]] = cell;
      }
      emit(world, {
        type: 'blast',
        source: describeTaffy(world, taffies[cell]),
        area: area.map((reached) => makeCell(world.setup.rules, reached)),
        taffies: victims.map((victim) => describeTaffy(world, taffies[victim])),
      });
    }
    return 'done';
  },
};
