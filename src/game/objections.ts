import { makeCell } from './cell-names';
import { Loose } from './components';
import { areAdjacent, type Cell, type Move } from './grid';
import { isLegal } from './moves';
import { nameOf } from './pieces';
import type { Refusal } from './refusal';
import { REFUSE } from './refusals';
import type { GameWorld } from './world';

/** Why two cells' pieces cannot trade places, whatever would come of it; null if they can. */
export function objectionToTrade(world: GameWorld, { from, to }: Move): Refusal | null {
  const { board } = world;
  if (!areAdjacent(board, from, to)) return REFUSE.notAdjacent().at(placeOf(world, from, to));
  const fixed = [from, to].find((cell) => !world.has(board.occupants[cell], Loose));
  if (fixed === undefined) return null;
  const name = nameOf(world, board.occupants[fixed]);
  return REFUSE.cannotMove({ cell: makeCell(board, fixed), name }).at(placeOf(world, fixed));
}

export const objectionToSwap = (world: GameWorld, move: Move): Refusal | null =>
  isLegal(world, move)
    ? null
    : (objectionToTrade(world, move) ?? REFUSE.noMatch().at(placeOf(world, move.from, move.to)));

const placeOf = ({ board }: GameWorld, ...cells: Cell[]): { cells: string[] } => ({
  cells: cells.map((cell) => makeCell(board, cell)),
});
