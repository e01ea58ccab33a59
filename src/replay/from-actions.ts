import type { Action } from '../game/actions';
import { Game } from '../game/game';
import type { Setup } from '../game/setup';
import { type GameNotes, type GameRecord, recordAction, recordOfGame } from './record';
import type { MoveNode } from './tree';

export const actionsOf = (line: readonly MoveNode[]): Action[] =>
  line.flatMap(({ action }) => action ?? []);

/** A game with one line of legal actions, played through the ECS, standing at its end. */
export function recordFromActions(
  setup: Setup,
  actions: readonly Action[],
  notes: Partial<GameNotes>,
): GameRecord {
  const game = Game.start(setup);
  const record = recordOfGame(game, notes);
  for (const action of actions)
    record.position = recordAction(record, record.position, game, action);
  return record;
}
