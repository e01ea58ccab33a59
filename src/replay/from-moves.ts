import type { Move } from '../rules/grid';
import type { Setup } from '../rules/setup';
import { createRecord, type GameNotes, type GameRecord, recordMove, worldAt } from './record';
import type { MoveNode } from './tree';

export const movesOf = (line: readonly MoveNode[]): Move[] =>
  line.flatMap(({ move }) => move ?? []);

/** A game with one line of legal moves, played through the ECS, standing at its end. */
export function recordFromMoves(
  setup: Setup,
  moves: readonly Move[],
  notes: Partial<GameNotes>,
): GameRecord {
  const record = createRecord(setup, notes);
  const world = worldAt(record, record.root);
  for (const move of moves) record.position = recordMove(record, record.position, world, move);
  return record;
}
