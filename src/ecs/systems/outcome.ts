import { hasLegalMove } from '../../rules/moves';
import { judge } from '../../rules/outcome';
import { PIECE } from '../pieces';
import type { System } from '../system';
import { readGrid } from '../taffies';
import { emit } from '../world';

export const outcome: System<'done' | 'stuck'> = {
  about: 'Judges the settled board: won, lost, stuck, or ready for the next move.',
  reads: ['Position', ...PIECE],
  writes: [],
  emits: ['end'],
  run(world) {
    const { state } = world;
    state.move = null;
    state.wave = 0;

    const verdict = judge(world.setup.rules, state, hasLegalMove(readGrid(world)));
    if (verdict === 'reshuffle') return 'stuck';
    if (verdict !== 'play on') {
      state.ending = verdict;
      emit(world, { type: 'end', ...verdict });
    }
    return 'done';
  },
};
