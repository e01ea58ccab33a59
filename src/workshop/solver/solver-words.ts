import type { Solution } from '../../bot/solver/solve';
import { hasMoveLimit, type Level } from '../../game/level';
import { formatNumber } from '../../language/format';
import { countOf } from '../../page/words';

/** The answer in a line. */
export function headlineOf({ solvable, moves, ways, positions }: Solution, level: Level): string {
  if (solvable) return `Solvable in ${countOf(moves.length, 'move')}, ${countOf(ways, 'way')}`;
  if (solvable === null) return 'The solver gave up';
  if (positions === 1) return 'No solution: there is no move';
  return hasMoveLimit(level) ? `No solution in ${countOf(level.moveLimit, 'move')}` : 'No solution';
}

/** How far the answer can be trusted. */
export function groundsOf({ solvable, positions, atLeast }: Solution): string {
  const met = countOf(positions, 'position');
  if (solvable)
    return `Nothing shorter works: the solver tried every move, and met ${met}. The same moves in another order count as another way.`;
  if (solvable === null)
    return `It stops at ${met}. There may be a solution, but none has fewer than ${formatNumber(atLeast)} moves. Fewer taffies or a move limit make the search smaller.`;
  return positions === 1
    ? 'No swap makes a match yet.'
    : `That is proven: the solver played every move from all ${met}.`;
}
