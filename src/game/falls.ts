import { NO_ENTITY } from '../ecs/component';
import type { BoardIndex } from './board';
import { Loose, StopsAtBottom } from './components';
import { type Cell, isBottom, type Move } from './grid';
import type { GameWorld } from './world';

// Every move planned here goes down, and channels allow no way round, so falling always comes to an end.

/** Negative if the column is full. */
function lowestGap({ rows, cols, occupants }: BoardIndex, col: number): Cell {
  let cell = (rows - 1) * cols + col;
  while (cell >= 0 && occupants[cell] !== NO_ENTITY) cell -= cols;
  return cell;
}

/** Where each loose piece above a gap comes to rest: column by column, the lowest first. */
export function planFalls(world: GameWorld): Move[] {
  const { cols, occupants, holes } = world.board;
  const { lids } = world.board.channels;
  const falls: Move[] = [];
  for (let col = 0; col < cols; col++) {
    let to = lowestGap(world.board, col);
    for (let from = to - cols; from >= 0; from -= cols) {
      if (lids[from + cols]) to = from;
      if (occupants[from] === NO_ENTITY || holes[from]) continue;
      if (!world.has(occupants[from], Loose)) to = from;
      while (holes[to]) to -= cols;
      if (from !== to) falls.push({ from, to });
      to -= cols;
    }
  }
  return falls;
}

/** The cells that new pieces fill once the others have fallen, in the order of their arrival. */
export function openCells(world: GameWorld): Cell[] {
  const { cols, occupants, holes } = world.board;
  const { lids } = world.board.channels;
  const cells: Cell[] = [];
  for (let col = 0; col < cols; col++) {
    // Each gap above the column's first fixed piece opens one more cell at its top.
    let lowest = col - cols;
    const lastGap = lowestGap(world.board, col);
    for (let cell = col; cell <= lastGap && !lids[cell]; cell += cols) {
      if (occupants[cell] === NO_ENTITY) {
        do lowest += cols;
        while (holes[lowest]);
      } else if (!holes[cell] && !world.has(occupants[cell], Loose)) break;
    }
    for (let cell = lowest; cell >= 0; cell -= cols) if (!holes[cell]) cells.push(cell);
  }
  return cells;
}

/** One diagonal step into each gap that straight falling has left, the lowest gap first. */
export function planSlides(world: GameWorld): Move[] {
  const { board } = world;
  const { rows, cols, occupants } = board;
  const slides: Move[] = [];
  if (!occupants.includes(NO_ENTITY)) return slides;
  const canSlide = (from: Cell): boolean =>
    world.has(occupants[from], Loose) &&
    !(world.has(occupants[from], StopsAtBottom) && isBottom(board, from)) &&
    !slides.some((slide) => slide.from === from);

  for (let row = rows - 1; row > 0; row--) {
    // The favoured side alternates by row, so that neither neighbour is drained first.
    const sides = row % 2 === 0 ? ([-1, 1] as const) : ([1, -1] as const);
    for (let col = 0, to = row * cols; col < cols; col++, to++) {
      if (occupants[to] !== NO_ENTITY) continue;
      const side = sides.find(
        (side) =>
          col + side >= 0 &&
          col + side < cols &&
          !board.channels.barred[side][to] &&
          canSlide(to - cols + side),
      );
      if (side) slides.push({ from: to - cols + side, to });
    }
  }
  return slides;
}
