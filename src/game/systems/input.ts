import { moveTo } from '../board';
import { makeCell, makeMove } from '../cell-names';
import { Kind, Position, Special } from '../components';
import { serialOf } from '../pieces';
import { CurrentAction, Moves, Wave } from '../resources';
import { comboOf } from '../specials';
import type { GameSystem } from '../world';

export const input: GameSystem<'swap' | 'combo'> = {
  about: 'Takes the waiting swap and lets its two taffies trade places.',
  reads: [CurrentAction, Kind, Special],
  writes: [Position, Moves, Wave],
  emits: ['swap'],
  run(world) {
    const swap = world.read(CurrentAction);
    if (!swap) throw new Error('The input system ran without a swap');
    const { board } = world;
    const pushed = board.occupants[swap.from];
    const other = board.occupants[swap.to];

    moveTo(world, pushed, swap.to);
    moveTo(world, other, swap.from);
    world.write(Moves, world.read(Moves) + 1);
    world.write(Wave, 0);

    if (world.events) {
      const [from, to] = [makeCell(board, swap.from), makeCell(board, swap.to)];
      const taffies = [
        { taffy: serialOf(world, pushed), from, to },
        { taffy: serialOf(world, other), from: to, to: from },
      ];
      world.events.push({ type: 'swap', move: makeMove(board, swap), taffies });
    }
    return comboOf(world, pushed, other) ? 'combo' : 'swap';
  },
};
