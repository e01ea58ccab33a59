import { areAdjacent, type Cell, colOf, copyGrid, type Grid, rowOf } from './grid';
import { completesRun } from './groups';
import type { Rules } from './modes';
import { hasLegalMove } from './moves';
import { EMPTY, isFreeTaffy, isPlainTaffy, type Kind, kindOf, specialOf, UNDEALT } from './piece';
import { draw, type Stream, shuffled } from './random';

const SHUFFLE_TRIES = 100;
/** A board with room for only one move gets it in about one deal in forty. */
const DEAL_TRIES = 600;

const fits = (grid: Grid, cell: Cell, kind: Kind): boolean =>
  !completesRun(grid, rowOf(grid, cell), colOf(grid, cell), kind);

/** Gives a kind to each undealt taffy, making no run. Null if one was left without any that fits. */
function dealOnce(layout: Grid, { kinds }: Rules, stream: Stream): Grid | null {
  const grid = copyGrid(layout);
  for (let cell = 0; cell < grid.pieces.length; cell++) {
    const piece = grid.pieces[cell];
    if (kindOf(piece) !== UNDEALT) continue;
    const allowed: Kind[] = [];
    for (let kind = 1; kind <= kinds; kind++) if (fits(grid, cell, kind)) allowed.push(kind);
    if (allowed.length === 0) return null;
    grid.pieces[cell] = piece - UNDEALT + allowed[draw(stream, allowed.length)];
  }
  return grid;
}

/** A deal without a run, and with a legal move if the layout allows one; null if there is none. */
export function dealBoard(layout: Grid, rules: Rules, stream: Stream): Grid | null {
  let grid: Grid | null = null;
  for (let tries = 0; tries < DEAL_TRIES && !(grid && hasLegalMove(grid)); tries++) {
    grid = dealOnce(layout, rules, stream) ?? grid;
  }
  return grid;
}

export interface Reshuffle {
  readonly grid: Grid;
  /** The cells that take part. */
  readonly cells: readonly Cell[];
  /** For each of those, where its taffy stood before. */
  readonly sources: readonly Cell[];
}

/**
 * Rearranges the free taffies of a stuck board. If they allow no move at all, the plain ones are
 * dealt anew. Null if that does not help either.
 */
export function reshuffle(stuck: Grid, rules: Rules, stream: Stream): Reshuffle | null {
  const cells = [...stuck.pieces.keys()].filter((cell) => isFreeTaffy(stuck.pieces[cell]));
  for (let tries = 0; tries < SHUFFLE_TRIES; tries++) {
    const arranged = arrange(stuck, cells, shuffled(cells, stream));
    if (arranged && hasLegalMove(arranged.grid)) return arranged;
  }
  const pieces = stuck.pieces.map((piece) => (isPlainTaffy(piece) ? UNDEALT : piece));
  const grid = dealBoard({ ...stuck, pieces }, rules, stream);
  if (grid && hasLegalMove(grid)) return { grid, cells, sources: cells };
  return arrangeCombo(stuck, cells, stream);
}

/** Where no run can ever be made, a combo still can: this puts the specials side by side. */
function arrangeCombo(stuck: Grid, cells: readonly Cell[], stream: Stream): Reshuffle | null {
  const pairs = cells.flatMap((a) =>
    cells.filter((b) => areAdjacent(stuck, a, b)).map((b) => [a, b]),
  );
  const rank = (cell: Cell): number => specialOf(stuck.pieces[cell]);
  for (let tries = 0; tries < SHUFFLE_TRIES && pairs.length > 0; tries++) {
    const order = [...new Set([...pairs[tries % pairs.length], ...cells])];
    const arranged = arrange(
      stuck,
      order,
      shuffled(cells, stream).sort((a, b) => rank(b) - rank(a)),
    );
    if (arranged && hasLegalMove(arranged.grid)) return arranged;
  }
  return null;
}

/** Gives each cell the first waiting taffy that makes no run; a blind shuffle rarely avoids all. */
function arrange(stuck: Grid, cells: readonly Cell[], waiting: Cell[]): Reshuffle | null {
  const grid = copyGrid(stuck);
  for (const cell of cells) grid.pieces[cell] = EMPTY;
  const sources: Cell[] = [];
  for (const cell of cells) {
    const index = waiting.findIndex((source) => fits(grid, cell, kindOf(stuck.pieces[source])));
    if (index < 0) return null;
    grid.pieces[cell] = stuck.pieces[waiting[index]];
    sources.push(...waiting.splice(index, 1));
  }
  return { grid, cells, sources };
}
