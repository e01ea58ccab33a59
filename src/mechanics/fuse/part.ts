import { component } from '../../ecs/component';
import { query } from '../../ecs/query';
import { Protected, Special } from '../../game/components';
import type { Goal } from '../../game/goals';
import { NO_KIND } from '../../game/kinds';
import { isSupplied, type Part } from '../../game/parts';
import { recipeHas } from '../../game/pieces';
import { quoting, refusals } from '../../game/refusal';
import { t } from './messages/rules';

export const LONGEST = 99;

export const Fuse = component('Fuse', 'It explodes after this many more swaps.', ['left']);
export const FUSES = query(Fuse);

export const Unlit = component('Unlit', 'Its fuse has only just entered, and does not burn yet.');

const REFUSE = refusals({
  fuseWithoutTaffy: quoting(t.fuseWithoutTaffy),
  fuseBurntOut: () => t.fuseBurntOut({ most: LONGEST }),
});

export const FUSE: Part = {
  role: 'attachment',
  component: Fuse,
  field: Fuse.left,
  // A lost board shows `@0`, though no level can start with one.
  signs: Array.from({ length: LONGEST + 1 }, (_, left) => `@${left}`),
  legend: () => t.legend({ most: LONGEST }),
  name: (left) => (left > 0 ? t.burning({ left }) : t.burntOut()),
  adds: [Protected],
  check(left, bearer, text) {
    if (bearer.kind === NO_KIND || recipeHas(bearer, Special)) {
      throw REFUSE.fuseWithoutTaffy({ text });
    }
    if (left === 0) throw REFUSE.fuseBurntOut();
  },
};

export const GOAL: Goal = {
  name: 'fuses',
  noun: t.goal,
  most: 9999,
  supply: (world) =>
    isSupplied(world.ruleset.mechanics, world.level, FUSE) ? Infinity : world.select(FUSES).length,
};
