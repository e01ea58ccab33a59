import { hasComponent } from 'bitecs';
import { isTied } from '../../rules/piece';
import { damage, holding } from '../levels';
import { PIECE } from '../pieces';
import type { System } from '../system';
import { inCellOrder } from '../taffies';
import { emit } from '../world';

export const untie: System = {
  about: 'Frees each marked taffy that is tangled, which saves it from being cleared.',
  reads: ['Serial', 'Position', ...PIECE],
  writes: ['Tangled', 'Matched', 'Blasted'],
  emits: ['untie'],
  runsIn: holding(isTied),
  run(world) {
    const { Matched, Blasted, Tangled } = world.components;
    const taffies = inCellOrder(world, Matched, Blasted)
      .filter((taffy) => hasComponent(world, taffy, Tangled))
      .map((taffy) => damage(world, taffy));

    if (taffies.length > 0) emit(world, { type: 'untie', taffies });
    return 'done';
  },
};
