import * as v from 'valibot';
import { makeSquare, parseSquare } from '../../game/cell-names';
import type { Goal } from '../../game/goals';
import { isInside, MAX_SIDE, type Size } from '../../game/grid';
import { type Level, sketchLevel } from '../../game/level';
import type { Mechanic } from '../../game/mechanic';
import { MECHANICS } from '../../game/mechanics';
import { defaultStars } from '../../replay/formats/level-file';
import { eraseSites } from '../paint/field-brushes';
import { blankDraft, type Draft, hasDefaultStars, resizeLayout, withField } from './draft';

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

/** Nothing else changes, so whatever does not suit the other sort is a fault, and is not lost. */
export const asPuzzle = ({ puzzle: _, ...draft }: Draft, isPuzzle: boolean): Draft =>
  isPuzzle ? { ...draft, puzzle: true } : draft;

/** A puzzle shows no stars, so those that were never set stay as a file would leave them. */
export const withMoveLimit = (draft: Draft, moveLimit: number): Draft => ({
  ...draft,
  moveLimit,
  ...(draft.puzzle && hasDefaultStars(draft) && { stars: defaultStars(moveLimit) }),
});

/** Fields name their cells in text. */
const movedDown = (fields: Draft['fields'], down: number): Draft['fields'] =>
  JSON.parse(JSON.stringify(fields), (_, value) =>
    typeof value === 'string'
      ? value.replace(/\b[a-l](1[0-2]|[1-9])\b/gi, (name) => {
          const { row, col } = parseSquare(name.toLowerCase());
          return row + down >= 0 && row + down < MAX_SIDE ? makeSquare(row + down, col) : name;
        })
      : value,
  );

/** A puzzle's taffies rest on the floor, so its rows come and go at the top. */
export function resize(draft: Draft, size: Size): Draft {
  const down = draft.puzzle ? size.rows - draft.layout.rows : 0;
  const { fields } = eraseSites(
    draft,
    ({ row, col }) => !isInside(size, row === undefined ? 0 : row + down, col),
  );
  return {
    ...draft,
    fields: down === 0 ? fields : movedDown(fields, down),
    layout: resizeLayout(draft, size, down),
  };
}

const FIRST_AMOUNTS = { score: 3000, colour: 20, other: 3 };
const FIRST_IN_A_PUZZLE = { score: 500, colour: 3, other: 1 };

/** Adds a goal, with an amount to start from. `level` is the draft's. */
export function addGoal(draft: Draft, level: Level, goal: Goal): Draft {
  const owner = MECHANICS.find((mechanic) => mechanic.goal === goal);
  const world = sketchLevel(level);
  const supply =
    draft.puzzle && goal.kind
      ? world.board.kinds.filter((kind) => kind === goal.kind).length
      : (goal.supply?.(world) ?? Infinity);
  const usual = (draft.puzzle ? FIRST_IN_A_PUZZLE : FIRST_AMOUNTS)[
    goal.kind ? 'colour' : owner ? 'other' : 'score'
  ];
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
