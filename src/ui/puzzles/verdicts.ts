import { isSameSwap } from '../../bot/same-swap';
import type { Solution } from '../../bot/solver/solve';
import { type Swap, swap } from '../../game/actions';
import type { Move } from '../../game/grid';
import { findGroups } from '../../game/groups';
import type { GameWorld } from '../../game/world';
import { countOf } from '../../page/words';
import type { MoveNode } from '../../replay/tree';

/** What the solver has to tell a player. */
export interface Verdict {
  readonly text: string;
  /** Whether it gives anything away. */
  readonly isHelp: boolean;
  /** The move to go back to just before. */
  readonly wrong?: MoveNode;
  /** The next move of a shortest solution. */
  readonly move?: Swap;
  /** A move that is known to fail here. */
  readonly avoid?: Move;
}

const GAVE_UP: Verdict = {
  text: 'The solver gave up: there are too many ways to go on from here.',
  isHelp: false,
};
export const NO_SOLUTION: Verdict = { text: 'This puzzle has no solution at all.', isHelp: false };

/** The same move, begun from the taffy that makes the match, since that is the one a player drags. */
export function fromMover(world: GameWorld, move: Swap): Swap {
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
  if (!solvable)
    return node.parent ? { text: 'It cannot be solved from here.', isHelp: true } : NO_SOLUTION;
  const text = `It can be solved in ${countOf(moves.length, node.parent ? 'more move' : 'move')}.`;
  return { text, isHelp: true, move: fromMover(world, moves[0]) };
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
  if (here.solvable) {
    const text = `You have not: it can still be solved, in ${countOf(here.moves.length, 'more move')}.`;
    return { text, isHelp: true };
  }
  for (let wrong = end; wrong.parent; wrong = wrong.parent) {
    const { solvable } = await solveAt(wrong.parent);
    if (solvable === false) continue;
    const text = solvable
      ? `Move ${wrong.ply} made it impossible.`
      : `It was impossible after move ${wrong.ply}. The solver gave up on the moves before.`;
    return { text, isHelp: true, wrong };
  }
  return NO_SOLUTION;
}
