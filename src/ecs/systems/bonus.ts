import { addComponent } from 'bitecs';
import { takeVolley } from '../../rules/bonus';
import { goalsMet } from '../../rules/quest';
import { isLevel, questOf } from '../levels';
import { PIECE, setPiece } from '../pieces';
import type { System } from '../system';
import { describeTaffy, readGrid, taffiesByCell } from '../taffies';
import { emit } from '../world';

export const bonus: System<'done' | 'fired'> = {
  about: 'Once the goals are met, sets off the specials left, then a new one for each spare move.',
  reads: ['Serial', 'Position', ...PIECE],
  writes: ['Special', 'Blasted'],
  emits: ['bonus'],
  runsIn: isLevel,
  run(world) {
    const { state } = world;
    const { Blasted } = world.components;
    const quest = questOf(world);
    const volley =
      goalsMet(quest) && takeVolley(quest, readGrid(world), state.moves, state.levelStreams.bonus);
    if (!volley) return 'done';

    state.move = null;
    state.wave = 1;
    const byCell = taffiesByCell(world);
    if (volley.stripe) setPiece(world, byCell[volley.stripe.cell], volley.stripe.piece);
    const taffies = volley.cells.map((cell) => {
      addComponent(world, byCell[cell], Blasted);
      Blasted.fromCell[byCell[cell]] = cell;
      return describeTaffy(world, byCell[cell]);
    });
    emit(world, { type: 'bonus', bonusMoves: quest.bonusMoves ?? 0, taffies });
    return 'fired';
  },
};
