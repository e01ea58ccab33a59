import type { Swap } from '../game/actions';
import type { Setup } from '../game/setup';
import { playGame } from './bots';
import type { Finding } from './grading';
import type { Observation } from './look-ahead';
import { LookAhead } from './look-ahead';
import { reasonFor } from './reason';
import { judgeMove, reviewGame } from './review';
import { rivals } from './rivals';
import { searchMove } from './search';
import type { Share } from './shares';
import { solve } from './solver/solve';
import { turningPoint } from './turning-point';

/** What the page can ask of the bot's worker. A long job reports as it goes. */
export const JOBS = {
  hint(observation: Observation) {
    const position = LookAhead.from(observation);
    const move = searchMove(position);
    return { move, reason: reasonFor(position, move) };
  },
  judge: ({ observation, move }: { observation: Observation; move: Swap }) =>
    judgeMove(LookAhead.from(observation), move),
  review({ setup, moves, first, stride }: Share, report: (verdict: Finding) => void) {
    for (const verdict of reviewGame(setup, moves, first, stride)) report(verdict);
  },
  solve: (
    { observation, budget }: { observation: Observation; budget?: number },
    onProgress: (positions: number) => void,
  ) => solve(LookAhead.from(observation), { budget, onProgress }),
  turningPoint,
  rivals,
  play: (
    { setup, mostMoves }: { setup: Setup; mostMoves: number },
    report: (made: number) => void,
  ) => playGame(setup, 'search', mostMoves, report),
};

export type Jobs = typeof JOBS;
export type JobName = keyof Jobs;

export type Reply = { readonly progress: unknown } | { readonly result: unknown };
