import { NO_ENTITY } from '../ecs/component';
import { makeCell } from './cell-names';
import { openCells, planFalls, planSlides } from './falls';
import { type Goal, wantedOf } from './goals';
import type { Grid } from './grid';
import { GOALS, sketch } from './lay-out';
import { REFUSE_LEVEL } from './level-refusals';
import { MECHANICS } from './mechanics';
import { MODES, type Rules } from './modes';
import { faultsOfPuzzle } from './puzzle';
import { type Refusal, refusalsOf } from './refusal';
import type { GameWorld } from './world';

/** A mechanic with a field in the level file adds it to these. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to from elsewhere.
export interface LevelOptions {}

/** A bonus fires once for each spare move, so this also bounds how long one move can take. */
export const MOST_MOVES = 100;

export interface Level extends Readonly<Partial<LevelOptions>> {
  /** Its place on the Boardwalk; null for any other level. */
  readonly number: number | null;
  readonly name: string;
  /** One line of advice, shown before play. */
  readonly intro: string;
  /** Every taffy is given, and none enters. Left out of any other level. */
  readonly puzzle?: true;
  readonly kinds: number;
  readonly moveLimit: number;
  readonly stars: readonly number[];
  /** How much of each is wanted, by name, in the order of `GOALS`. */
  readonly goals: Readonly<Record<string, number>>;
  readonly layout: Grid;
}

/** A puzzle that sets no limit is given the highest. */
export const hasMoveLimit = ({ puzzle, moveLimit }: Pick<Level, 'puzzle' | 'moveLimit'>): boolean =>
  !puzzle || moveLimit < MOST_MOVES;

export function rulesOf(level: Level): Rules {
  const { layout, kinds, moveLimit, stars } = level;
  const on = Object.fromEntries(
    MECHANICS.flatMap(({ rule, levelField }) =>
      rule && levelField && level[levelField.key] ? [[rule, true]] : [],
    ),
  );
  const { rows, cols } = layout;
  const rules = { ...MODES.rush, rows, cols, kinds, moveLimit, stars, target: null, ...on };
  return level.puzzle ? { ...rules, reshuffle: false, stars: null } : rules;
}

/** A level as a world, with its taffies still undealt. */
export const sketchLevel = (level: Level): GameWorld =>
  sketch({ rules: rulesOf(level), level, board: level.layout });

/** The ways in which a level's parts do not fit together. */
export function faultsOfLevel(level: Level): Refusal[] {
  const world = sketchLevel(level);
  return [
    ...(level.puzzle ? faultsOfPuzzle(world) : []),
    ...(world.goals.length === 0 ? [REFUSE_LEVEL.noGoals().at({ field: ['goals'] })] : []),
    ...world.goals.flatMap((goal) => refusalsOf(() => checkGoal(world, goal))),
    ...world.ruleset.mechanics.flatMap(({ checkLevel }) => refusalsOf(() => checkLevel?.(world))),
    ...refusalsOf(() => checkGaps(world)),
  ];
}

export function checkLevel(level: Level): void {
  const [fault] = faultsOfLevel(level);
  if (fault) throw fault;
}

function checkGaps(world: GameWorld): void {
  const isPuzzle = world.level?.puzzle;
  const moves = [...planFalls(world), ...(isPuzzle ? [] : planSlides(world))];
  const filled = new Set([...moves.map(({ to }) => to), ...(isPuzzle ? [] : openCells(world))]);
  const cells = [...filled]
    .filter((cell) => world.board.occupants[cell] === NO_ENTITY)
    .map((cell) => makeCell(world.board, cell));
  if (cells.length > 0)
    throw REFUSE_LEVEL.gapWouldFill({ cell: cells[0] }).at({ field: ['layout'], cells });
}

function checkGoal(world: GameWorld, goal: Goal): void {
  const { name, noun, kind = 0 } = goal;
  const { kinds } = world.rules;
  const [wanted, supply] = [wantedOf(world, goal), goal.supply?.(world) ?? Infinity];
  const place = { field: ['goals', name] };
  const owner = MECHANICS.find((mechanic) => mechanic.goal === goal);
  if (owner?.rule && !world.rules[owner.rule]) {
    throw REFUSE_LEVEL.goalNeedsRule({ goal: noun, rule: owner.rule }).at(place);
  }
  if (goal.needsPuzzle && !world.level?.puzzle) {
    throw REFUSE_LEVEL.goalNeedsRule({ goal: noun, rule: 'puzzle' }).at(place);
  }
  if (wanted === 0) throw REFUSE_LEVEL.goalAbsent({ goal: noun }).at(place);
  if (wanted > supply) throw REFUSE_LEVEL.goalTooHigh({ goal: noun, wanted, supply }).at(place);
  if (world.level?.puzzle) {
    if (kind && !world.board.kinds.includes(kind))
      throw REFUSE_LEVEL.goalAbsent({ goal: noun }).at(place);
  } else if (kind > kinds && wanted > world.board.kinds.filter((given) => given === kind).length) {
    throw REFUSE_LEVEL.colourNotDealt({ goal: noun, kinds }).at(place);
  }
}

/** The level with these goals. `amountOf` gives undefined for one that it is not to have. */
export function withGoals(
  level: Omit<Level, 'goals'>,
  amountOf: (goal: Goal, supply: number) => number | undefined,
): Level {
  const world = sketchLevel({ ...level, goals: {} });
  const goals = GOALS.map((goal) => [goal.name, amountOf(goal, goal.supply?.(world) ?? Infinity)]);
  return {
    ...level,
    goals: Object.fromEntries(goals.filter(([, amount]) => amount !== undefined)),
  };
}
