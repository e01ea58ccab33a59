import { component } from '../../ecs/component';
import { query } from '../../ecs/query';
import { resource } from '../../ecs/resource';
import { cellOf, removePiece } from '../../game/board';
import { drawFrom, stream } from '../../game/chance';
import { Loose, Position, StopsAtBottom } from '../../game/components';
import { openCells } from '../../game/falls';
import { credit, type Goal, wantedOf } from '../../game/goals';
import { cellsWhere, colOf, isBottom } from '../../game/grid';
import { type Part, recipeFor } from '../../game/parts';
import { piecesAt } from '../../game/pieces';
import { isInReach } from '../../game/reach';
import { Entering, Wanted } from '../../game/resources';
import type { GameSystem } from '../../game/world';
import { t } from './messages/rules';

declare module '../../game/events' {
  interface Events {
    /** Cherries leave at the bottom. */
    deliver: { taffies: PieceAt[] };
  }
}

const Cherry = component('Cherry', 'It is delivered at the bottom of its column.');
export const CherriesToCome = resource('CherriesToCome', 'How many cherries have yet to enter.', 0);
export const CherryStream = stream('CherryStream', 'cherries', 'Which column a cherry enters.');
export const CHERRIES = query(Cherry);

/** It has no kind and is not clearable, so it never matches and survives any blast. */
export const CHERRY: Part = {
  role: 'body',
  component: Cherry,
  signs: { 1: 'C' },
  name: t.piece,
  adds: [Loose, StopsAtBottom],
};

export const GOAL: Goal = {
  name: 'cherries',
  noun: t.goal,
  most: 9999,
  supply: (world) => world.select(CHERRIES).length + world.read(CherriesToCome),
  helpedAt: (world, cell) =>
    world.select(CHERRIES).some((cherry) => {
      const way = cell - cellOf(world, cherry);
      return way > 0 && way % world.board.cols === 0;
    }),
  cutOff(world) {
    const { board, level } = world;
    if (wantedOf(world, GOAL) <= world.select(CHERRIES).length) return [];
    const inlet = cellsWhere(board, (_, col) => Boolean(level?.cherries?.columns.includes(col)));
    const cells = inlet.filter((cell) => !board.holes[cell]);
    return cells.some((cell) => isInReach(board, cell)) ? [] : cells;
  },
};

export const admit: GameSystem = {
  about: 'When a cherry is due, gives it the highest new place in one of its columns.',
  query: CHERRIES,
  reads: [Position, Loose],
  writes: [Entering, CherriesToCome, CherryStream],
  run(world, cherries) {
    const supply = world.level?.cherries;
    const toCome = world.read(CherriesToCome);
    if (!supply || toCome === 0 || cherries.length >= supply.atOnce) return 'done';
    const open = openCells(world);
    const tops = supply.columns.flatMap(
      (col) => open.findLast((cell) => colOf(world.board, cell) === col) ?? [],
    );
    if (tops.length === 0) return 'done';

    const cell = tops[drawFrom(world, CherryStream, tops.length)];
    world.write(Entering, [...world.read(Entering), { cell, recipe: recipeFor(CHERRY) }]);
    world.write(CherriesToCome, toCome - 1);
    return 'done';
  },
};

export const deliver: GameSystem<'done' | 'delivered'> = {
  about: 'Takes away each cherry that has reached the bottom of its column.',
  query: CHERRIES,
  reads: [Position],
  writes: [Wanted],
  destroys: true,
  emits: ['deliver', 'collect'],
  run(world, cherries) {
    const arrived = cherries.filter((cherry) => isBottom(world.board, cellOf(world, cherry)));
    if (arrived.length === 0) return 'done';

    arrived.sort((a, b) => world.get(a, Position.col) - world.get(b, Position.col));
    world.events?.push({ type: 'deliver', taffies: piecesAt(world, arrived) });
    credit(world, GOAL, arrived);
    for (const cherry of arrived) removePiece(world, cherry);
    return 'delivered';
  },
};
