import { hasComponent, removeEntity } from 'bitecs';
import { makeCell } from '../../rules/notation';
import { KINDS } from '../../rules/piece';
import { collect } from '../levels';
import { PIECE } from '../pieces';
import type { System } from '../system';
import { describeTaffy, inCellOrder } from '../taffies';
import { emit } from '../world';

export const clear: System = {
  about: 'Removes every marked taffy, leaving gaps.',
  reads: PIECE,
  writes: ['Serial', 'Position', 'Kind', 'Special', 'Matched', 'Blasted', 'Spent'],
  emits: ['clear', 'collect'],
  run(world) {
    const { Matched, Blasted } = world.components;
    const marked = inCellOrder(world, Matched, Blasted);

    const taffies = marked.map((taffy) => {
      const described = describeTaffy(world, taffy);
      const craft = hasComponent(world, taffy, Matched) && world.state.crafts[Matched.group[taffy]];
      return craft ? { ...described, into: makeCell(world.setup.rules, craft.cell) } : described;
    });
    for (const taffy of marked) removeEntity(world, taffy);

    emit(world, { type: 'clear', taffies });
    for (const { colour, letter } of world.state.quest ? KINDS : []) {
      collect(
        world,
        colour,
        taffies.filter(({ piece }) => piece.startsWith(letter)),
      );
    }
    return 'done';
  },
};
