import { fireSpecials } from '../rules/blasts';
import { comboOf, isCombo } from '../rules/combos';
import { type Cell, copyGrid, type Grid, type Move, swapPieces } from '../rules/grid';
import { findGroups } from '../rules/groups';
import type { Rules } from '../rules/modes';
import { legalMoves } from '../rules/moves';
import { EMPTY } from '../rules/piece';
import { blastPoints, groupPoints } from '../rules/scoring';
import { specialMadeBy } from '../rules/specials';

// The ECS's questions to the rules, with the answers applied to a bare grid instead of entities.

/** Clears the `hit` cells and whatever their specials reach; returns how many more that was. */
function clearWithBlasts(grid: Grid, hit: readonly Cell[], spent: readonly Cell[]): number {
  let blasted = 0;
  for (const { victims } of fireSpecials(grid, hit, spent)) {
    for (const cell of victims) grid.pieces[cell] = EMPTY;
    blasted += victims.length;
  }
  for (const cell of hit) grid.pieces[cell] = EMPTY;
  return blasted;
}

/** Clears one wave of groups and places their specials. Returns its points: 0 if there was none. */
export function clearGroups(rules: Rules, grid: Grid, wave: number, swap: Move | null): number {
  const groups = findGroups(grid);
  if (groups.length === 0) return 0;
  const hit = groups.length === 1 ? groups[0].cells : groups.flatMap((group) => group.cells);
  let points = blastPoints(rules, wave, clearWithBlasts(grid, hit, []));
  for (const group of groups) {
    points += groupPoints(rules, wave, group.cells.length);
    const special = rules.specials && specialMadeBy(grid, group, swap);
    if (special) grid.pieces[special.cell] = special.piece;
  }
  return points;
}

/** Makes a legal swap and clears its first wave, leaving the gaps. Returns the wave's points. */
export function clearFirstWave(rules: Rules, grid: Grid, move: Move): number {
  swapPieces(grid, move.from, move.to);
  if (!isCombo(grid.pieces[move.from], grid.pieces[move.to])) {
    return clearGroups(rules, grid, 1, move);
  }
  const { cells, spent, transforms } = comboOf(grid, move);
  for (const { cell, piece } of transforms) grid.pieces[cell] = piece;
  return blastPoints(rules, 1, cells.length + clearWithBlasts(grid, cells, spent));
}

/** The move whose first wave is worth the most, or null if there is no move. */
export function greedyMove(rules: Rules, grid: Grid): Move | null {
  let [best, most]: [Move | null, number] = [null, 0];
  for (const move of legalMoves(grid)) {
    const points = clearFirstWave(rules, copyGrid(grid), move);
    if (points > most) [best, most] = [move, points];
  }
  return best;
}
