import { type Swap, swap } from '../../game/actions';
import { legalMoves } from '../../game/moves';
import { Result } from '../../game/resources';
import { LookAhead } from '../look-ahead';
import { isSameSwap } from '../same-swap';
import { keyMaker } from './position-key';

/** Each position that is remembered takes a few hundred bytes, so this bounds memory as well as time. */
export const DEFAULT_BUDGET = 300_000;
const REPORT_EVERY = 2000;

export interface Solution {
  /** Null if the search gave up. */
  readonly solvable: boolean | null;
  /** One shortest solution. It is empty if there is none, or if the puzzle is solved already. */
  readonly moves: readonly Swap[];
  /** Every move that begins a shortest solution. */
  readonly firstMoves: readonly Swap[];
  /** How many shortest solutions there are. The same moves in another order count again. */
  readonly ways: number;
  /** How many different positions were met. */
  readonly positions: number;
  /** No solution is shorter than this, even if the search gave up. */
  readonly atLeast: number;
}

export interface SolveOptions {
  /** The most positions to remember. */
  readonly budget?: number;
  readonly onProgress?: (positions: number) => void;
}

/** A position, as the first way to it that was found. */
interface Node {
  readonly from: { readonly node: Node; readonly move: Swap } | null;
  readonly depth: number;
  /** How many shortest ways lead here, and a bit for each opening that begins one. */
  ways: number;
  openings: bigint;
}

/** The legal swaps. A combo goes off where the pushed taffy lands, so it comes both ways round. */
export const choicesIn = ({ world }: LookAhead): Swap[] =>
  legalMoves(world).flatMap((move) => {
    const reversed = swap(move.to, move.from);
    return isSameSwap(world, move, reversed) ? [move] : [move, reversed];
  });

/**
 * Finds the shortest solutions of a puzzle from where it stands, or proves that it has none. The
 * search is breadth first, plays every move with the game's own systems, and prunes nothing.
 */
export function solve(start: LookAhead, options: SolveOptions = {}): Solution {
  const { budget = DEFAULT_BUDGET, onProgress } = options;
  const keyOf = keyMaker(start.world.ruleset);
  const root: Node = { from: null, depth: 0, ways: 1, openings: 0n };
  const positionOf = trailFrom(root, LookAhead.copyOf(start.world));
  const seen = new Map([[keyOf(start.world), root]]);
  const ending = start.world.read(Result);
  const openings = ending ? [] : choicesIn(start);
  const wins = ending?.status === 'won' ? [root] : [];

  let depth = 0;
  for (let layer = ending ? [] : [root]; layer.length > 0 && wins.length === 0; ) {
    const next: Node[] = [];
    depth++;
    for (const node of layer) {
      const position = positionOf(node);
      let previous = { key: '', move: swap(0, 0) };
      for (const [index, move] of choicesIn(position).entries()) {
        const { world } = position.play(move);
        const key = keyOf(world);
        // A combo that comes to the same either way round is one move.
        if (
          key === previous.key &&
          move.from === previous.move.to &&
          move.to === previous.move.from
        )
          continue;
        previous = { key, move };

        let child = seen.get(key);
        if (!child) {
          const status = world.read(Result)?.status;
          // Once there is a win, only the other wins of this layer matter.
          if (status !== 'won' && wins.length > 0) continue;
          if (status !== 'won' && seen.size >= budget)
            return { solvable: null, ...NONE, positions: seen.size, atLeast: depth };
          child = { from: { node, move }, depth, ways: 0, openings: 0n };
          seen.set(key, child);
          if (seen.size % REPORT_EVERY === 0) onProgress?.(seen.size);
          if (status !== 'lost') (status ? wins : next).push(child);
        }
        if (child.depth < depth) continue;
        child.ways += node.ways;
        child.openings |= node === root ? 1n << BigInt(index) : node.openings;
      }
    }
    layer = next;
  }

  const begun = wins.reduce((all, win) => all | win.openings, 0n);
  return {
    solvable: wins.length > 0,
    moves: wins.length > 0 ? movesTo(wins[0]) : [],
    firstMoves: openings.filter((_, index) => (begun >> BigInt(index)) & 1n),
    ways: wins.reduce((sum, win) => sum + win.ways, 0),
    positions: seen.size,
    atLeast: depth,
  };
}

const NONE = { moves: [], firstMoves: [], ways: 0 } as const;

const movesTo = ({ from }: Node): Swap[] => (from ? [...movesTo(from.node), from.move] : []);

/**
 * A world for each node would take kilobytes, so a node's position is played again from the start.
 * Neighbours in a layer share most of their way, and only the part that differs is played.
 */
function trailFrom(root: Node, start: LookAhead): (node: Node) => LookAhead {
  const trail = [{ node: root, position: start }];
  return function positionOf(node): LookAhead {
    const { from, depth } = node;
    if (from && trail[depth]?.node !== node)
      trail[depth] = { node, position: positionOf(from.node).play(from.move) };
    // Each position reuses one copy for its next look, so those further on are about to be spoilt.
    trail.length = depth + 1;
    return trail[depth].position;
  };
}
