import { eventsOfType, type GameEvent } from '../ecs/events';
import { objectionTo, playMove } from '../ecs/game';
import { readGrid } from '../ecs/taffies';
import type { GameState, World } from '../ecs/world';
import { CHERRY } from '../rules/elements';
import type { Grid, Move } from '../rules/grid';
import { checkLevel, GOALS, type Level, stockOf } from '../rules/level';
import { overridesOf, type Rules } from '../rules/modes';
import { makeBoard, makeMove, makePiece, parseSquare } from '../rules/notation';
import { PLAIN, specialOf } from '../rules/piece';
import type { Quest } from '../rules/quest';
import { createSetup, drawRefill, type Setup } from '../rules/setup';
import { writeLevel } from './formats/level-file';
import { readGameFile } from './formats/read-file';
import { createRecord, type GameRecord, recordMove, worldAt } from './record';
import { reportPosition } from './report';

/** How many of each column's coming taffies a sandbox inherits, before its own streams begin. */
const INHERITED_REFILL = 40;

/**
 * The start of a separate game on an edited board. The same taffies will fall as would have in the
 * original, so that what went wrong there goes wrong here.
 */
export function sandboxSetup(original: Setup, state: GameState, board: Grid): Setup {
  const { mode, seed, rules } = original;
  const refill = Array.from({ length: board.cols }, (_, col) => {
    const stream = state.columnStreams[col] && { ...state.columnStreams[col] };
    return stream
      ? Array.from({ length: INHERITED_REFILL }, () => drawRefill(original, col, stream))
      : [];
  });
  if (state.quest) {
    return createSetup({ mode, seed, refill, level: restOfLevel(state.quest, state.moves, board) });
  }
  const specials = rules.specials || board.pieces.some((piece) => specialOf(piece) !== PLAIN);
  return createSetup({ mode, seed, board, refill, rules: { ...rules, specials } });
}

/** A level of what is left of another: its moves, its cherries, and the goals that `layout` allows. */
function restOfLevel({ level, wanted, cherriesToCome }: Quest, moves: number, layout: Grid): Level {
  const stock = stockOf(layout);
  const open = GOALS.map((goal, slot): [string, number] => {
    if (goal === 'syrup' || goal === 'brittle') return [goal, wanted[slot] && stock[goal]];
    const most = goal === 'cherries' ? stock.cherries + cherriesToCome : wanted[slot];
    return [goal, Math.min(wanted[slot], most)];
  }).filter(([, amount]) => amount > 0);
  const rest: Level = {
    ...level,
    number: null,
    intro: '',
    moveLimit: Math.max(1, level.moveLimit - moves),
    goals: open.length > 0 ? Object.fromEntries(open) : { score: level.stars[0] },
    cherries:
      level.cherries && cherriesToCome > 0 ? { ...level.cherries, more: cherriesToCome } : null,
    layout,
  };
  checkLevel(rest);
  return rest;
}

/** A sandbox at its start, with `next` as a move to redo if it can be played there. */
export function createSandbox(setup: Setup, next: Move | null): GameRecord {
  const record = createRecord(setup, { origin: 'sandbox', assisted: true });
  const world = worldAt(record, record.root);
  const fits = next && Math.max(next.from, next.to) < setup.board.pieces.length;
  if (fits && !objectionTo(world, next)) recordMove(record, record.root, world, next);
  return record;
}

/** Plays a move in a waiting world, and gives it as a worked case in the form of `cases.json`. */
export function makeTestCase(world: World, move: Move): object {
  const { mode, seed, rules } = world.setup;
  const { quest, moves } = world.state;
  const grid = readGrid(world);
  // The case starts without points or moves, so the target of the game around it does not apply.
  const { rows: _rows, cols: _cols, ...overrides }: Partial<Rules> = overridesOf(mode, rules);
  const start = quest
    ? { level: writeLevel(restOfLevel(quest, moves, grid)) }
    : { rules: { ...overrides, target: null, moveLimit: null }, board: makeBoard(grid) };
  const events = playMove(world, move);
  const game = {
    mode,
    ...((quest || eventsOfType(events, 'shuffle').length > 0) && { seed }),
    ...start,
    refill: refillUsedBy(events, rules.cols),
    moves: [makeMove(rules, move)],
  };
  const record = readGameFile(game);
  const { status, score, board, legalMoves } = reportPosition(record, record.position);
  const expected = { status, score, board, legalMoves, waves: record.position.summary.waves };
  return { name: `${mode}: ${game.moves[0]} scores ${score}`, game, expected };
}

function refillUsedBy(events: readonly GameEvent[], cols: number): string[] {
  const refill: string[] = Array(cols).fill('');
  for (const { taffies } of eventsOfType(events, 'spawn')) {
    for (const { cell, piece } of taffies) {
      if (piece !== makePiece(CHERRY)) refill[parseSquare(cell).col] += piece;
    }
  }
  return refill;
}
