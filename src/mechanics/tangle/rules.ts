import { component } from '../../ecs/component';
import { Or, query } from '../../ecs/query';
import { Blasted, Clearable, HitPoints, Loose, Matched, Position } from '../../game/components';
import { changeEach } from '../../game/damage';
import { OBSTACLE } from '../../game/effort';
import { listCells } from '../../game/events';
import type { Mechanic } from '../../game/mechanic';
import type { Part } from '../../game/parts';
import { detach, recipeHas } from '../../game/pieces';
import { applyDamage } from '../../game/projection';
import { quoting, refusals } from '../../game/refusal';
import type { GameSystem, GameWorld } from '../../game/world';
import { t } from './messages/rules';

declare module '../../game/events' {
  interface Events {
    /** Tangled taffies are freed. */
    untie: { taffies: Damage[] };
  }
}

const Tangled = component('Tangled', 'Liquorice holds this taffy until it is hit.');
const TANGLES = query(Tangled);

const REFUSE = refusals({ tangleWithoutTaffy: quoting(t.tangleWithoutTaffy) });

/** The taffy keeps its kind, so it matches. One hit frees it, and a second clears it. */
const TANGLE: Part = {
  role: 'attachment',
  component: Tangled,
  signs: { 1: '&' },
  name: (_, gender) => t.piece({ gender }),
  adds: [HitPoints],
  sets: [[HitPoints.left, 2]],
  removes: [Loose, Clearable],
  check(_, bearer, text) {
    if (!recipeHas(bearer, Clearable)) throw REFUSE.tangleWithoutTaffy({ text });
  },
};

export const untie: GameSystem = {
  about: 'Frees each tangled taffy that has been hit, which saves it from being cleared.',
  query: query(Tangled, Or(Matched, Blasted)),
  reads: [Position],
  writes: [Tangled, HitPoints, Loose, Clearable, Matched, Blasted],
  emits: ['untie'],
  run(world, hit) {
    if (hit.length === 0) return 'done';
    const taffies = changeEach(world, hit, (taffy) => {
      detach(world, taffy, TANGLE);
      world.remove(taffy, Matched);
      world.remove(taffy, Blasted);
    });
    world.events?.push({ type: 'untie', taffies });
    return 'done';
  },
};

const count = (world: GameWorld): number => world.select(TANGLES).length;

export const tangle: Mechanic<'tangle', 'untie'> = {
  name: 'tangle',
  version: 1,
  part: TANGLE,
  systems: [untie],
  events: { untie: { project: applyDamage, describe: listCells } },
  bot: {
    workLeft: (world) => OBSTACLE * count(world),
    reasons: [{ code: 'freesTaffy', urgency: 2, phrase: t.frees, measure: count }],
  },
};
