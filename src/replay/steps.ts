import type { Action } from '../game/actions';
import type { GameEvent } from '../game/events';
import type { Game, GameSnapshot } from '../game/game';
import type { SystemName } from '../game/schedule';
import { STEPS_AT_ONCE } from './playing';
import { type GameRecord, gameAt } from './record';
import type { MoveNode } from './tree';

/** An action, and the position that it is played from. */
export interface MoveStart {
  readonly base: MoveNode;
  readonly action: Action;
}

/** The world between two systems. */
export interface Moment {
  readonly snapshot: GameSnapshot;
  /** The system that led here, and what it emitted; null and none at the start of a move. */
  readonly system: SystemName | null;
  readonly events: readonly GameEvent[];
}

/** A game before a move's first step. A what-if can begin in mid-move, and then has its action already. */
export function gameBefore(record: GameRecord, base: MoveNode, action: Action | null): Game {
  const game = gameAt(record, base);
  if (action && !game.next) game.submit(action);
  return game;
}

/** Runs the rest of a move, a system at a time. In a very long one, the last step runs all that are left. */
export function* runSteps(
  game: Game,
  done = 0,
): Generator<Omit<Moment, 'snapshot'> & { system: SystemName }> {
  for (let step = done + 1; game.next; step++) {
    const system = game.next;
    const events = game.step();
    while (step >= STEPS_AT_ONCE && game.next) game.advance(STEPS_AT_ONCE);
    yield { system, events };
  }
}

/** The start of a move, and then the world after each of its steps. */
export function momentsOf(
  record: GameRecord,
  { base, action }: MoveStart,
  most = Infinity,
): Moment[] {
  const game = gameBefore(record, base, action);
  const moments: Moment[] = [{ snapshot: game.snapshot(), system: null, events: [] }];
  const steps = runSteps(game);
  while (game.next && moments.length <= most) {
    moments.push({ ...steps.next().value, snapshot: game.snapshot() });
  }
  return moments;
}
