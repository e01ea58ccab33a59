import type { Action } from '../../game/actions';
import type { Setup } from '../../game/setup';
import { BotGame } from '../look-ahead';
import { type Solution, type SolveOptions, solve } from './solve';

/** How a puzzle stands at its start, and then after each of these legal moves. */
export function* solveAlong(
  setup: Setup,
  moves: readonly Action[],
  options?: SolveOptions,
): Generator<Solution> {
  const game = new BotGame(setup);
  let solution = solve(game.position, options);
  yield solution;
  for (const move of moves) {
    game.play(move);
    // No move can mend a puzzle that is impossible.
    if (solution.solvable !== false) solution = solve(game.position, options);
    yield solution;
  }
}
