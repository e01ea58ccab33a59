import { component, type Entity } from '../../ecs/component';
import { type BoardIndex, cellOf, kindOf } from '../../game/board';
import { Clearable, Kind, Loose, Special } from '../../game/components';
import { type Cell, cellsWhere, colOf, rowOf } from '../../game/grid';
import { KINDS, type TaffyKind } from '../../game/kinds';
import type { ComboPlan, Mechanic } from '../../game/mechanic';
import { type Part, recipeFor, variant } from '../../game/parts';
import { settingOff } from '../../game/special-goals';
import type { GameWorld } from '../../game/world';
import { ACROSS, DOWN, STRIPES, Striped } from '../striped/rules';
import { WRAPPER, Wrapped } from '../wrapped/rules';
import { t } from './messages/rules';

export const Rainbow = component('Rainbow', 'It has no kind of its own, and clears a whole one.');

const RAINBOW: Part = {
  role: 'body',
  component: Rainbow,
  signs: { 1: '*' },
  name: t.piece,
  adds: [Special, Loose, Clearable],
};

function cellsOfKind({ kinds }: BoardIndex, kind: TaffyKind): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < kinds.length; cell++) if (kinds[cell] === kind) cells.push(cell);
  return cells;
}

/** A tie goes to the earlier kind. */
function commonestKind({ kinds }: BoardIndex): TaffyKind {
  const counts: number[] = Array(KINDS.length + 1).fill(0);
  for (const kind of kinds) counts[kind]++;
  return counts.indexOf(Math.max(...counts.slice(1)), 1);
}

/** It goes off where it stands, and reaches every taffy of its partner's kind. */
export function clearKind(world: GameWorld, [self, partner]: readonly [Entity, Entity]): ComboPlan {
  const centre = cellOf(world, self);
  const area = [centre, ...cellsOfKind(world.board, kindOf(world, partner))];
  return { centre, area, spent: [self] };
}

/** Made by five in a line, it clears a whole kind, and swaps with any taffy. */
export const rainbow: Mechanic<'rainbow'> = {
  name: 'rainbow',
  version: 1,
  part: RAINBOW,
  events: {},
  ...settingOff({ name: 'rainbows', noun: t.goal }, Rainbow, { phrase: t.counts, cost: 1100 }),
  special: {
    phrase: t.makes,
    worth: 350,
    madeBy: ({ longestRun }) => (longestRun >= 5 ? recipeFor(RAINBOW) : null),
    area: ({ board }) => cellsOfKind(board, commonestKind(board)),
    combos: [
      {
        name: 'rainbow-rainbow',
        announce: t.withRainbow,
        of: [Rainbow, Rainbow],
        worth: 1280,
        plan: ({ board }, spent, centre) => ({
          centre,
          spent,
          area: cellsWhere(board, () => true),
        }),
      },
      {
        name: 'rainbow-wrapped',
        announce: t.withWrapped,
        of: [Rainbow, Wrapped],
        worth: 1100,
        plan: (world, pair) => ({ ...clearKind(world, pair), transform: () => variant(WRAPPER) }),
      },
      {
        name: 'rainbow-striped',
        announce: t.withStriped,
        of: [Rainbow, Striped],
        worth: 1000,
        plan: (world, pair) => ({
          ...clearKind(world, pair),
          transform(cell) {
            const isEven = (rowOf(world.board, cell) + colOf(world.board, cell)) % 2 === 0;
            return variant(STRIPES, isEven ? ACROSS : DOWN);
          },
        }),
      },
      {
        name: 'rainbow-plain',
        announce: t.withPlain,
        of: [Rainbow, Kind],
        worth: 0,
        plan: clearKind,
      },
    ],
  },
};
