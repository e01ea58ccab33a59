import { isCombo } from '../rules/combos';
import { type Cell, colOf, type Grid, type Move, rowOf } from '../rules/grid';
import { legalMoves } from '../rules/moves';
import { EMPTY, isTaffy, kindOf, NO_KIND, PLAIN, specialOf } from '../rules/piece';
import { goalsMet } from '../rules/quest';
import { workLeft } from './goals';
import { cascade } from './look-ahead';
import { copyPosition, movesLeft, type Position } from './position';

/** In points under tiered scoring. They were fitted by playing games; see docs/coach.md. */
export const WEIGHTS = {
  striped: 110,
  wrapped: 180,
  rainbow: 350,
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

/** Roughly what a combo scores, by the two specials: across, down, wrapped, rainbow. */
const COMBO_POINTS = [
  [280, 280, 720, 1000],
  [280, 280, 720, 1000],
  [720, 720, 440, 1100],
  [1000, 1000, 1100, 1280],
];

/** Legal moves that differ in effect: a combo counts both ways, as it goes off at the target. */
export function candidatesOn(grid: Grid): Move[] {
  const moves = legalMoves(grid);
  for (const { from, to } of moves.slice()) {
    const [a, b] = [grid.pieces[from], grid.pieces[to]];
    if (isCombo(a, b) && kindOf(a) !== NO_KIND && kindOf(b) !== NO_KIND)
      moves.push({ from: to, to: from });
  }
  return moves;
}

/** What a board with gaps promises beyond the points already scored. */
function promiseOf(grid: Grid, left: number, share: number): number {
  const { pieces, cols } = grid;
  const specials: Cell[] = [];
  const counts = [0, 0, 0, 0, 0, 0, 0];
  let gaps = 0;
  let elements = 0;
  let pairs = 0;
  for (let cell = 0, col = 0; cell < pieces.length; cell++, col = col + 1 === cols ? 0 : col + 1) {
    const piece = pieces[cell];
    const kind = kindOf(piece);
    if (piece === EMPTY) gaps++;
    else if (!isTaffy(piece)) elements++;
    else if (specialOf(piece) !== PLAIN) specials.push(cell);
    if (kind === NO_KIND) continue;
    counts[kind]++;
    if (col > 0 && kindOf(pieces[cell - 1]) === kind) pairs++;
    if (cell >= cols && kindOf(pieces[cell - cols]) === kind) pairs++;
  }
  const refills = share * WEIGHTS.gap * gaps;
  if (left <= 0) return refills;

  const mean = (pieces.length - gaps - elements) / 6;
  let spread = 0;
  for (let kind = 1; kind <= 6; kind++) spread += (counts[kind] - mean) ** 2;
  const texture = WEIGHTS.pair * (pairs + gaps / 3) + WEIGHTS.majority * spread;
  return (
    refills +
    (share * (texture + worthOfSpecials(grid, specials, left))) / (1 + WEIGHTS.patience / left)
  );
}

function worthOfSpecials(grid: Grid, specials: readonly Cell[], left: number): number {
  const worth = [WEIGHTS.striped, WEIGHTS.striped, WEIGHTS.wrapped, WEIGHTS.rainbow];
  let total = 0;
  let bestCombo = 0;
  specials.forEach((cell, index) => {
    const type = specialOf(grid.pieces[cell]) - 1;
    total += worth[type];
    for (let earlier = 0; earlier < index; earlier++) {
      const other = specials[earlier];
      const between =
        Math.abs(rowOf(grid, cell) - rowOf(grid, other)) +
        Math.abs(colOf(grid, cell) - colOf(grid, other)) -
        1;
      if (between >= left) continue;
      let points = COMBO_POINTS[type][specialOf(grid.pieces[other]) - 1];
      for (let step = 0; step < between; step++) points *= WEIGHTS.apart;
      bestCombo = Math.max(bestCombo, points);
    }
  });
  return total + WEIGHTS.combo * bestCombo;
}

/** What a stuck board costs where it ends the game. */
const DEAD_END = 1000;
/** A board with few moves is that much nearer to one. */
const CRAMPED = 60;

/** What a position is worth beyond its score: that of its best move at a glance. */
export function appraise(position: Position): number {
  if (movesLeft(position) <= 0) return 0;
  const moves = candidatesOn(position.grid);
  let best = 0;
  for (const move of moves) best = Math.max(best, worthAtAGlance(position, move));
  if (position.rules.reshuffle) return best;
  return moves.length === 0 ? -DEAD_END : best - CRAMPED / moves.length;
}

/** The points that a move is certain to score, and the promise of what it leaves. */
export function worthAtAGlance(position: Position, move: Move): number {
  const after = glanceAt(position, move);
  const share = position.rules.scoring === 'flat' ? FLAT_SHARE : 1;
  return after.score - position.score + promiseOf(after.grid, movesLeft(after), share);
}

/** The position after a move, as far as that is certain. */
export function glanceAt(position: Position, move: Move): Position {
  const after = copyPosition(position);
  cascade(after, move, null);
  return after;
}

/** What winning a level is worth, and each move to spare on top of that. */
const VICTORY = 600;
const SPARE_MOVE = 150;
/** A board's promise can do no more than this share of the work that is left. */
const MOST_PROMISE = 0.7;

/** What a level's position is worth: more than 0 if it is won, else less by the work left. */
export function appraiseLevel(position: Position, depth = 1): number {
  const { grid, quest } = position;
  if (!quest) throw new Error('Only a level has goals to appraise');
  const left = movesLeft(position);
  if (goalsMet(quest)) return VICTORY + SPARE_MOVE * left;

  const moves = depth > 0 && left > 0 ? candidatesOn(grid) : [];
  if (moves.length > 0) {
    return Math.max(...moves.map((move) => appraiseLevel(glanceAt(position, move), depth - 1)));
  }
  const work = workLeft(quest, grid);
  return Math.min(promiseOf(grid, left, 1), MOST_PROMISE * work) - work;
}
