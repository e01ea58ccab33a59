import { planSpread } from '../rules/blockers';
import { takeVolley } from '../rules/bonus';
import { comboOf, isCombo } from '../rules/combos';
import { reshuffle } from '../rules/deal';
import { FUDGE } from '../rules/elements';
import { type Move, swapPieces } from '../rules/grid';
import { hasLegalMove } from '../rules/moves';
import { type Ending, judge, NO_SHUFFLE_HELPS } from '../rules/outcome';
import { goalsMet, type Quest } from '../rules/quest';
import type { Chance, Position } from './position';
import { clearAimed, clearGroups, fall } from './wave';

// The ECS's questions to the rules, with the answers applied to a bare grid instead of entities.

/** Makes a legal swap and clears its first wave, leaving the gaps. */
export function clearFirstWave(position: Position, move: Move): void {
  const { grid } = position;
  position.moves++;
  swapPieces(grid, move.from, move.to);
  if (!isCombo(grid.pieces[move.from], grid.pieces[move.to])) {
    clearGroups(position, 1, move);
    return;
  }
  const { cells, spent, transforms } = comboOf(grid, move);
  for (const { cell, piece } of transforms) grid.pieces[cell] = piece;
  clearAimed(position, cells, spent);
}

function followFirstWave(position: Position, chance: Chance | null): void {
  let wave = 1;
  do fall(position, chance);
  while (clearGroups(position, ++wave, null));
}

/** Plays a legal move through all its waves. Without `chance`, only what is certain happens. */
export function cascade(position: Position, move: Move, chance: Chance | null): void {
  clearFirstWave(position, move);
  followFirstWave(position, chance);
  const { quest, grid } = position;
  if (!quest) return;
  const spread = chance && planSpread(quest, grid, chance.level.fudge);
  if (spread) grid.pieces[spread.to] = FUDGE;
  quest.fudgeRemoved = false;
}

function playBonus(position: Position, quest: Quest, chance: Chance): void {
  const { grid, moves } = position;
  for (;;) {
    const volley = takeVolley(quest, grid, moves, chance.level.bonus);
    if (!volley) return;
    if (volley.stripe) grid.pieces[volley.stripe.cell] = volley.stripe.piece;
    clearAimed(position, volley.cells);
    followFirstWave(position, chance);
    quest.fudgeRemoved = false;
  }
}

/** Judges a board at rest, after a won level's bonus, and reshuffles it if it is stuck. */
export function conclude(position: Position, chance: Chance): Ending | null {
  const { rules, grid, quest } = position;
  if (quest && goalsMet(quest)) playBonus(position, quest, chance);
  const verdict = judge(rules, position, hasLegalMove(grid));
  if (verdict !== 'reshuffle') return verdict === 'play on' ? null : verdict;
  const arranged = reshuffle(grid, rules, chance.shuffles);
  if (arranged) grid.pieces.set(arranged.grid.pieces);
  return arranged ? null : NO_SHUFFLE_HELPS;
}
