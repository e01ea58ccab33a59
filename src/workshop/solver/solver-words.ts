import type { Solution } from '../../bot/solver/solve';
import { hasMoveLimit, type Level } from '../../game/level';
import { t } from '../messages/solver';

/** The answer in a line. */
export function headlineOf({ solvable, moves, ways, positions }: Solution, level: Level): string {
  if (solvable) return t.solvable({ moves: moves.length, ways });
  if (solvable === null) return t.gaveUp();
  if (positions === 1) return t.noMove();
  return hasMoveLimit(level) ? t.noneWithin({ moves: level.moveLimit }) : t.none();
}

/** How far the answer can be trusted. */
export function groundsOf({ solvable, positions, atLeast }: Solution): string {
  if (solvable) return t.shortestGrounds({ positions });
  if (solvable === null) return t.gaveUpGrounds({ positions, moves: atLeast });
  return positions === 1 ? t.noMoveGrounds() : t.noneGrounds({ positions });
}
