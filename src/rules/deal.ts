import { type Cell, colOf, copyGrid, emptyGrid, type Grid, rowOf } from './grid';
import { completesRun } from './groups';
import type { Rules } from './modes';
import { hasLegalMove } from './moves';
import { EMPTY, type Kind, kindOf, PLAIN, specialOf } from './piece';
import { draw, type Stream, shuffled } from './random';

const SHUFFLE_TRIES = 100;

const fits = (grid: Grid, cell: Cell, kind: Kind): boolean =>
  !completesRun(grid, rowOf(grid, cell), colOf(grid, cell), kind);

/** A board with no run and a legal move, dealt around whatever stands in `kept`. */
export function dealBoard(rules: Rules, stream: Stream, kept: Grid = emptyGrid(rules)): Grid {
  const kinds = Array.from({ length: rules.kinds }, (_, index) => index + 1);
  // Even on the smallest board about one deal in three offers a move, so this ends soon.
  for (;;) {
    const grid = copyGrid(kept);
    grid.pieces.forEach((piece, cell) => {
      if (piece !== EMPTY) return;
      const allowed = kinds.filter((kind) => fits(grid, cell, kind));
      grid.pieces[cell] = allowed[draw(stream, allowed.length)];
    });
    if (hasLegalMove(grid)) return grid;
  }
}

export interface Reshuffle {
  readonly grid: Grid;
  /** For each cell, where its taffy stood before. */
  readonly sources: readonly Cell[];
}

/** Rearranges a stuck board. If its taffies allow no move at all, the plain ones are dealt anew. */
export function reshuffle(stuck: Grid, rules: Rules, stream: Stream): Reshuffle {
  const cells = [...stuck.pieces.keys()];
  for (let tries = 0; tries < SHUFFLE_TRIES; tries++) {
    const arranged = arrange(stuck, shuffled(cells, stream));
    if (arranged && hasLegalMove(arranged.grid)) return arranged;
  }
  const specials = stuck.pieces.map((piece) => (specialOf(piece) === PLAIN ? EMPTY : piece));
  return { grid: dealBoard(rules, stream, { ...stuck, pieces: specials }), sources: cells };
}

/** Gives each cell the first waiting taffy that makes no run; a blind shuffle rarely avoids all. */
function arrange(stuck: Grid, waiting: Cell[]): Reshuffle | null {
  const grid = emptyGrid(stuck);
  const sources: Cell[] = [];
  for (let cell = 0; cell < grid.pieces.length; cell++) {
    const index = waiting.findIndex((source) => fits(grid, cell, kindOf(stuck.pieces[source])));
    if (index < 0) return null;
    sources.push(...waiting.splice(index, 1));
    grid.pieces[cell] = stuck.pieces[sources[cell]];
  }
  return { grid, sources };
}
