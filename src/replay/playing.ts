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

/** A pass over a game pauses after this many moves. Few games have so many, so most never pause. */
export const MOVES_AT_ONCE = 4096;

/** A move pauses after this many systems. */
export const STEPS_IN_A_SLICE = 500;

/** A move keeps the events of no more systems than this. A level's bonus fits. */
export const STEPS_AT_ONCE = 4000;

export interface Played {
  readonly events: readonly GameEvent[];
  /** There were more events than those. */
  readonly isCut: boolean;
  readonly summary: MoveSummary;
}

/** Plays an action, and counts its waves. Only a very long one ever pauses, or with its summary `known` stops short. */
export function* playing(game: Game, action: Action, known?: MoveSummary): Work<Played> {
  game.submit(action);
  const events = game.advance(STEPS_IN_A_SLICE);
  const summary = summarise(events);
  let steps = STEPS_IN_A_SLICE;
  for (; game.next && (steps < STEPS_AT_ONCE || !known); steps += STEPS_IN_A_SLICE) {
    yield summary.waves;
    const more = game.advance(STEPS_IN_A_SLICE);
    if (steps < STEPS_AT_ONCE) events.push(...more);
    summarise(more, summary);
  }
  return { events, isCut: steps > STEPS_AT_ONCE || game.next !== null, summary: known ?? summary };
}
