import { makeCell } from '../../game/cell-names';
import { countTaffies, type EventRules, listCells } from '../../game/events';
import type { ActionRule, Mechanic } from '../../game/mechanic';
import { objectionToTrade } from '../../game/objections';
import { nameOf } from '../../game/pieces';
import { mark, rearrange, travel } from '../../game/projection';
import { refusals } from '../../game/refusal';
import { Result } from '../../game/resources';
import { isHittable } from '../../game/specials';
import { t } from './messages/rules';
import { BoostersUsed, encore, hammer, slip, stir } from './systems';

export type Booster = 'hammer' | 'slip' | 'stir' | 'encore';

const REFUSE = refusals(t);

/** What all four have in common. */
const onceInALevel = <Type extends Booster>(
  name: Type,
  { bar, ...rule }: Omit<ActionRule<Type>, 'version'>,
): ActionRule<Type> => ({
  ...rule,
  version: 2,
  notHere: t.onlyInALevel,
  mostStars: 2,
  bar: (world) =>
    world.read(BoostersUsed).includes(name) ? REFUSE.boosterUsed({ name }) : (bar?.(world) ?? null),
});

const EVENTS: EventRules<Booster> = {
  hammer: {
    project: mark,
    describe: listCells,
    announce: (event) => t.hammered({ cell: listCells(event) }),
  },
  slip: {
    project: travel,
    describe: ({ move }) => move,
    announce: t.slipped,
  },
  stir: { project: rearrange, describe: countTaffies, announce: t.stirred },
  encore: {
    project(state, { moves }) {
      state.moves -= moves;
      state.ending = null;
    },
    describe: ({ moves }) => `${moves} more moves`,
    announce: t.encored,
  },
};

/** Four ways out of trouble. None of them uses up a move. */
export const booster: Mechanic<'booster', Booster> = {
  name: 'booster',
  // A level in which none is used stays as it was; each action has a version of its own.
  version: 1,
  inEveryLevel: true,
  actions: {
    hammer: onceInALevel('hammer', {
      cells: 1,
      objection(world, action) {
        const victim = world.board.occupants[action.cell];
        if (isHittable(world, victim)) return null;
        const cell = makeCell(world.board, action.cell);
        return REFUSE.nothingToHit({ cell, name: nameOf(world, victim) }).at({ cells: [cell] });
      },
    }),
    slip: onceInALevel('slip', { cells: 2, objection: objectionToTrade }),
    stir: onceInALevel('stir', { cells: 0 }),
    encore: onceInALevel('encore', {
      cells: 0,
      followsTheEnd: true,
      bar: (world) => (world.read(Result)?.reason === 'out of moves' ? null : REFUSE.noEncore()),
    }),
  },
  systems: [hammer, slip, stir, encore],
  resources: [BoostersUsed],
  events: EVENTS,
};
