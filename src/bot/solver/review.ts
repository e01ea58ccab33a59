import { type Action, cellsOf, type Swap } from '../../game/actions';
import { makeCell } from '../../game/cell-names';
import type { Size } from '../../game/grid';
import type { Setup } from '../../game/setup';
import type { Finding, Verdict } from '../grading';
import { solveAlong } from './along';
import type { Solution, SolveOptions } from './solve';

type Fewest = NonNullable<Verdict['fewest']>;

/** The moves that one adds to a shortest solution. One that leaves no solution gives up the whole of it. */
export const lossOf = ({ before, after }: Fewest): number =>
  after === null ? before : after + 1 - before;

/** `better` begins a shortest solution. */
export function exactVerdict(size: Size, move: Swap, better: Swap, fewest: Fewest): Verdict {
  const { before, after } = fewest;
  const loss = lossOf(fewest);
  const best = loss > 0 ? better : move;
  const cells = cellsOf(best).map((cell) => makeCell(size, cell));
  return {
    move,
    best,
    reason: { code: 'solves', moves: before, cells },
    loss,
    grade: after === null ? 'blunder' : loss > 1 ? 'mistake' : loss > 0 ? 'inaccuracy' : 'best',
    accuracy: after === null ? 0 : (100 * before) / (after + 1),
    expected: 0,
    luck: 0,
    fewest,
  };
}

function findingOn(size: Size, move: Action, before: Solution, after: Solution): Finding {
  if (before.solvable === false) return { move, grade: 'ungraded', because: 'impossible' };
  if (!before.solvable || after.solvable === null || move.type !== 'swap')
    return { move, grade: 'ungraded', because: 'unknown' };
  return exactVerdict(size, move, before.moves[0], {
    before: before.moves.length,
    after: after.solvable ? after.moves.length : null,
  });
}

/** What the solver proves of each move of a puzzle. */
export function* reviewPuzzle(
  setup: Setup,
  moves: readonly Action[],
  options?: SolveOptions,
): Generator<Finding> {
  let index = 0;
  let before: Solution | undefined;
  for (const after of solveAlong(setup, moves, options)) {
    if (before) yield findingOn(setup.rules, moves[index++], before, after);
    before = after;
  }
}
