import { cellsOf } from '../actions';
import { Clearable, Kind, Matched, Position } from '../components';
import { type Cell, colOf, rowOf } from '../grid';
import { findGroups, type Group, MIN_RUN } from '../groups';
import { pieceAt } from '../pieces';
import { CurrentAction, Groups, Wave } from '../resources';
import type { GameSystem, GameWorld } from '../world';

export const match: GameSystem<'groups' | 'none'> = {
  about: 'Finds every group of three or more, marks it, and starts the next wave.',
  reads: [Position, Kind, Clearable, CurrentAction],
  writes: [Matched, Groups, Wave],
  emits: ['match'],
  run(world) {
    const { occupants } = world.board;
    const groups = findGroups(world.board);
    if (groups.length === 0) return 'none';

    const wave = world.read(Wave) + 1;
    world.write(Wave, wave);
    groups.forEach((group, index) => {
      for (const cell of group.cells) {
        world.add(occupants[cell], Matched);
        world.set(occupants[cell], Matched.group, index);
      }
      if (group.cells.length > MIN_RUN) group.craft = craftFor(world, group);
      world.events?.push({
        type: 'match',
        wave,
        taffies: group.cells.map((cell) => pieceAt(world, occupants[cell])),
      });
    });
    world.write(Groups, groups);
    return 'groups';
  },
};

/** The strongest special that a group earns, and where it will appear. */
function craftFor(world: GameWorld, group: Group): Group['craft'] {
  const recipe = world.ruleset.specials.map(({ rule }) => rule.madeBy(group)).findLast(Boolean);
  const cell = recipe ? placeFor(world, group) : undefined;
  return recipe && cell !== undefined ? { cell, recipe } : null;
}

/** The swapped cell in wave 1; else the lowest, then leftmost, of its crossings or of its cells. */
function placeFor(world: GameWorld, group: Group): Cell | undefined {
  const { board } = world;
  // A taffy that survives the hit stays on the board, so its cell is not to be had.
  const isFreed = (cell: Cell): boolean => world.has(board.occupants[cell], Clearable);
  const cells = group.cells.filter(isFreed);
  const action = world.read(Wave) === 1 && world.read(CurrentAction);
  const swapped = action ? cells.find((cell) => cellsOf(action).includes(cell)) : undefined;
  if (swapped !== undefined) return swapped;

  const crossings = group.crossings.filter(isFreed);
  return (crossings.length > 0 ? crossings : cells).sort(
    (a, b) => rowOf(board, b) - rowOf(board, a) || colOf(board, a) - colOf(board, b),
  )[0];
}
