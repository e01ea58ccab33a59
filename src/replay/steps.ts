import type { Action } from '../game/actions';
import type { GameEvent } from '../game/events';
import type { Game, GameSnapshot } from '../game/game';
import type { SystemName } from '../game/schedule';
import { STEPS_AT_ONCE } from './playing';
import { type GameRecord, gameAfterCut, gameAt } from './record';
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

/** A step that has run, and the game after it. */
export interface StepRun extends Omit<Moment, 'snapshot'> {
  readonly system: SystemName;
  readonly game: Game;
}

/** Runs the rest of a move, a system at a time. In a very long one, the last step skips to the end. */
export function* runSteps(
  record: GameRecord,
  { base, action }: MoveStart,
  start: Game,
  done = 0,
): Generator<StepRun> {
  for (let game = start, step = done + 1; game.next; step++) {
    const system = game.next;
    const events = game.step();
    if (step >= STEPS_AT_ONCE) game = gameAfterCut(record, base, action) ?? game;
    while (step >= STEPS_AT_ONCE && game.next) game.advance(STEPS_AT_ONCE);
    yield { system, events, game };
  }
}

/** The start of a move, and then the world after each of its steps. */
export function momentsOf(record: GameRecord, move: MoveStart, most = Infinity): Moment[] {
  const start = gameBefore(record, move.base, move.action);
  const moments: Moment[] = [{ snapshot: start.snapshot(), system: null, events: [] }];
  if (most === 0) return moments;
  for (const { system, events, game } of runSteps(record, move, start)) {
    if (moments.push({ system, events, snapshot: game.snapshot() }) > most) break;
  }
  return moments;
}
