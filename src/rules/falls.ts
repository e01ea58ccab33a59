import { cherriesAtBottom } from './cherries';
import { HOLE, isLoose } from './elements';
import type { Cell, Grid, Move } from './grid';
import { EMPTY } from './piece';

// Every move planned here goes down, so falling always comes to an end.

/** Where each piece above a gap comes to rest: column by column, the lowest first. */
export function planFalls({ rows, cols, pieces }: Grid): Move[] {
  const falls: Move[] = [];
  for (let col = 0; col < cols; col++) {
    let to = (rows - 1) * cols + col;
    for (let from = to; from >= 0; from -= cols) {
      const piece = pieces[from];
      if (piece === EMPTY || piece === HOLE) continue;
      if (!isLoose(piece)) to = from;
      while (pieces[to] === HOLE) to -= cols;
      if (from !== to) falls.push({ from, to });
      to -= cols;
    }
  }
  return falls;
}

/** The cells that new pieces fill once the others have fallen, in the order of their arrival. */
export function openCells({ cols, pieces }: Grid): Cell[] {
  const cells: Cell[] = [];
  for (let col = 0; col < cols; col++) {
    let below = col;
    while (below < pieces.length && (pieces[below] === EMPTY || pieces[below] === HOLE)) {
      below += cols;
    }
    for (let cell = below - cols; cell >= 0; cell -= cols) {
      if (pieces[cell] === EMPTY) cells.push(cell);
    }
  }
  return cells;
}

/** One diagonal step into each gap that straight falling has left, the lowest gap first. */
export function planSlides(grid: Grid): Move[] {
  const { rows, cols, pieces } = grid;
  const slides: Move[] = [];
  if (!pieces.includes(EMPTY)) return slides;
  const arrived = cherriesAtBottom(grid);
  for (let row = rows - 1; row > 0; row--) {
    // The favoured side alternates by row, so that neither neighbour is drained first.
    const first = row % 2 === 0 ? -1 : 1;
    for (let col = 0, to = row * cols; col < cols; col++, to++) {
      if (pieces[to] !== EMPTY) continue;
      for (const side of [first, -first]) {
        const from = to - cols + side;
        if (col + side < 0 || col + side >= cols || !isLoose(pieces[from])) continue;
        if (arrived.includes(from) || slides.some((slide) => slide.from === from)) continue;
        slides.push({ from, to });
        break;
      }
    }
  }
  return slides;
}
