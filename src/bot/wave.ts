import { fireSpecials } from '../rules/blasts';
import { blockersHit } from '../rules/blockers';
import { admitCherry, cherriesAtBottom } from '../rules/cherries';
import { afterHit, BRITTLE, CHERRY, FUDGE } from '../rules/elements';
import { openCells, planFalls, planSlides } from '../rules/falls';
import { type Cell, colOf, type Grid, type Move, swapPieces } from '../rules/grid';
import { findGroups } from '../rules/groups';
import { EMPTY, isFreeTaffy, isTied, kindOf, NO_KIND } from '../rules/piece';
import { credit, type Quest, SLOT } from '../rules/quest';
import { blastPoints, groupPoints } from '../rules/scoring';
import { type Placement, specialMadeBy } from '../rules/specials';
import type { Chance, Position } from './position';

// One wave of the look-ahead: what the systems from `match` to `deliver` do.

const NONE: readonly Cell[] = [];

/** Hits a wave's cells, and whatever their specials reach. Returns how many taffies blasts cleared. */
function strike(
  { grid, quest }: Position,
  matched: readonly Cell[],
  aimed: readonly Cell[],
  spent: readonly Cell[],
): number {
  let blasted = aimed;
  for (const { victims } of fireSpecials(grid, matched.length > 0 ? matched : aimed, spent)) {
    blasted = blasted.concat(victims);
  }
  if (quest) return strikeInLevel(quest, grid, matched, blasted);
  for (const cell of matched) grid.pieces[cell] = EMPTY;
  for (const cell of blasted) grid.pieces[cell] = EMPTY;
  return blasted.length;
}

function strikeInLevel(
  quest: Quest,
  grid: Grid,
  matched: readonly Cell[],
  blasted: readonly Cell[],
): number {
  const { pieces, ground } = grid;
  const cleared = blasted.filter((cell) => isFreeTaffy(pieces[cell])).length;
  for (const cell of blockersHit(grid, matched, blasted)) {
    if (pieces[cell] === FUDGE) quest.fudgeRemoved = true;
    if (pieces[cell] === BRITTLE[1]) credit(quest, SLOT.brittle, 1);
    pieces[cell] = afterHit(pieces[cell]);
  }
  for (const cell of matched.concat(blasted)) {
    const piece = pieces[cell];
    if (isTied(piece)) pieces[cell] = afterHit(piece);
    if (!isFreeTaffy(piece)) continue;
    pieces[cell] = EMPTY;
    if (kindOf(piece) !== NO_KIND) credit(quest, kindOf(piece), 1);
    if (!ground?.[cell]) continue;
    ground[cell] = afterHit(ground[cell]);
    credit(quest, SLOT.syrup, 1);
  }
  return cleared;
}

function award(position: Position, points: number): void {
  position.score += points;
  if (position.quest) credit(position.quest, SLOT.score, points);
}

/** Clears one wave of groups and places their specials. Says whether there was one. */
export function clearGroups(position: Position, wave: number, swap: Move | null): boolean {
  const { rules, grid } = position;
  const groups = findGroups(grid);
  if (groups.length === 0) return false;
  const matched = groups.length === 1 ? groups[0].cells : groups.flatMap((group) => group.cells);
  let points = 0;
  const specials: Placement[] = [];
  for (const group of groups) {
    points += groupPoints(rules, wave, group.cells.length);
    const special = rules.specials && specialMadeBy(grid, group, swap);
    if (special) specials.push(special);
  }
  points += blastPoints(rules, wave, strike(position, matched, NONE, NONE));
  for (const { cell, piece } of specials) grid.pieces[cell] = piece;
  award(position, points);
  return true;
}

/** Lets everything fall. Without `chance` the gaps stay empty, so no one can tell what would slide. */
export function fall({ grid, quest }: Position, chance: Chance | null): void {
  const { pieces } = grid;
  for (;;) {
    for (const { from, to } of planFalls(grid)) swapPieces(grid, from, to);
    if (chance) {
      const open = openCells(grid);
      const cherry = quest && admitCherry(quest, grid, open, chance.level.cherries);
      for (const cell of open)
        pieces[cell] = cell === cherry ? CHERRY : chance.refill(colOf(grid, cell));
    }
    if (!quest) return;

    const slides = chance ? planSlides(grid) : [];
    for (const { from, to } of slides) swapPieces(grid, from, to);
    if (slides.length > 0) continue;

    const delivered = cherriesAtBottom(grid);
    if (delivered.length === 0) return;
    for (const cell of delivered) pieces[cell] = EMPTY;
    credit(quest, SLOT.cherries, delivered.length);
  }
}

/** Clears what a combo or a bonus aims at, as wave 1. */
export function clearAimed(
  position: Position,
  cells: readonly Cell[],
  spent: readonly Cell[] = NONE,
): void {
  award(position, blastPoints(position.rules, 1, strike(position, NONE, cells, spent)));
}
