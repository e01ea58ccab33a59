import { type Entity, NO_ENTITY } from '../ecs/component';
import { query } from '../ecs/query';
import { type Swap, swap } from '../game/actions';
import { cellOf } from '../game/board';
import { Kind, Special } from '../game/components';
import { goalsMet } from '../game/goals';
import { stepsBetween } from '../game/grid';
import { KINDS, NO_KIND } from '../game/kinds';
import { legalMoves } from '../game/moves';
import { Result, Score } from '../game/resources';
import { comboOf, specialOf } from '../game/specials';
import type { GameWorld } from '../game/world';
import type { LookAhead } from './look-ahead';
import { workLeft } from './work-left';

/**
 * In points under tiered scoring. They were fitted by playing games, as was each special's own
 * `worth`; see docs/coach.md.
 */
export const WEIGHTS = {
  /** The share of a combo's points that two neighbouring specials are worth in advance. */
  combo: 0.28,
  /** What is left of that for each further cell between them. */
  apart: 0.73,
  /** A gap, for the cascades that its refill may bring. */
  gap: 5.4,
  /** Two neighbours of one kind. */
  pair: 12,
  /** The uneven spread of kinds, which makes matches likelier. */
  majority: 0.37,
  /** The moves left at which a special is worth half as much as with many. */
  patience: 0.85,
};

/** Flat scoring pays about this share of what tiered does for the same luck. */
export const FLAT_SHARE = 0.2;

const SPECIALS = query(Special);

/** Legal moves that differ in effect: a combo of two kinds counts both ways, as it goes off at the target. */
export function candidatesOn(world: GameWorld): Swap[] {
  const { occupants, kinds } = world.board;
  const moves = legalMoves(world);
  for (const { from, to } of moves.slice()) {
    const hasKinds = kinds[from] !== NO_KIND && kinds[to] !== NO_KIND;
    if (hasKinds && comboOf(world, occupants[from], occupants[to])) moves.push(swap(to, from));
  }
  return moves;
}

const counts = new Int32Array(KINDS.length + 1);

/** What a board with gaps promises beyond the points already scored. */
function promiseOf(world: GameWorld, left: number, share: number): number {
  const { occupants, kinds, cols } = world.board;
  counts.fill(0);
  let gaps = 0;
  let pairs = 0;
  for (let cell = 0, col = 0; cell < kinds.length; cell++, col = col + 1 === cols ? 0 : col + 1) {
    const kind = kinds[cell];
    counts[kind]++;
    if (kind === NO_KIND) {
      if (occupants[cell] === NO_ENTITY) gaps++;
      continue;
    }
    // Adding a comparison is quicker than branching on one that cannot be guessed.
    if (col > 0) pairs += +(kinds[cell - 1] === kind);
    if (cell >= cols) pairs += +(kinds[cell - cols] === kind);
  }
  const refills = share * WEIGHTS.gap * gaps;
  if (left <= 0) return refills;

  const specials = world.select(SPECIALS);
  let taffies = kinds.length - counts[NO_KIND];
  for (const special of specials) if (!world.has(special, Kind)) taffies++;
  let spread = 0;
  for (let kind = 1; kind <= KINDS.length; kind++) {
    spread += (counts[kind] - taffies / KINDS.length) ** 2;
  }
  const texture = WEIGHTS.pair * (pairs + gaps / 3) + WEIGHTS.majority * spread;
  return (
    refills +
    (share * (texture + worthOfSpecials(world, specials, left))) / (1 + WEIGHTS.patience / left)
  );
}

function worthOfSpecials(world: GameWorld, specials: readonly Entity[], left: number): number {
  let total = 0;
  let bestCombo = 0;
  for (let index = 0; index < specials.length; index++) {
    const special = specials[index];
    total += specialOf(world, special).rule.worth;
    for (let earlier = 0; earlier < index; earlier++) {
      const other = specials[earlier];
      const between = stepsBetween(world.board, cellOf(world, special), cellOf(world, other)) - 1;
      if (between >= left) continue;
      let points = comboOf(world, special, other)?.worth ?? 0;
      for (let step = 0; step < between; step++) points *= WEIGHTS.apart;
      bestCombo = Math.max(bestCombo, points);
    }
  }
  return total + WEIGHTS.combo * bestCombo;
}

/** What a stuck board costs where it ends the game. */
const DEAD_END = 1000;
/** A board with few moves is that much nearer to one. */
const CRAMPED = 60;

/** What a position is worth beyond its score: that of its best move at a glance. */
export function appraise(position: LookAhead): number {
  if (position.movesLeft <= 0) return 0;
  const moves = candidatesOn(position.world);
  let best = 0;
  for (const move of moves) best = Math.max(best, worthAtAGlance(position, move));
  if (position.world.rules.reshuffle) return best;
  return moves.length === 0 ? -DEAD_END : best - CRAMPED / moves.length;
}

/** The points that a move is certain to score, and the promise of what it leaves. */
export function worthAtAGlance(position: LookAhead, move: Swap): number {
  const { world, movesLeft } = position.glance(move);
  const share = world.rules.scoring === 'flat' ? FLAT_SHARE : 1;
  return world.read(Score) - position.world.read(Score) + promiseOf(world, movesLeft, share);
}

/** What winning a level is worth, and each move to spare on top of that. */
const VICTORY = 600;
const SPARE_MOVE = 150;
/** A board's promise can do no more than this share of the work that is left. */
const MOST_PROMISE = 0.7;

/** What a level's position is worth: more than 0 if it is won, else less by the work left. */
export function appraiseLevel(position: LookAhead, depth = 1): number {
  const { world, movesLeft } = position;
  if (goalsMet(world)) return VICTORY + SPARE_MOVE * movesLeft;

  const left = world.read(Result) ? 0 : movesLeft;
  const moves = depth > 0 && left > 0 ? candidatesOn(world) : [];
  if (moves.length > 0) {
    return Math.max(...moves.map((move) => appraiseLevel(position.glance(move), depth - 1)));
  }
  const work = workLeft(world);
  return Math.min(promiseOf(world, left, 1), MOST_PROMISE * work) - work;
}
