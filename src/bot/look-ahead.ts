import { fireSpecials } from '../rules/blasts';
import { comboOf, isCombo } from '../rules/combos';
import { reshuffle } from '../rules/deal';
import { openCells, planFalls } from '../rules/falls';
import { type Cell, colOf, type Grid, type Move, swapPieces } from '../rules/grid';
import { findGroups } from '../rules/groups';
import type { Rules } from '../rules/modes';
import { hasLegalMove } from '../rules/moves';
import { type Ending, judge, type Standing } from '../rules/outcome';
import { EMPTY, type Kind } from '../rules/piece';
import type { Stream } from '../rules/random';
import { blastPoints, groupPoints } from '../rules/scoring';
import { specialMadeBy } from '../rules/specials';

// The ECS's questions to the rules, with the answers applied to a bare grid instead of entities.

/** All that a player can see of a game. It holds no seed, so a bot cannot know what will fall. */
export interface Position extends Standing {
  readonly rules: Rules;
  readonly grid: Grid;
}

/** Where new taffies and reshuffles come from: the game's own streams, or a bot's guess. */
export interface Chance {
  refill(col: number): Kind;
  readonly shuffles: Stream;
}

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
function clearGroups(rules: Rules, grid: Grid, wave: number, swap: Move | null): number {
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

/** Plays a legal move on `grid` through all its waves. Without `chance`, the gaps are left empty. */
export function cascade(rules: Rules, grid: Grid, move: Move, chance: Chance | null): number {
  const { pieces } = grid;
  let total = 0;
  let points = clearFirstWave(rules, grid, move);
  for (let wave = 2; points > 0; wave++) {
    total += points;
    for (const { from, to } of planFalls(grid)) swapPieces(grid, from, to);
    if (chance) for (const cell of openCells(grid)) pieces[cell] = chance.refill(colOf(grid, cell));
    points = clearGroups(rules, grid, wave, null);
  }
  return total;
}

/** Judges a board at rest, and reshuffles it in place if it is stuck. */
export function conclude(position: Position, chance: Chance): Ending | null {
  const { rules, grid } = position;
  const verdict = judge(rules, position, hasLegalMove(grid));
  if (verdict === 'reshuffle') grid.pieces.set(reshuffle(grid, rules, chance.shuffles).grid.pieces);
  return typeof verdict === 'string' ? null : verdict;
}
