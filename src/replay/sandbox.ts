import type { Action } from '../game/actions';
import { cellsOf, makeAction } from '../game/actions';
import { makeBoard, makeLayout, parseLayout } from '../game/board-text';
import { Refilled, Refills, readChance, refillAt } from '../game/chance';
import { Special } from '../game/components';
import { eventsOfType } from '../game/events';
import type { Game } from '../game/game';
import { wantedOf } from '../game/goals';
import type { Grid } from '../game/grid';
import type { Level } from '../game/level';
import { checkLevel, withGoals } from '../game/level';
import type { Rules } from '../game/modes';
import { overridesOf } from '../game/modes';
import { makeKinds, pieceHas } from '../game/notation';
import { readGrid } from '../game/pieces';
import { mechanicsIn } from '../game/ruleset';
import type { Setup } from '../game/setup';
import { createSetup } from '../game/setup';
import { movesLeft } from '../game/turns';
import type { GameWorld } from '../game/world';
import { MECHANIC_FIELDS, writeLevel } from './formats/level-file';
import { readGameFile } from './formats/read-file';
import type { GameRecord } from './record';
import { createRecord, gameAt, recordAction } from './record';
import { reportPosition } from './report';

/** How many of each column's coming taffies a sandbox inherits, before its own streams begin. */
const INHERITED_REFILL = 40;

/**
 * The start of a separate game on an edited board. The same taffies will fall as would have in the
 * original, so that what went wrong there goes wrong here.
 */
export function sandboxSetup({ mode, seed, rules }: Setup, world: GameWorld, board: Grid): Setup {
  const [refills, refilled] = [readChance(world, Refills), world.read(Refilled)];
  const refill = Array.from({ length: board.cols }, (_, col) =>
    Array.from({ length: refills[col] ? INHERITED_REFILL : 0 }, (_, ahead) =>
      refillAt(refills[col], refilled[col] + ahead, rules.kinds),
    ),
  );
  if (world.level)
    return createSetup({ mode, seed, refill, level: restOfLevel(world.level, world, board) });
  const specials = rules.specials || board.pieces.some((piece) => pieceHas(piece, Special));
  const switches = mechanicsIn(board).flatMap(({ rule }) => (rule ? [[rule, true]] : []));
  return createSetup({
    mode,
    seed,
    board,
    refill,
    rules: { ...rules, specials, ...Object.fromEntries(switches) },
  });
}

/** A level of what is left of another: its moves, its supplies, and the goals that `board` allows. */
function restOfLevel(level: Level, world: GameWorld, board: Grid): Level {
  const start = {
    ...level,
    ...Object.fromEntries(
      MECHANIC_FIELDS.map(({ key, rest }) => [key, rest ? rest(world) : level[key]]),
    ),
    number: null,
    intro: '',
    moveLimit: Math.max(1, movesLeft(world)),
    // A board in play can hold what a layout cannot, and the sandbox's file must open again.
    layout: parseLayout(makeLayout(board)),
  };
  const open = withGoals(start, (goal, supply) => {
    const lacking = wantedOf(world, goal);
    return (goal.most === 'all' && lacking > 0 ? supply : Math.min(lacking, supply)) || undefined;
  });
  const rest =
    Object.keys(open.goals).length > 0 ? open : { ...open, goals: { score: level.stars[0] } };
  checkLevel(rest);
  return rest;
}

/** A sandbox at its start, with `next` as an action to redo if it can be played there. */
export function createSandbox(setup: Setup, next: Action | null): GameRecord {
  const record = createRecord(setup, { origin: 'sandbox', assisted: true });
  const game = gameAt(record, record.root);
  const fits = next && cellsOf(next).every((cell) => cell < setup.board.pieces.length);
  if (fits && !game.objectionTo(next)) recordAction(record, record.root, game, next);
  return record;
}

/** Plays an action in a waiting game, and gives it as a worked case in the form of `cases.json`. */
export function makeTestCase(game: Game, action: Action): object {
  const { world } = game;
  const { mode, seed, rules, level } = game.setup;
  const grid = readGrid(world);
  // The case starts without points or moves, so the target of the game around it does not apply.
  const { rows: _rows, cols: _cols, ...overrides }: Partial<Rules> = overridesOf(mode, rules);
  const start = level
    ? { level: writeLevel(restOfLevel(level, world, grid)) }
    : { rules: { ...overrides, target: null, moveLimit: null }, board: makeBoard(grid) };
  const drawnBefore = world.read(Refilled);
  const events = game.play(action);
  const file = {
    mode,
    ...((level || eventsOfType(events, 'shuffle').length > 0) && { seed }),
    ...start,
    refill: refillSince(world, drawnBefore),
    moves: [makeAction(rules, action)],
  };
  const record = readGameFile(file);
  const { status, score, board, legalMoves } = reportPosition(record, record.position);
  const expected = { status, score, board, legalMoves, waves: record.position.summary.waves };
  return { name: `${mode}: ${file.moves[0]} scores ${score}`, game: file, expected };
}

/** The kinds that each column has drawn since it had drawn so many. */
const refillSince = (world: GameWorld, before: readonly number[]): string[] =>
  readChance(world, Refills).map((refill, col) =>
    makeKinds(
      Array.from({ length: world.read(Refilled)[col] - before[col] }, (_, index) =>
        refillAt(refill, before[col] + index, world.rules.kinds),
      ),
    ),
  );
