import { component, type Entity } from '../../ecs/component';
import { Or, query } from '../../ecs/query';
import { cellOf, sortByCell } from '../../game/board';
import { Blasted, Clearable, Ground, HitPoints, Matched, Position } from '../../game/components';
import { reportDamage, wearDown } from '../../game/damage';
import { corneredCost } from '../../game/effort';
import { listCells } from '../../game/events';
import { credit, type Goal, wantedOf } from '../../game/goals';
import type { Mechanic } from '../../game/mechanic';
import { applyDamage } from '../../game/projection';
import { isInReach } from '../../game/reach';
import { Wanted } from '../../game/resources';
import type { GameSystem, GameWorld } from '../../game/world';
import { t } from './messages/rules';

declare module '../../game/events' {
  interface Events {
    /** Syrup loses a layer. */
    wipe: { taffies: Damage[] };
  }
}

const Syrup = component('Syrup', 'It loses a layer with each taffy that is cleared on it.');
const PUDDLES = query(Syrup);

const layersOf = (world: GameWorld, puddle: Entity): number => world.get(puddle, HitPoints.left);

const GOAL: Goal = {
  name: 'syrup',
  noun: t.single,
  most: 'all',
  supply: (world) => world.select(PUDDLES).reduce((sum, it) => sum + layersOf(world, it), 0),
  helpedAt: (world, cell) =>
    world.has(world.board.ground[cell], Syrup) && world.has(world.board.occupants[cell], Clearable),
  cutOff: (world) =>
    world
      .select(PUDDLES)
      .map((it) => cellOf(world, it))
      .filter((cell) => !isInReach(world.board, cell)),
};

export const wipe: GameSystem = {
  about: 'Takes one layer of syrup from under each taffy that is about to be cleared.',
  query: query(Or(Matched, Blasted)),
  reads: [Position, Syrup],
  writes: [HitPoints, Wanted],
  destroys: true,
  emits: ['wipe', 'collect'],
  run(world, marked) {
    const puddles = marked
      .map((taffy) => world.board.ground[cellOf(world, taffy)])
      .filter((under) => world.has(under, Syrup));
    if (puddles.length === 0) return 'done';

    sortByCell(world, puddles);
    world.events?.push({ type: 'wipe', taffies: reportDamage(world, puddles) });
    credit(world, GOAL, puddles);
    for (const puddle of puddles) wearDown(world, puddle);
    return 'done';
  },
};

const LAYER_COST = 70;

export const syrup: Mechanic<'syrup', 'wipe'> = {
  name: 'syrup',
  version: 1,
  part: {
    role: 'ground',
    component: Syrup,
    field: HitPoints.left,
    signs: { 1: '~', 2: '=' },
    name: (layers) => (layers > 1 ? t.double() : t.single()),
    adds: [Ground, HitPoints],
  },
  systems: [wipe],
  events: { wipe: { project: applyDamage, describe: listCells } },
  goal: GOAL,
  bot: {
    workLeft(world) {
      let work = 0;
      for (const puddle of wantedOf(world, GOAL) > 0 ? world.select(PUDDLES) : []) {
        const cost = LAYER_COST + corneredCost(world.board, cellOf(world, puddle));
        work += layersOf(world, puddle) * cost;
      }
      return work;
    },
    reasons: [
      {
        code: 'wipesSyrup',
        urgency: 6,
        phrase: t.wipes,
        measure: (world) => wantedOf(world, GOAL),
      },
    ],
  },
};
