import type { Action } from '../game/actions';
import type { GameEvent } from '../game/events';
import type { Game } from '../game/game';
import { type MoveSummary, summarise } from './summary';

// A file can script its refills so that one move cascades for seconds, with millions of events.

/** Work that pauses now and then, and says how many of its units are done. */
export type Work<Result> = Generator<number, Result>;

export function toTheEnd<Result>(work: Work<Result>): Result {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

/** A move pauses after this many systems, and keeps the events of no more. A level's bonus fits. */
export const STEPS_AT_ONCE = 4000;

export interface Played {
  readonly events: readonly GameEvent[];
  /** There were more events than those. */
  readonly isCut: boolean;
  readonly summary: MoveSummary;
}

/** Plays an action, and counts its waves. Only a very long one ever pauses. */
export function* playing(game: Game, action: Action): Work<Played> {
  game.submit(action);
  const events = game.advance(STEPS_AT_ONCE);
  const played = { events, isCut: game.next !== null, summary: summarise(events) };
  while (game.next) {
    yield played.summary.waves;
    summarise(game.advance(STEPS_AT_ONCE), played.summary);
  }
  return played;
}
