import * as v from 'valibot';
import type { Goal } from '../../game/goals';
import type { Size } from '../../game/grid';
import { type Level, sketchLevel } from '../../game/level';
import type { Mechanic } from '../../game/mechanic';
import { MECHANICS } from '../../game/mechanics';
import { eraseSites } from '../paint/field-brushes';
import { blankDraft, type Draft, resizeLayout, withField } from './draft';

// Changes to a draft other than by painting.

/** The fields of the mechanics that are simply on or off. */
export const SWITCHES: readonly string[] = MECHANICS.flatMap(({ levelField }) =>
  levelField && v.is(levelField.schema, true) ? levelField.key : [],
);

/** The draft with a mechanic switched on, if it is one that needs to be. */
export const allowing = (draft: Draft, mechanic: Mechanic | undefined): Draft =>
  mechanic?.levelField && SWITCHES.includes(mechanic.levelField.key)
    ? withField(draft, mechanic.levelField.key, true)
    : draft;

export const resize = (draft: Draft, size: Size): Draft => ({
  ...eraseSites(draft, ({ row = 0, col }) => row >= size.rows || col >= size.cols),
  layout: resizeLayout(draft.layout, size),
});

const FIRST_AMOUNTS = { score: 3000, colour: 20, other: 3 };

/** Adds a goal, with an amount to start from. `level` is the draft's. */
export function addGoal(draft: Draft, level: Level, goal: Goal): Draft {
  const owner = MECHANICS.find((mechanic) => mechanic.goal === goal);
  const supply = goal.supply?.(sketchLevel(level)) ?? Infinity;
  const usual = FIRST_AMOUNTS[goal.kind ? 'colour' : owner ? 'other' : 'score'];
  const amount = goal.most === 'all' ? 'all' : supply > 0 && supply <= goal.most ? supply : usual;
  return withGoal(allowing(draft, owner), goal.name, amount);
}

/** The goal that a new level starts with only holds the place for its maker's own. */
export const withoutFirstGoal = (draft: Draft): Draft =>
  JSON.stringify(draft.goals) === JSON.stringify(blankDraft().goals)
    ? { ...draft, goals: {} }
    : draft;

/** Without an amount, the goal goes. */
export const withGoal = (draft: Draft, name: string, amount?: number | 'all'): Draft => ({
  ...draft,
  goals: Object.fromEntries(
    Object.entries({ ...draft.goals, [name]: amount }).flatMap(([goal, wanted]) =>
      wanted ? [[goal, wanted]] : [],
    ),
  ),
});

/** Sets one star's score, and pushes the others as far as keeps them rising. */
export const withStar = (draft: Draft, star: number, score: number): Draft => ({
  ...draft,
  stars: draft.stars.map((other, index) =>
    index === star ? score : index < star ? Math.min(other, score) : Math.max(other, score),
  ),
});
