import { moveTo } from '../board';
import { makeMove } from '../cell-names';
import { Kind, Position, Special } from '../components';
import { bothWays } from '../grid';
import { journeysOf } from '../pieces';
import { CurrentAction, Moves, Wave } from '../resources';
import { comboOf } from '../specials';
import { actionIn } from '../turns';
import type { GameSystem } from '../world';

export const input: GameSystem<'swap' | 'combo'> = {
  about: 'Takes the waiting swap and lets its two taffies trade places.',
  reads: [CurrentAction, Kind, Special],
  writes: [Position, Moves, Wave],
  emits: ['swap'],
  run(world) {
    const swap = actionIn(world, 'swap');
    const { board } = world;
    const pushed = board.occupants[swap.from];
    const other = board.occupants[swap.to];

    world.events?.push({
      type: 'swap',
      move: makeMove(board, swap),
      taffies: journeysOf(world, bothWays(swap)),
    });
    moveTo(world, pushed, swap.to);
    moveTo(world, other, swap.from);
    world.write(Moves, world.read(Moves) + 1);
    world.write(Wave, 0);
    return comboOf(world, pushed, other) ? 'combo' : 'swap';
  },
};
