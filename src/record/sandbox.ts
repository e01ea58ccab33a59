import { eventsOfType, type GameEvent } from '../ecs/events';
import { objectionTo } from '../ecs/game';
import type { Passage } from '../ecs/tableau';
import { gridOf } from '../ecs/tableau';
import type { GameState } from '../ecs/world';
import type { Grid, Move } from '../rules/grid';
import { overridesOf, type Rules } from '../rules/modes';
import { makeBoard, makeMove, parseSquare } from '../rules/notation';
import { PLAIN, specialOf } from '../rules/piece';
import { createSetup, drawRefill, type Setup } from '../rules/setup';
import { readGameFile } from './read-file';
import { createRecord, type GameNotes, type GameRecord, recordMove, worldAt } from './record';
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
  const specials = rules.specials || board.pieces.some((piece) => specialOf(piece) !== PLAIN);
  return createSetup({ mode, seed, board, refill, rules: { ...rules, specials } });
}

/** A sandbox at its start, with `next` as a move to redo if it can be played there. */
export function createSandbox(
  setup: Setup,
  next: Move | null,
  notes: Partial<GameNotes>,
): GameRecord {
  const record = createRecord(setup, { ...notes, origin: 'sandbox', assisted: true });
  const world = worldAt(record, record.root);
  const fits = next && Math.max(next.from, next.to) < setup.board.pieces.length;
  if (fits && !objectionTo(world, next)) recordMove(record, record.root, world, next);
  return record;
}

/** One move as a worked case, in the form of `tests/fixtures/cases.json`. */
export function makeTestCase(
  { mode, seed, rules }: Setup,
  move: Move,
  { before, events }: Passage,
): object {
  // The case starts without points or moves, so the goals of the game around it do not apply.
  const { rows: _rows, cols: _cols, ...overrides }: Partial<Rules> = overridesOf(mode, rules);
  const game = {
    mode,
    ...(eventsOfType(events, 'shuffle').length > 0 && { seed }),
    rules: { ...overrides, target: null, moveLimit: null },
    board: makeBoard(gridOf(before)),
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
    for (const { cell, piece } of taffies) refill[parseSquare(cell).col] += piece;
  }
  return refill;
}
