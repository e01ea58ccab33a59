import type { Cell, Grid, Move } from './grid';
import { EMPTY } from './piece';

/** Where each taffy above a gap comes to rest: column by column, the lowest taffy first. */
export function planFalls({ rows, cols, pieces }: Grid): Move[] {
  const falls: Move[] = [];
  for (let col = 0; col < cols; col++) {
    let to = (rows - 1) * cols + col;
    for (let from = to; from >= 0; from -= cols) {
      if (pieces[from] === EMPTY) continue;
      if (from !== to) falls.push({ from, to });
      to -= cols;
    }
  }
  return falls;
}

/** The cells that new taffies fill once the others have fallen, in the order of their arrival. */
export function openCells({ cols, pieces }: Grid): Cell[] {
  const cells: Cell[] = [];
  for (let col = 0; col < cols; col++) {
    let below = col;
    while (below < pieces.length && pieces[below] === EMPTY) below += cols;
    for (let cell = below - cols; cell >= 0; cell -= cols) cells.push(cell);
  }
  return cells;
}
