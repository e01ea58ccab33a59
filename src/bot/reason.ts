import { isCombo } from '../rules/combos';
import { afterHit, CHERRY, FUDGE, isBlocker } from '../rules/elements';
import { type Grid, type Move, rowOf } from '../rules/grid';
import { MIN_RUN } from '../rules/groups';
import { isLegal, legalMoves } from '../rules/moves';
import {
  ACROSS,
  DOWN,
  EMPTY,
  isTied,
  KINDS,
  type Piece,
  PLAIN,
  RAINBOW,
  specialOf,
  WRAPPED,
} from '../rules/piece';
import { goalsMet, SLOT } from '../rules/quest';
import { groupPoints } from '../rules/scoring';
import { glanceAt } from './appraise';
import { clearFirstWave } from './look-ahead';
import { copyPosition, movesLeft, type Position } from './position';

/** The best first. */
const MADE: [specials: number[], phrase: string][] = [
  [[RAINBOW], 'makes a rainbow'],
  [[WRAPPED], 'makes a wrapped taffy'],
  [[ACROSS, DOWN], 'makes a striped taffy'],
];

const count = ({ grid }: Position, test: (piece: Piece) => boolean): number =>
  grid.pieces.filter(test).length;

const countSpecials = (position: Position, specials: readonly number[]): number =>
  count(position, (piece) => specials.includes(specialOf(piece)));

function offersCombo(grid: Grid): boolean {
  const isSpecial = (cell: number): boolean => specialOf(grid.pieces[cell]) !== PLAIN;
  return legalMoves(grid).some(({ from, to }) => isSpecial(from) && isSpecial(to));
}

function firstWaveOf(position: Position, move: Move): Position {
  const after = copyPosition(position);
  clearFirstWave(after, move);
  return after;
}

/** Why a move is good, in a few words, from what is certain to happen. */
export function reasonFor(position: Position, move: Move): string {
  const { rules, grid } = position;
  const [first, settled] = [firstWaveOf(position, move), glanceAt(position, move)];
  if (settled.quest && goalsMet(settled.quest)) return 'wins the level';
  const [a, b] = [grid.pieces[move.from], grid.pieces[move.to]];
  if (isCombo(a, b)) {
    return specialOf(a) !== PLAIN && specialOf(b) !== PLAIN
      ? 'sets off a combo'
      : 'clears a whole colour';
  }

  const isLast = movesLeft(settled) === 0;
  if (!isLast && offersCombo(settled.grid) && !offersCombo(grid)) return 'sets up a combo';
  const gained = (after: Position, specials: number[]): number =>
    countSpecials(after, specials) - countSpecials(position, specials);
  const made = MADE.find(([specials]) => gained(settled, specials) > 0);
  const forLevel = levelReason(position, settled);
  const also = forLevel ? ` and ${forLevel}` : '';
  if (made && !isLast) return made[1] + also;
  if (MADE.some(([specials]) => gained(first, specials) < 0)) return `fires a special${also}`;
  if (forLevel) return forLevel;
  if (settled.score > first.score) return 'starts a cascade';
  const isGap = (piece: Piece): boolean => piece === EMPTY;
  const cleared = count(first, isGap) - count(position, isGap);
  if (cleared > 3) return `clears ${cleared} taffies`;
  if (isLast) return 'has the best chance of a cascade';
  if (opensBigMatch(position, settled)) {
    return rules.specials ? 'sets up a special' : 'sets up a bigger match';
  }
  const isLow = rowOf(grid, Math.max(move.from, move.to)) >= grid.rows * 0.6;
  return isLow ? 'stirs the board from low down' : 'keeps a good move for next time';
}

/** What a move does for a level's goals, or to what stands in their way. */
function levelReason(before: Position, after: Position): string | undefined {
  if (!before.quest || !after.quest) return undefined;
  const [was, is] = [before.quest.wanted, after.quest.wanted];
  const helps = (slot: number): boolean => is[slot] < was[slot];
  const fewer = (test: (piece: Piece) => boolean): boolean =>
    count(after, test) < count(before, test);
  const cherryRows = ({ grid }: Position): number =>
    grid.pieces.reduce((sum, piece, cell) => sum + (piece === CHERRY ? rowOf(grid, cell) : 0), 0);
  const cracks = before.grid.pieces.some(
    (piece, cell) =>
      piece !== FUDGE && isBlocker(piece) && after.grid.pieces[cell] === afterHit(piece),
  );
  const reasons: [applies: boolean, phrase: string][] = [
    [helps(SLOT.cherries), 'delivers a cherry'],
    [cherryRows(after) > cherryRows(before), 'brings a cherry down'],
    [helps(SLOT.syrup), 'wipes up syrup'],
    [cracks || helps(SLOT.brittle), 'cracks brittle'],
    ...KINDS.map(({ colour, shape }): [boolean, string] => [
      helps(SLOT[colour]),
      `collects ${colour} ${shape}s`,
    ]),
    [fewer((piece) => piece === FUDGE), 'holds back the fudge'],
    [fewer(isTied), 'frees a tangled taffy'],
  ];
  return reasons.find(([applies]) => applies)?.[1];
}

/** Whether `after` offers a move that clears more than three, which `before` did not. */
function opensBigMatch(before: Position, after: Position): boolean {
  const isBig = (position: Position, move: Move): boolean =>
    isLegal(position.grid, move) &&
    firstWaveOf(position, move).score - position.score > groupPoints(position.rules, 1, MIN_RUN);
  return legalMoves(after.grid).some((move) => isBig(after, move) && !isBig(before, move));
}
