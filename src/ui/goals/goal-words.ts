import { SCORE_GOAL, wantedByName } from '../../game/goals';
import { KINDS } from '../../game/kinds';
import { MECHANICS } from '../../game/mechanics';
import { TAFFIES_GOAL } from '../../game/puzzle';
import type { GameWorld } from '../../game/world';
import { countOf } from '../../page/words';
import type { GoalLook } from '../../view/look';
import { lookOf } from '../../view/looks';

function lookWithGoal(goal: string): ReturnType<typeof lookOf> {
  const mechanic = MECHANICS.find((each) => each.goal?.name === goal);
  return mechanic && lookOf(mechanic.name);
}

const EMPTY_BOARD: GoalLook = {
  icon: { pieces: ['B', 'Y', 'R'] },
  amount: (count) => `${count} ${count === 1 ? 'taffy' : 'taffies'}`,
  task: () => 'Clear every taffy',
};

/** How a goal is shown. If it is a mechanic's, that look must have been loaded. */
export function goalLookOf(goal: string): GoalLook {
  if (goal === TAFFIES_GOAL.name) return EMPTY_BOARD;
  const own = lookWithGoal(goal)?.goal;
  if (own) return own;
  const kind = KINDS.find(({ colour }) => colour === goal);
  const amount = (count: number): string =>
    countOf(count, kind ? `${goal} ${kind.shape}` : 'point');
  const task = (count: number): string => `${kind ? 'Collect' : 'Score'} ${amount(count)}`;
  return { icon: kind && { pieces: [kind.letter] }, amount, task };
}

/** "12 red hearts". */
export const amountOf = (goal: string, count: number): string => goalLookOf(goal).amount(count);

export const taskOf = (goal: string, count: number): string => goalLookOf(goal).task(count);

/** How a goal is worked on, in the words of its lessons. */
export function howTo(goal: string): string {
  const lessons = lookWithGoal(goal)?.lessons;
  if (lessons) return Object.values(lessons).join(' ');
  if (goal === TAFFIES_GOAL.name)
    return 'Nothing falls in. Specials must go too, so leave none over.';
  return goal === SCORE_GOAL.name
    ? 'Long lines, cascades and specials score most.'
    : 'Each one counts, whether you match it or a special clears it.';
}

/** The goals that still lack something, and how much. */
export const openGoals = (world: GameWorld): [goal: string, lacking: number][] =>
  Object.entries(wantedByName(world)).filter(([, lacking]) => lacking > 0);

/** What a level still lacks, as a list in words. */
export const describeWanted = (world: GameWorld): string =>
  new Intl.ListFormat('en-GB').format(openGoals(world).map((goal) => amountOf(...goal)));
