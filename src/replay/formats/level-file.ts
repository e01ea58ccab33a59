import * as v from 'valibot';
import { makeLayout, parseLayout } from '../../game/board-text';
import { reshuffle } from '../../game/deal';
import type { FieldSchema } from '../../game/fields';
import {
  flag,
  isObject,
  listOf,
  objectOf,
  oneOf,
  readFields,
  starScores,
  text,
  whole,
} from '../../game/fields';
import type { Goal } from '../../game/goals';
import { GOALS, sketch } from '../../game/lay-out';
import type { Level, LevelOptions } from '../../game/level';
import { checkLevel, MOST_MOVES, withGoals } from '../../game/level';
import { REFUSE_LEVEL } from '../../game/level-refusals';
import { MECHANICS } from '../../game/mechanics';
import { hasLegalMove } from '../../game/moves';
import { PARTS } from '../../game/notation';
import { TAFFIES_GOAL } from '../../game/puzzle';
import { openStream } from '../../game/random';
import { withPlace } from '../../game/refusal';
import { createSetup } from '../../game/setup';
import { t } from './messages/schema';
import { REFUSE_FILE } from './refusals';

/** What the fields of a level can hold. */
export const LIMITS = { name: 40, intro: 120, fewestKinds: 4, mostKinds: 6 } as const;

export const UNTITLED = 'Untitled level';

export const DEFAULT_KINDS = 6;

export const defaultStars = (moveLimit: number): number[] =>
  [100, 200, 300].map((points) => points * moveLimit);

const optional = v.exactOptional;

const goalField = ({ most }: Goal): FieldSchema<number | 'all'> =>
  most === 'all' ? oneOf(['all']) : whole(1, most);

export const MECHANIC_FIELDS = MECHANICS.flatMap(({ levelField }) => levelField ?? []);

const levelFields = objectOf(t.unknownLevelField, {
  number: optional(whole(1, 9999)),
  name: optional(text(LIMITS.name)),
  intro: optional(text(LIMITS.intro)),
  puzzle: optional(flag),
  kinds: optional(whole(LIMITS.fewestKinds, LIMITS.mostKinds)),
  moveLimit: whole(1, MOST_MOVES),
  stars: optional(starScores),
  goals: objectOf(
    t.unknownGoal,
    Object.fromEntries(GOALS.map((goal) => [goal.name, optional(goalField(goal))])),
  ),
  ...(Object.fromEntries(
    MECHANIC_FIELDS.map(({ key, schema }) => [key, optional(schema)]),
  ) as object),
  layout: listOf(text(1000)),
});

/** A puzzle ends by itself when no move is left, so it needs no limit. Nor is one asked of a file that only forgot to say that it is a puzzle. */
const withPuzzleLimit = (data: unknown): unknown =>
  isObject(data) &&
  (v.safeParse(flag, data.puzzle).output === true ||
    (isObject(data.goals) && TAFFIES_GOAL.name in data.goals))
    ? { moveLimit: MOST_MOVES, ...data }
    : data;

export const levelFile = v.pipe(v.unknown(), v.transform(withPuzzleLimit), levelFields);

export type LevelFile = v.InferOutput<typeof levelFile> & { [Key in keyof LevelOptions]?: unknown };

/** Whether parsed JSON is meant as a level rather than as a game. */
export const isLevelFile = (data: unknown): boolean =>
  isObject(data) && !('mode' in data) && ('layout' in data || 'goals' in data);

const LAYOUT = { field: ['layout'] };

/** A level from a file of its own. Only the Boardwalk gives a level a `number`. */
export function readLevelFile(data: unknown, number: number | null = null): Level {
  if (isObject(data) && 'mode' in data) throw REFUSE_FILE.gameNotLevel();
  const level = { ...parseLevel(readFields(levelFile, data)), number };
  checkDeal(level);
  return level;
}

/** Dealing finds what is wrong with the taffies that the layout gives. */
export function checkDeal(level: Level): void {
  const world = sketch(withPlace(LAYOUT, () => createSetup({ mode: 'rush', level })));
  // A puzzle without a move is merely one that has no solution.
  if (!level.puzzle && !hasLegalMove(world) && !reshuffle(world, openStream('0', 'shuffle'))) {
    throw REFUSE_LEVEL.noRoomToMove().at(LAYOUT);
  }
}

/** All but a level's goals and its mechanics' fields. The defaults here are part of the file format. */
export function basicsOf(file: LevelFile): Omit<Level, 'goals'> {
  const { number = null, intro = '', kinds = DEFAULT_KINDS, moveLimit } = file;
  const name = file.name || UNTITLED;
  const layout = withPlace(LAYOUT, () => parseLayout(file.layout));
  const stars = file.stars ?? defaultStars(moveLimit);
  return {
    number,
    name,
    intro,
    ...(file.puzzle && { puzzle: true }),
    kinds,
    moveLimit,
    stars,
    layout,
  };
}

export const withGoalsOf = (level: Omit<Level, 'goals'>, goals: LevelFile['goals']): Level =>
  withGoals(level, ({ name }, supply) => (goals[name] === 'all' ? supply : goals[name]));

export function parseLevel(file: LevelFile): Level {
  const { layout, ...basics } = basicsOf(file);
  const options = Object.fromEntries(
    MECHANIC_FIELDS.flatMap(({ key, parse }) =>
      file[key] ? [[key, parse(file[key], layout, PARTS)]] : [],
    ),
  );
  const level = withGoalsOf({ ...basics, ...options, layout }, file.goals);
  checkLevel(level);
  return level;
}

export function writeLevel(level: Level): LevelFile {
  const { number, name, intro, kinds, moveLimit, stars, goals, layout } = level;
  const wanted = GOALS.filter((goal) => goal.name in goals);
  return {
    ...(number !== null && { number }),
    name,
    ...(intro && { intro }),
    ...(level.puzzle && { puzzle: true }),
    kinds,
    moveLimit,
    stars: [...stars],
    goals: Object.fromEntries(
      wanted.map((goal) => [goal.name, goal.most === 'all' ? 'all' : goals[goal.name]]),
    ),
    ...Object.fromEntries(
      MECHANIC_FIELDS.flatMap(({ key, write }) =>
        level[key] ? [[key, write(level[key], layout)]] : [],
      ),
    ),
    layout: makeLayout(layout),
  };
}

export const sameLevel = (a: Level | null | undefined, b: Level | null | undefined): boolean =>
  JSON.stringify(a ? writeLevel(a) : null) === JSON.stringify(b ? writeLevel(b) : null);
