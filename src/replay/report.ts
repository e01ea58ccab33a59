import { makeAction } from '../game/actions';
import { makeBoard } from '../game/board-text';
import { makeMove } from '../game/cell-names';
import type { Status } from '../game/ending';
import type { GameEvent } from '../game/events';
import { wantedByName } from '../game/goals';
import { legalMoves } from '../game/moves';
import { readGrid } from '../game/pieces';
import { type Warning, warningsOf } from '../game/warnings';
import { checksumOf } from './formats/checksum';
import { endingAt, type GameRecord, gameAt } from './record';
import { type MoveNode, pathTo } from './tree';

export interface PositionReport {
  readonly status: Status;
  readonly score: number;
  readonly board: string[];
  readonly legalMoves: string[];
  readonly checksum: string;
  /** In a level: how much each goal still lacks. */
  readonly wanted?: Record<string, number>;
}

export interface MoveReport {
  readonly move: string;
  readonly points: number;
  readonly waves: number;
  readonly board: string[];
  readonly events: readonly GameEvent[];
}

export const warningsAt = (record: GameRecord, node: MoveNode): Warning[] =>
  record.setup.level ? warningsOf(gameAt(record, node).world) : [];

export function reportPosition(record: GameRecord, node: MoveNode): PositionReport {
  const { world } = gameAt(record, node);
  const grid = readGrid(world);
  const ending = endingAt(record, node);
  return {
    status: ending?.status ?? 'playing',
    score: node.score,
    board: makeBoard(grid),
    legalMoves: ending ? [] : legalMoves(world).map((move) => makeMove(grid, move)),
    checksum: checksumOf(world),
    ...(world.level && { wanted: wantedByName(world) }),
  };
}

/** The event log up to `end`, one move at a time, so that a long game never sits in memory whole. */
export function* reportMoves(record: GameRecord, end: MoveNode): Generator<MoveReport> {
  const game = gameAt(record, record.root);
  for (const { action, summary } of pathTo(end)) {
    if (!action) continue;
    const events = game.play(action);
    const { points, waves } = summary;
    const board = makeBoard(readGrid(game.world));
    yield { move: makeAction(record.setup.rules, action), points, waves, board, events };
  }
}
