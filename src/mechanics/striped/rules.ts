import { component } from '../../ecs/component';
import { Special } from '../../game/components';
import { cellsAround, crossThrough } from '../../game/grid';
import type { Mechanic } from '../../game/mechanic';
import { type Part, variant } from '../../game/parts';
import { settingOff } from '../../game/special-goals';
import { t } from './messages/rules';

export const ACROSS = 1;
export const DOWN = 2;

export const Striped = component('Striped', 'It clears its row (1) or its column (2).', [
  'direction',
]);

export const STRIPES: Part = {
  role: 'mark',
  component: Striped,
  field: Striped.direction,
  signs: { [ACROSS]: '-', [DOWN]: '|' },
  name: (direction, gender) => (direction === ACROSS ? t.across : t.down)({ gender }),
  adds: [Special],
};

/** Made by four in a line, it clears the line that crosses them. */
export const striped: Mechanic<'striped'> = {
  name: 'striped',
  version: 1,
  part: STRIPES,
  events: {},
  ...settingOff({ name: 'striped', noun: t.goal }, Striped, { phrase: t.counts, cost: 350 }),
  special: {
    phrase: t.makes,
    worth: 110,
    madeBy({ kind, longestRun, isAcross }) {
      if (longestRun < 4) return null;
      return { kind, variants: [variant(STRIPES, isAcross ? DOWN : ACROSS)] };
    },
    area(world, taffy, from) {
      const { board } = world;
      return world.get(taffy, Striped.direction) === ACROSS
        ? cellsAround(board, from, 0, board.cols)
        : cellsAround(board, from, board.rows, 0);
    },
    combos: [
      {
        name: 'striped-striped',
        announce: t.withStriped,
        of: [Striped, Striped],
        worth: 280,
        plan: ({ board }, spent, centre) => ({
          centre,
          spent,
          area: crossThrough(board, centre, 0),
        }),
      },
    ],
    bonus: [variant(STRIPES, ACROSS), variant(STRIPES, DOWN)],
  },
};
