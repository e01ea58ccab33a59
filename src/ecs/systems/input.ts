import { isCombo } from '../../rules/combos';
import { makeCell, makeMove } from '../../rules/notation';
import { getPiece, PIECE } from '../pieces';
import type { System } from '../system';
import { setCell, taffiesByCell } from '../taffies';
import { emit } from '../world';

export const input: System<'swap' | 'combo'> = {
  about: 'Takes the waiting move and swaps its two taffies.',
  reads: ['Serial', ...PIECE],
  writes: ['Position'],
  emits: ['swap'],
  run(world) {
    const { state, setup, components } = world;
    if (!state.move) throw new Error('The input system ran without a move');
    const { from, to } = state.move;
    const taffies = taffiesByCell(world);
    const [pushed, other] = [taffies[from], taffies[to]];

    setCell(world, pushed, to);
    setCell(world, other, from);
    state.moves++;

    const [here, there] = [makeCell(setup.rules, from), makeCell(setup.rules, to)];
    emit(world, {
      type: 'swap',
      move: makeMove(setup.rules, state.move),
      taffies: [
        { taffy: components.Serial.value[pushed], from: here, to: there },
        { taffy: components.Serial.value[other], from: there, to: here },
      ],
    });
    return isCombo(getPiece(world, pushed), getPiece(world, other)) ? 'combo' : 'swap';
  },
};
