import * as v from 'valibot';
import { reshuffle } from '../../rules/deal';
import { makeLayout, parseLayout } from '../../rules/layout';
import {
  type CherrySupply,
  checkLevel,
  GOALS,
  type Goal,
  goalsOf,
  type Level,
  stockOf,
} from '../../rules/level';
import { hasLegalMove } from '../../rules/moves';
import { makeColumn } from '../../rules/notation';
import { openStream } from '../../rules/random';
import { quote, Refusal, withPlace } from '../../rules/refusal';
import { createSetup } from '../../rules/setup';
import { isObject, listOf, objectOf, oneOf, readFields, starScores, text, whole } from './fields';

/** A bonus fires once for each spare move, so this also bounds how long one move can take. */
const MOST_MOVES = 100;
const MOST_CHERRIES = 99;

const { exactOptional: optional } = v;

const isStock = (goal: Goal): goal is 'syrup' | 'brittle' => goal === 'syrup' || goal === 'brittle';

const goalField = (goal: Goal): v.GenericSchema<unknown, number | 'all'> =>
  isStock(goal) ? oneOf(['all']) : whole(1, goal === 'score' ? 10_000_000 : 9999);

export const levelFile = objectOf('level field', {
  number: optional(whole(1, 9999)),
  name: optional(text(40)),
  intro: optional(text(120)),
  kinds: optional(whole(4, 6)),
  moveLimit: whole(1, MOST_MOVES),
  stars: optional(starScores),
  goals: objectOf(
    'goal',
    Object.fromEntries(GOALS.map((goal) => [goal, optional(goalField(goal))])),
  ),
  cherries: optional(
    objectOf('cherry field', {
      more: whole(1, MOST_CHERRIES),
      columns: v.string('letters in quotes, like "c d"'),
      atOnce: optional(whole(1, MOST_CHERRIES)),
    }),
  ),
  layout: listOf(text(1000)),
});

export type LevelFile = v.InferOutput<typeof levelFile>;

/** Whether parsed JSON is meant as a level rather than as a game. */
export const isLevelFile = (data: unknown): boolean =>
  isObject(data) && !('mode' in data) && ('layout' in data || 'goals' in data);

/** A level from a file of its own. Only the Boardwalk gives a level a `number`. */
export function readLevelFile(data: unknown, number: number | null = null): Level {
  if (isObject(data) && 'mode' in data) throw new Refusal('this is a game, not a level');
  const level = { ...parseLevel(readFields(levelFile, data)), number };
  // Dealing finds what is wrong with the taffies that the layout gives.
  const { board, rules } = withPlace('"layout"', () => createSetup({ mode: 'rush', level }));
  if (!hasLegalMove(board) && !reshuffle(board, rules, openStream('0', 'shuffle'))) {
    throw new Refusal('"layout" has no room for a move, however its taffies are arranged');
  }
  return level;
}

/** The defaults here are part of the file format. */
export function parseLevel(file: LevelFile): Level {
  const { number = null, intro = '', kinds = 6, moveLimit } = file;
  const name = file.name || 'Untitled level';
  const layout = withPlace('"layout"', () => parseLayout(file.layout));
  const stock = stockOf(layout);
  const goals = Object.fromEntries(
    GOALS.filter((goal) => goal in file.goals).map((goal) => [
      goal,
      isStock(goal) ? stock[goal] : Number(file.goals[goal]),
    ]),
  );
  const stars = file.stars ?? [100, 200, 300].map((points) => points * moveLimit);
  const cherries = file.cherries ? parseSupply(file.cherries, layout.cols) : null;
  const level = { number, name, intro, kinds, moveLimit, stars, goals, cherries, layout };
  checkLevel(level);
  return level;
}

function parseSupply(
  { more, columns, atOnce = 1 }: NonNullable<LevelFile['cherries']>,
  cols: number,
): CherrySupply {
  const names = Array.from({ length: cols }, (_, col) => makeColumn(col));
  const letters = [...columns.toLowerCase().replace(/[\s,]/g, '')];
  const stray = letters.length === 0 ? '' : letters.find((letter) => !names.includes(letter));
  if (stray !== undefined) {
    throw new Refusal(
      `"columns" of "cherries" must be letters from a to ${names.at(-1)}, not ${quote(stray)}`,
    );
  }
  return { more, atOnce, columns: [...names.keys()].filter((col) => letters.includes(names[col])) };
}

export function writeLevel(level: Level): LevelFile {
  const { number, name, intro, kinds, moveLimit, stars, goals, cherries, layout } = level;
  return {
    ...(number !== null && { number }),
    name,
    ...(intro && { intro }),
    kinds,
    moveLimit,
    stars: [...stars],
    goals: Object.fromEntries(
      goalsOf(level).map((goal) => [goal, isStock(goal) ? 'all' : Number(goals[goal])]),
    ),
    ...(cherries && {
      cherries: { ...cherries, columns: cherries.columns.map(makeColumn).join(' ') },
    }),
    layout: makeLayout(layout),
  };
}

export const sameLevel = (a: Level | null | undefined, b: Level | null | undefined): boolean =>
  JSON.stringify(a ? writeLevel(a) : null) === JSON.stringify(b ? writeLevel(b) : null);
