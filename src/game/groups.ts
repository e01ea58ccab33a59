import { sortNumbers } from '../ecs/sort';
import type { Cell, Size } from './grid';
import { NO_KIND, type TaffyKind } from './kinds';
import type { Recipe } from './parts';

export const MIN_RUN = 3;

/** All that it takes to find runs. */
export interface KindGrid extends Size {
  readonly kinds: Uint8Array;
  /** Whether two by two of a kind count as a run. */
  readonly squares?: boolean;
}

/** Runs that share a cell: a line, an L, a T, a cross. */
export interface Group {
  kind: TaffyKind;
  /** In cell order. */
  cells: Cell[];
  /** The cells that lie in both a horizontal and a vertical run. */
  crossings: Cell[];
  longestRun: number;
  /** Whether that run lies in a row. */
  isAcross: boolean;
  hasSquare: boolean;
  /** The special that it will leave behind, once `match` has decided. */
  craft: { readonly cell: Cell; readonly recipe: Recipe } | null;
}

/** Every group on the board, in the order of their first cells. */
export function findGroups({ rows, cols, kinds, squares }: KindGrid): Group[] {
  const runs: Group[] = [];
  for (let row = 0; row < rows; row++) collectRuns(kinds, row * cols, 1, cols, runs);
  for (let col = 0; col < cols; col++) collectRuns(kinds, col, cols, rows, runs);
  if (squares) collectSquares(kinds, cols, runs);
  return runs.length > 1 ? joinRuns(runs) : runs;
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
    runs.push({
      kind,
      cells,
      crossings: [],
      longestRun: cells.length,
      isAcross: stride === 1,
      hasSquare: false,
      craft: null,
    });
  }
}

function collectSquares(kinds: Uint8Array, cols: number, runs: Group[]): void {
  for (let cell = 0; cell + cols + 1 < kinds.length; cell++) {
    const kind = kinds[cell];
    const differences =
      (kind ^ kinds[cell + 1]) | (kind ^ kinds[cell + cols]) | (kind ^ kinds[cell + cols + 1]);
    if (differences !== 0 || kind === NO_KIND || cell % cols === cols - 1) continue;
    const cells = [cell, cell + 1, cell + cols, cell + cols + 1];
    runs.push({
      kind,
      cells,
      crossings: [],
      longestRun: 2,
      isAcross: true,
      hasSquare: true,
      craft: null,
    });
  }
}

/** The squares come last, so every crossing of two lines is known before one is added. */
function joinRuns(runs: Group[]): Group[] {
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
  if (!group.hasSquare) group.crossings.push(...shared);
  for (const cell of other.cells) if (!group.cells.includes(cell)) group.cells.push(cell);
  sortNumbers(group.cells);
  group.crossings.push(...other.crossings);
  group.hasSquare ||= other.hasSquare;
  if (other.longestRun > group.longestRun) {
    group.longestRun = other.longestRun;
    group.isAcross = other.isAcross;
  }
  return true;
}
