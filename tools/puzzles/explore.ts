import type { LookAhead } from '../../src/bot/look-ahead';
import { keyMaker } from '../../src/bot/solver/position-key';
import { choicesIn } from '../../src/bot/solver/solve';
import { workLeft } from '../../src/bot/work-left';
import type { Swap } from '../../src/game/actions';
import { goalsMet, wantedOf } from '../../src/game/goals';
import { TAFFIES_GOAL } from '../../src/game/puzzle';
import { Result } from '../../src/game/resources';
import type { GameWorld } from '../../src/game/world';

// The solver only says yes or no. A search for puzzles also needs to know how near a board comes.

export interface Branch {
  readonly move: Swap;
  readonly to: Fork;
}

/** A position, and the best that can be done from it. */
export interface Fork {
  readonly branches: readonly Branch[];
  /** The least that can be left undone, in about a move's worth. It is 0 for a win. */
  readonly undone: number;
  /** The fewest moves that get so far, and the branches that begin such a line. */
  readonly moves: number;
  readonly best: readonly Branch[];
  readonly ways: number;
}

const WORK_OF_A_MOVE = 200;

const undoneIn = (world: GameWorld): number =>
  goalsMet(world) ? 0 : 0.5 + wantedOf(world, TAFFIES_GOAL) / 3 + workLeft(world) / WORK_OF_A_MOVE;

/** Every line of up to `depth` moves. Null if they pass through more than `budget` positions. */
export function explore(start: LookAhead, depth: number, budget: number): Fork | null {
  const keyOf = keyMaker(start.world.ruleset);
  const seen = new Map<string, Fork>();

  function visit(position: LookAhead, left: number): Fork {
    const { world } = position;
    if (left === 0 || world.read(Result) || seen.size > budget)
      return { branches: [], undone: undoneIn(world), moves: 0, best: [], ways: 1 };

    const branches: Branch[] = [];
    for (const move of choicesIn(position)) {
      const after = position.play(move);
      const key = keyOf(after.world) + left;
      const to = seen.get(key) ?? visit(after, left - 1);
      seen.set(key, to);
      // A combo that comes to the same either way round is one move.
      const last = branches.at(-1);
      if (last?.to !== to || last.move.from !== move.to || last.move.to !== move.from)
        branches.push({ move, to });
    }
    const [{ to: top }] = branches.toSorted((a, b) => compare(a.to, b.to));
    const best = branches.filter(({ to }) => compare(to, top) === 0);
    const ways = best.reduce((sum, { to }) => sum + to.ways, 0);
    return { branches, undone: top.undone, moves: top.moves + 1, best, ways };
  }

  const root = visit(start, depth);
  return seen.size > budget ? null : root;
}

const compare = (a: Fork, b: Fork): number => a.undone - b.undone || a.moves - b.moves;

/** The best lines from a position. */
export function* linesFrom({ best }: Fork): Generator<Branch[]> {
  if (best.length === 0) yield [];
  for (const branch of best) for (const rest of linesFrom(branch.to)) yield [branch, ...rest];
}
