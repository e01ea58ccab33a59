import { CHERRY, HOLE } from './elements';
import { type Cell, colOf, type Grid } from './grid';
import type { Quest } from './quest';
import { draw, type Stream } from './random';

/** Of each column, the cell with nothing but holes below it. */
export function bottomCells({ cols, pieces }: Grid): Cell[] {
  const cells: Cell[] = [];
  for (let col = 0; col < cols; col++) {
    let cell = pieces.length - cols + col;
    while (cell >= cols && pieces[cell] === HOLE) cell -= cols;
    if (pieces[cell] !== HOLE) cells.push(cell);
  }
  return cells;
}

export const cherriesAtBottom = (grid: Grid): Cell[] =>
  bottomCells(grid).filter((cell) => grid.pieces[cell] === CHERRY);

/**
 * Lets a cherry in if one is due, and returns which of the `open` cells gets it: the highest, in
 * one of the level's cherry columns.
 */
export function admitCherry(
  quest: Quest,
  grid: Grid,
  open: readonly Cell[],
  stream: Stream,
): Cell | null {
  const supply = quest.level.cherries;
  if (!supply || quest.cherriesToCome === 0) return null;
  if (grid.pieces.filter((piece) => piece === CHERRY).length >= supply.atOnce) return null;
  const tops = supply.columns.flatMap(
    (col) => open.findLast((cell) => colOf(grid, cell) === col) ?? [],
  );
  if (tops.length === 0) return null;
  quest.cherriesToCome--;
  return tops[draw(stream, tops.length)];
}
