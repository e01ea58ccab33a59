import { SCORE_GOAL, wantedByName } from '../../game/goals';
import { KINDS } from '../../game/kinds';
import { MECHANICS } from '../../game/mechanics';
import { TAFFIES_GOAL } from '../../game/puzzle';
import type { GameWorld } from '../../game/world';
import { allOf } from '../../language/format';
import { t as common } from '../../page/messages/common';
import type { GoalLook } from '../../view/look';
import { lookOf } from '../../view/looks';
import { t } from './messages/goals';

function lookWithGoal(goal: string): ReturnType<typeof lookOf> {
  const mechanic = MECHANICS.find((each) => each.goal?.name === goal);
  return mechanic && lookOf(mechanic.name);
}

const EMPTY_BOARD: GoalLook = {
  icon: { pieces: ['B', 'Y', 'R'] },
  amount: t.taffiesAmount,
  task: t.taffiesTask,
};

/** How a goal is shown. If it is a mechanic's, that look must have been loaded. */
export function goalLookOf(goal: string): GoalLook {
  if (goal === TAFFIES_GOAL.name) return EMPTY_BOARD;
  const own = lookWithGoal(goal)?.goal;
  if (own) return own;
  const kind = KINDS.find(({ colour }) => colour === goal);
  if (!kind) return { amount: common.points, task: t.scoreTask };
  return {
    icon: { pieces: [kind.letter] },
    amount: ({ count }) => t.colourAmount({ colour: goal, count }),
    task: ({ count }) => t.colourTask({ colour: goal, count }),
  };
}

/** "12 red hearts". */
export const amountOf = (goal: string, count: number): string => goalLookOf(goal).amount({ count });

export const taskOf = (goal: string, count: number): string => goalLookOf(goal).task({ count });

/** How a goal is worked on, in the words of its lessons. */
export function howTo(goal: string): string {
  const lessons = lookWithGoal(goal)?.lessons;
  if (lessons)
    return Object.values(lessons)
      .map((lesson) => lesson())
      .join(' ');
  if (goal === TAFFIES_GOAL.name) return t.taffiesHow();
  return goal === SCORE_GOAL.name ? t.scoreHow() : t.colourHow();
}

/** The goals that still lack something, and how much. */
export const openGoals = (world: GameWorld): [goal: string, lacking: number][] =>
  Object.entries(wantedByName(world)).filter(([, lacking]) => lacking > 0);

/** What a level still lacks, as a list in words. */
export const describeWanted = (world: GameWorld): string =>
  allOf(openGoals(world).map((goal) => amountOf(...goal)));
