import { isSameSwap } from '../../bot/same-swap';
import type { Solution } from '../../bot/solver/solve';
import { type Swap, swap } from '../../game/actions';
import type { Move } from '../../game/grid';
import { findGroups } from '../../game/groups';
import type { GameWorld } from '../../game/world';
import type { Words } from '../../language/language';
import type { MoveNode } from '../../replay/tree';
import { t } from './messages/help';

/** What the solver has to tell a player. */
export interface Verdict {
  readonly say: Words;
  /** Whether it gives anything away. */
  readonly isHelp: boolean;
  /** The move to go back to just before. */
  readonly wrong?: MoveNode;
  /** The next move of a shortest solution. */
  readonly move?: Swap;
  /** A move that is known to fail here. */
  readonly avoid?: Move;
}

const GAVE_UP: Verdict = { say: t.gaveUp, isHelp: false };
const NO_SOLUTION: Verdict = { say: t.noSolution, isHelp: false };

/** The same move, begun from the taffy that makes the match, since that is the one a player drags. */
function fromMover(world: GameWorld, move: Swap): Swap {
  const { from, to } = move;
  const reversed = swap(to, from);
  if (!isSameSwap(world, move, reversed)) return move;
  const { rows, cols } = world.board;
  const kinds = world.board.kinds.slice();
  [kinds[from], kinds[to]] = [kinds[to], kinds[from]];
  const matched = findGroups({ rows, cols, kinds, squares: false }).flatMap(({ cells }) => cells);
  return matched.includes(from) && !matched.includes(to) ? reversed : move;
}

export function hintFrom(world: GameWorld, node: MoveNode, { solvable, moves }: Solution): Verdict {
  if (solvable === null) return GAVE_UP;
  if (!solvable) return node.parent ? { say: t.notFromHere, isHelp: true } : NO_SOLUTION;
  const say = (): string =>
    (node.parent ? t.solvableFromHere : t.solvable)({ count: moves.length });
  return { say, isHelp: true, move: fromMover(world, moves[0]) };
}

/**
 * Finds the move at which a puzzle became impossible. It works backwards from `end`, since the later
 * positions are the quicker to search, and no move can mend an impossible one.
 */
export async function findWrongTurn(
  end: MoveNode,
  solveAt: (node: MoveNode) => Promise<Solution>,
): Promise<Verdict> {
  const here = await solveAt(end);
  if (here.solvable === null) return GAVE_UP;
  if (here.solvable) return { say: () => t.notWrong({ count: here.moves.length }), isHelp: true };
  for (let wrong = end; wrong.parent; wrong = wrong.parent) {
    const { solvable } = await solveAt(wrong.parent);
    if (solvable === false) continue;
    const say = (): string => (solvable ? t.wrongAt : t.wrongBy)({ move: wrong.ply });
    return { say, isHelp: true, wrong };
  }
  return NO_SOLUTION;
}
