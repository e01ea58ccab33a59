import { Kind, Loose, Position, Special } from '../components';
import { endGame, judge } from '../ending';
import { goalsMet } from '../goals';
import { hasLegalMove } from '../moves';
import { CurrentAction, ExtraMoves, Moves, Result, Score, Wanted, Wave } from '../resources';
import { movesSpent } from '../turns';
import type { GameSystem } from '../world';

export const outcome: GameSystem<'done' | 'stuck'> = {
  about: 'Judges the settled board: won, lost, stuck, or ready for the next move.',
  reads: [Position, Kind, Loose, Special, Score, Moves, ExtraMoves, Wanted],
  writes: [CurrentAction, Wave, Result],
  emits: ['end'],
  run(world) {
    world.write(CurrentAction, null);
    world.write(Wave, 0);
    // A mechanic may have ended the game already.
    if (world.read(Result)) return 'done';

    const standing = {
      score: world.read(Score),
      moves: movesSpent(world),
      goalsMet: world.level ? goalsMet(world) : undefined,
    };
    const result = judge(world.rules, standing, hasLegalMove(world));
    if (result === 'reshuffle') return 'stuck';
    if (result !== 'play on') endGame(world, result);
    return 'done';
  },
};
