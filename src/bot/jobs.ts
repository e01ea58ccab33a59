import type { Move } from '../rules/grid';
import type { Setup } from '../rules/setup';
import { playGame } from './bots';
import type { Verdict } from './grading';
import type { Position } from './position';
import { reasonFor } from './reason';
import { judgeMove, reviewGame } from './review';
import { searchMove } from './search';

/** What the page can ask of the bot's worker. A long job reports as it goes. */
export const JOBS = {
  hint(position: Position) {
    const move = searchMove(position);
    return { move, reason: reasonFor(position, move) };
  },
  judge: ({ position, move }: { position: Position; move: Move }) => judgeMove(position, move),
  review(
    { setup, moves, skip }: { setup: Setup; moves: readonly Move[]; skip: number },
    report: (verdict: Verdict) => void,
  ) {
    for (const verdict of reviewGame(setup, moves, skip)) report(verdict);
  },
  play: (
    { setup, mostMoves }: { setup: Setup; mostMoves: number },
    report: (made: number) => void,
  ) => playGame(setup, 'search', mostMoves, report),
};

export type Jobs = typeof JOBS;
export type JobName = keyof Jobs;

export type Reply = { readonly progress: unknown } | { readonly result: unknown };
