import { FUDGE, isBlocker } from './elements';
import { type Cell, type Grid, type Move, neighboursOf } from './grid';
import { isPlainTaffy } from './piece';
import { goalsMet, type Quest } from './quest';
import { draw, type Stream } from './random';

/** The blockers that take a hit in a wave: beside a `matched` cell or `blasted`. Each comes once. */
export function blockersHit(
  grid: Grid,
  matched: readonly Cell[],
  blasted: readonly Cell[],
): Cell[] {
  const hit: Cell[] = [];
  const reach = (cell: Cell): void => {
    if (isBlocker(grid.pieces[cell]) && !hit.includes(cell)) hit.push(cell);
  };
  for (const cell of matched) neighboursOf(grid, cell).forEach(reach);
  blasted.forEach(reach);
  return hit.sort((a, b) => a - b);
}

/** Where fudge spreads at the end of a move, if it does. Each taffy in its reach is as likely. */
export function planSpread(quest: Quest, grid: Grid, stream: Stream): Move | null {
  const { pieces } = grid;
  if (quest.fudgeRemoved || goalsMet(quest) || !pieces.includes(FUDGE)) return null;
  const choices: Move[] = [];
  pieces.forEach((piece, to) => {
    if (!isPlainTaffy(piece)) return;
    const from = neighboursOf(grid, to).find((cell) => pieces[cell] === FUDGE);
    if (from !== undefined) choices.push({ from, to });
  });
  return choices.length > 0 ? choices[draw(stream, choices.length)] : null;
}
