import { component } from '../../ecs/component';
import { query } from '../../ecs/query';
import { cellOf } from '../../game/board';
import { BreaksBesideGroup, HitPoints } from '../../game/components';
import { corneredCost, OBSTACLE } from '../../game/effort';
import { type Goal, wantedOf } from '../../game/goals';
import { neighboursOf } from '../../game/grid';
import type { Mechanic } from '../../game/mechanic';
import { isInReach } from '../../game/reach';
import { t } from './messages/rules';

const Brittle = component('Brittle', 'It fills a cell until it is broken.');
const BLOCKS = query(Brittle);

const GOAL: Goal = {
  name: 'brittle',
  noun: t.goal,
  most: 'all',
  supply: (world) => world.select(BLOCKS).length,
  cutOff: (world) =>
    world
      .select(BLOCKS)
      .map((it) => cellOf(world, it))
      .filter(
        (cell) =>
          !isInReach(world.board, cell) &&
          neighboursOf(world.board, cell).every(
            (next) => world.board.holes[next] || !isInReach(world.board, next),
          ),
      ),
  counts: (world, entity) => world.has(entity, Brittle),
};

const HIT_COST = 60;

/** Brittle needs no system of its own: its components say all that it does. */
export const brittle: Mechanic<'brittle'> = {
  name: 'brittle',
  version: 1,
  part: {
    role: 'body',
    component: Brittle,
    field: HitPoints.left,
    signs: { 1: '1', 2: '2', 3: '3' },
    name: (hits) => t.piece({ hits }),
    adds: [HitPoints, BreaksBesideGroup],
  },
  events: {},
  goal: GOAL,
  bot: {
    workLeft(world) {
      const isWanted = wantedOf(world, GOAL) > 0;
      let work = 0;
      for (const block of world.select(BLOCKS)) {
        const cost = isWanted
          ? HIT_COST + corneredCost(world.board, cellOf(world, block))
          : OBSTACLE;
        work += world.get(block, HitPoints.left) * cost;
      }
      return work;
    },
    reasons: [
      {
        code: 'cracksBrittle',
        urgency: 5,
        phrase: t.cracks,
        measure: (world) =>
          world.select(BLOCKS).reduce((hits, block) => hits + world.get(block, HitPoints.left), 0),
      },
    ],
  },
};
