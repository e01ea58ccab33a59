import { component } from '../../ecs/component';
import { Special } from '../../game/components';
import { cellsAround, crossThrough } from '../../game/grid';
import type { Mechanic } from '../../game/mechanic';
import { type Part, variant } from '../../game/parts';
import { settingOff } from '../../game/special-goals';
import { Striped } from '../striped/rules';
import { t } from './messages/rules';

export const Wrapped = component('Wrapped', 'It clears the cells around it.');

export const WRAPPER: Part = {
  role: 'mark',
  component: Wrapped,
  signs: { 1: '+' },
  name: (_, gender) => t.piece({ gender }),
  adds: [Special],
};

/** Made by runs that cross, it clears three by three. */
export const wrapped: Mechanic<'wrapped'> = {
  name: 'wrapped',
  version: 1,
  part: WRAPPER,
  events: {},
  ...settingOff({ name: 'wrapped', noun: t.goal }, Wrapped, { phrase: t.counts, cost: 600 }),
  special: {
    phrase: t.makes,
    worth: 180,
    madeBy: ({ kind, crossings }) =>
      crossings.length > 0 ? { kind, variants: [variant(WRAPPER)] } : null,
    area: ({ board }, _, from) => cellsAround(board, from, 1, 1),
    combos: [
      {
        name: 'striped-wrapped',
        announce: t.withStriped,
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
        announce: t.withWrapped,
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
