import { Falling, Loose, Position } from '../components';
import { planFalls } from '../falls';
import { rowOf } from '../grid';
import { journeysOf } from '../pieces';
import type { GameSystem } from '../world';

export const gravity: GameSystem = {
  about: 'Sets every loose piece above a gap falling, and works out where it will land.',
  reads: [Position, Loose],
  writes: [Falling],
  emits: ['fall'],
  run(world) {
    const { board } = world;
    const falls = planFalls(world);
    for (const { from, to } of falls) {
      world.add(board.occupants[from], Falling);
      world.set(board.occupants[from], Falling.toRow, rowOf(board, to));
    }

    if (falls.length > 0) world.events?.push({ type: 'fall', taffies: journeysOf(world, falls) });
    return 'done';
  },
};
