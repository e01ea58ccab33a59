import type { GameEvent } from '../ecs/events';
import { playMove } from '../ecs/game';
import { readGrid } from '../ecs/taffies';
import { legalMoves } from '../rules/moves';
import { makeBoard, makeMove } from '../rules/notation';
import type { Status } from '../rules/outcome';
import { wantedByName } from '../rules/quest';
import { checksumOf } from './formats/checksum';
import { endingAt, type GameRecord, worldAt } from './record';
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

export function reportPosition(record: GameRecord, node: MoveNode): PositionReport {
  const world = worldAt(record, node);
  const grid = readGrid(world);
  const ending = endingAt(record, node);
  const { quest } = world.state;
  return {
    status: ending?.status ?? 'playing',
    score: node.score,
    board: makeBoard(grid),
    legalMoves: ending ? [] : legalMoves(grid).map((move) => makeMove(grid, move)),
    checksum: checksumOf(grid, world.state),
    ...(quest && { wanted: wantedByName(quest) }),
  };
}

/** The event log up to `end`, one move at a time, so that a long game never sits in memory whole. */
export function* reportMoves(record: GameRecord, end: MoveNode): Generator<MoveReport> {
  const world = worldAt(record, record.root);
  for (const { move, summary } of pathTo(end)) {
    if (!move) continue;
    const events = playMove(world, move);
    const { points, waves } = summary;
    const board = makeBoard(readGrid(world));
    yield { move: makeMove(record.setup.rules, move), points, waves, board, events };
  }
}
