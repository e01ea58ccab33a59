import { component } from '../../ecs/component';
import { cellOf } from '../../game/board';
import { Special } from '../../game/components';
import { cellsAround, crossThrough } from '../../game/grid';
import type { Mechanic } from '../../game/mechanic';
import { type Part, variant } from '../../game/parts';
import { Striped } from '../striped/rules';

export const Wrapped = component('Wrapped', 'It clears the cells around it.');

export const WRAPPER: Part = {
  role: 'mark',
  component: Wrapped,
  signs: { 1: '+' },
  name: () => 'wrapped',
  adds: [Special],
};

/** Made by runs that cross, it clears three by three. */
export const wrapped: Mechanic<'wrapped'> = {
  name: 'wrapped',
  version: 1,
  part: WRAPPER,
  events: {},
  special: {
    noun: 'a wrapped taffy',
    worth: 180,
    madeBy: ({ kind, crossings }) =>
      crossings.length > 0 ? { kind, variants: [variant(WRAPPER)] } : null,
    area: (world, taffy) => cellsAround(world.board, cellOf(world, taffy), 1, 1),
    combos: [
      {
        name: 'striped-wrapped',
        of: [Striped, Wrapped],
        worth: 720,
        plan: ({ board }, spent, centre) => ({
          centre,
          spent,
          area: crossThrough(board, centre, 1),
        }),
      },
      {
        name: 'wrapped-wrapped',
        of: [Wrapped, Wrapped],
        worth: 440,
        plan: ({ board }, spent, centre) => ({
          centre,
          spent,
          area: cellsAround(board, centre, 2, 2),
        }),
      },
    ],
  },
};
