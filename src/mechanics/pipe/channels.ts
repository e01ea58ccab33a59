import { type BoardShape, type Cell, type Channels, colOf, type Move } from '../../game/grid';

/** The two cells of a pipe: it leads `from` its mouth `to` its exit. */
export type Pipe = Move;

function lidsOf({ cols, holes }: BoardShape, pipes: readonly Pipe[]): Uint8Array {
  const lids = new Uint8Array(holes.length + cols);
  for (const { from, to } of pipes) lids[from + cols] = lids[to] = 1;
  return lids;
}

/** For each cell, the one that a piece goes on to without sliding. */
function waysOn(shape: BoardShape, pipes: readonly Pipe[]): Cell[][] {
  const lids = lidsOf(shape, pipes);
  const ways = Array.from(shape.holes, (_, cell) => {
    const below = cell + shape.cols;
    return below < shape.holes.length && !lids[below] ? [below] : [];
  });
  for (const { from, to } of pipes) ways[from].push(to);
  return ways;
}

function reachable(ways: readonly Cell[][], start: Cell): Set<Cell> {
  const reached = new Set([start]);
  // A set's loop also visits what it adds.
  for (const cell of reached) for (const next of ways[cell]) reached.add(next);
  return reached;
}

/** The pipes of a loop, if there is one. */
export function loopAmong(shape: BoardShape, pipes: readonly Pipe[]): Pipe[] {
  const ways = waysOn(shape, pipes);
  const loop = pipes
    .map(({ from, to }) => ({ from, cells: reachable(ways, to) }))
    .find(({ from, cells }) => cells.has(from));
  return pipes.filter(({ from }) => loop?.cells.has(from));
}

export function channelsFor(shape: BoardShape, pipes: readonly Pipe[]): Channels {
  const { cols, holes } = shape;
  const [outlets, exits, fromLeft, fromRight] = [0, 1, 2, 3].map(
    () => new Uint8Array(holes.length),
  );
  for (const { from, to } of pipes) outlets[from] = exits[to] = 1;

  // With a pipe, slides could carry a piece round for ever. So they are allowed one by one, from
  // the last cell back, unless there is already a way from where one ends to where it starts.
  const barred = { [-1]: fromLeft, 1: fromRight };
  const ways = waysOn(shape, pipes);
  for (let to = holes.length - 1; to >= cols; to--) {
    for (const side of [-1, 1] as const) {
      const [from, col] = [to - cols + side, colOf(shape, to) + side];
      if (col < 0 || col >= cols || holes[from] || holes[to]) continue;
      if (exits[to] || outlets[from] || reachable(ways, to).has(from)) barred[side][to] = 1;
      else ways[from].push(to);
    }
  }
  return { lids: lidsOf(shape, pipes), outlets, barred };
}
