import type { Goal } from '../../game/goals';
import { sketchLevel } from '../../game/level';
import { MECHANICS } from '../../game/mechanics';
import { faultsOfPuzzle } from '../../game/puzzle';
import { levelOf } from './check';
import { blankPuzzle, type Draft } from './draft';

// What the editor offers in a puzzle. The rules are asked, so there is no list to keep.

/** Whether a change leaves an empty puzzle without anything of chance in it. */
export const suitsAPuzzle = (change: (draft: Draft) => Draft): boolean =>
  faultsOfPuzzle(sketchLevel(levelOf(change(blankPuzzle())))).length === 0;

export function isGoalOffered({ puzzle }: Draft, goal: Goal): boolean {
  if (!puzzle) return !goal.needsPuzzle;
  const { chanceIn } = MECHANICS.find((mechanic) => mechanic.goal === goal) ?? {};
  return !chanceIn?.(levelOf(blankPuzzle()));
}
