import { sortNumbers } from '../ecs/sort';
import type { Cell, Size } from './grid';
import { NO_KIND, type TaffyKind } from './kinds';
import type { Recipe } from './parts';

export const MIN_RUN = 3;

/** All that it takes to find runs. */
export interface KindGrid extends Size {
  readonly kinds: Uint8Array;
}

/** Runs that share a cell: a line, an L, a T, a cross. */
export interface Group {
  kind: TaffyKind;
  /** In cell order. */
  cells: Cell[];
  /** The cells that lie in both a horizontal and a vertical run. */
  crossings: Cell[];
  longestRun: number;
  /** The special that it will leave behind, once `match` has decided. */
  craft: { readonly cell: Cell; readonly recipe: Recipe } | null;
}

/** Every group on the board, in the order of their first cells. */
export function findGroups({ rows, cols, kinds }: KindGrid): Group[] {
  const runs: Group[] = [];
  for (let row = 0; row < rows; row++) collectRuns(kinds, row * cols, 1, cols, runs);
  for (let col = 0; col < cols; col++) collectRuns(kinds, col, cols, rows, runs);
  return runs.length > 1 ? joinCrossingRuns(runs) : runs;
}

/** Walks one row or column, adding each of its runs as a group of its own. */
function collectRuns(
  kinds: Uint8Array,
  first: Cell,
  stride: number,
  count: number,
  runs: Group[],
): void {
  const end = first + count * stride;
  for (let cell = first; cell + 2 * stride < end; cell += stride) {
    const kind = kinds[cell];
    // One test for both neighbours. It nearly always fails, so the processor guesses it right.
    const differences = (kind ^ kinds[cell + stride]) | (kind ^ kinds[cell + 2 * stride]);
    if (differences !== 0 || kind === NO_KIND) continue;
    const cells = [cell];
    while (cell + stride < end && kinds[cell + stride] === kind) {
      cell += stride;
      cells.push(cell);
    }
    runs.push({ kind, cells, crossings: [], longestRun: cells.length, craft: null });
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
  const crossings = group.crossings.length;
  for (const cell of other.cells) if (group.cells.includes(cell)) group.crossings.push(cell);
  if (group.crossings.length === crossings) return false;
  for (const cell of other.cells) if (!group.cells.includes(cell)) group.cells.push(cell);
  sortNumbers(group.cells);
  group.crossings.push(...other.crossings);
  group.longestRun = Math.max(group.longestRun, other.longestRun);
  return true;
}
