import { isCombo } from '../rules/combos';
import { copyGrid, type Grid, type Move, rowOf } from '../rules/grid';
import { MIN_RUN } from '../rules/groups';
import type { Rules } from '../rules/modes';
import { isLegal, legalMoves } from '../rules/moves';
import { ACROSS, DOWN, EMPTY, PLAIN, RAINBOW, specialOf, WRAPPED } from '../rules/piece';
import { groupPoints } from '../rules/scoring';
import { cascade, clearFirstWave, type Position } from './look-ahead';

/** The best first. */
const MADE: [specials: number[], phrase: string][] = [
  [[RAINBOW], 'makes a rainbow'],
  [[WRAPPED], 'makes a wrapped taffy'],
  [[ACROSS, DOWN], 'makes a striped taffy'],
];

const count = ({ pieces }: Grid, specials: readonly number[]): number =>
  pieces.filter((piece) => specials.includes(specialOf(piece))).length;

function offersCombo(grid: Grid): boolean {
  const isSpecial = (cell: number): boolean => specialOf(grid.pieces[cell]) !== PLAIN;
  return legalMoves(grid).some(({ from, to }) => isSpecial(from) && isSpecial(to));
}

/** Why a move is good, in a few words, from what is certain to happen. */
export function reasonFor({ rules, grid, moves }: Position, move: Move): string {
  const [a, b] = [grid.pieces[move.from], grid.pieces[move.to]];
  if (isCombo(a, b))
    return specialOf(a) !== PLAIN && specialOf(b) !== PLAIN
      ? 'sets off a combo'
      : 'clears a whole colour';

  const [first, settled] = [copyGrid(grid), copyGrid(grid)];
  const firstPoints = clearFirstWave(rules, first, move);
  const cascades = cascade(rules, settled, move, null) > firstPoints;
  const isLast = moves + 1 === rules.moveLimit;
  if (!isLast && offersCombo(settled) && !offersCombo(grid)) return 'sets up a combo';
  const made = MADE.find(([specials]) => count(settled, specials) > count(grid, specials));
  if (made && !isLast) return made[1];
  if (MADE.some(([specials]) => count(first, specials) < count(grid, specials)))
    return 'fires a special';
  if (cascades) return 'starts a cascade';
  const cleared = first.pieces.filter((piece) => piece === EMPTY).length;
  if (cleared > 3) return `clears ${cleared} taffies`;
  if (isLast) return 'has the best chance of a cascade';
  if (opensBigMatch(rules, grid, settled))
    return rules.specials ? 'sets up a special' : 'sets up a bigger match';
  const isLow = rowOf(grid, Math.max(move.from, move.to)) >= grid.rows * 0.6;
  return isLow ? 'stirs the board from low down' : 'keeps a good move for next time';
}

/** Whether `after` offers a move that clears more than three, which `before` did not. */
function opensBigMatch(rules: Rules, before: Grid, after: Grid): boolean {
  const isBig = (grid: Grid, move: Move): boolean =>
    isLegal(grid, move) &&
    clearFirstWave(rules, copyGrid(grid), move) > groupPoints(rules, 1, MIN_RUN);
  return legalMoves(after).some((move) => isBig(after, move) && !isBig(before, move));
}
