import type { Cell, Grid } from './grid';
import { type Kind, kindOf, NO_KIND } from './piece';

export const MIN_RUN = 3;

/** Runs that share a cell: a line, an L, a T, a cross. */
export interface Group {
  kind: Kind;
  /** In cell order. */
  cells: Cell[];
  /** The cells that lie in both a horizontal and a vertical run. */
  crossings: Cell[];
  longestRun: number;
}

/** Every group on the board, in the order of their first cells. */
export function findGroups(grid: Grid): Group[] {
  const runs: Group[] = [];
  for (let row = 0; row < grid.rows; row++) collectRuns(grid, row * grid.cols, 1, grid.cols, runs);
  for (let col = 0; col < grid.cols; col++) collectRuns(grid, col, grid.cols, grid.rows, runs);
  return runs.length > 1 ? joinCrossingRuns(runs) : runs;
}

/** Walks one row or column, adding each of its runs as a group of its own. */
function collectRuns(grid: Grid, first: Cell, stride: number, count: number, runs: Group[]): void {
  const { pieces } = grid;
  let kind = NO_KIND;
  let length = 0;
  for (let index = 0, cell = first; index <= count; index++, cell += stride) {
    const next = index < count ? kindOf(pieces[cell]) : NO_KIND;
    if (next === kind) {
      length++;
      continue;
    }
    if (length >= MIN_RUN && kind !== NO_KIND) {
      const cells: Cell[] = [];
      for (let back = length; back > 0; back--) cells.push(cell - back * stride);
      runs.push({ kind, cells, crossings: [], longestRun: length });
    }
    kind = next;
    length = 1;
  }
}

function joinCrossingRuns(runs: Group[]): Group[] {
  let groups: Group[] = [];
  for (const run of runs) {
    groups = groups.filter((group) => !absorb(run, group));
    groups.push(run);
  }
  return groups.sort((a, b) => a.cells[0] - b.cells[0]);
}

/** Adds `other` to `group` if the two share a cell, and says whether it did. */
function absorb(group: Group, other: Group): boolean {
  if (group.kind !== other.kind) return false;
  const shared = other.cells.filter((cell) => group.cells.includes(cell));
  if (shared.length === 0) return false;
  group.cells.push(...other.cells.filter((cell) => !shared.includes(cell)));
  group.cells.sort((a, b) => a - b);
  group.crossings.push(...other.crossings, ...shared);
  group.longestRun = Math.max(group.longestRun, other.longestRun);
  return true;
}

/** Whether a taffy of `kind` at this place would be part of a run. */
export function completesRun(grid: Grid, row: number, col: number, kind: Kind): boolean {
  if (kind === NO_KIND) return false;
  const { rows, cols, pieces } = grid;
  const cell = row * cols + col;
  let across = 1;
  for (let n = 1; n <= col && kindOf(pieces[cell - n]) === kind; n++) across++;
  for (let n = 1; col + n < cols && kindOf(pieces[cell + n]) === kind; n++) across++;
  if (across >= MIN_RUN) return true;
  let down = 1;
  for (let n = 1; n <= row && kindOf(pieces[cell - n * cols]) === kind; n++) down++;
  for (let n = 1; row + n < rows && kindOf(pieces[cell + n * cols]) === kind; n++) down++;
  return down >= MIN_RUN;
}
