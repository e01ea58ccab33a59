import { blockersHit } from '../../rules/blockers';
import { BRITTLE, FUDGE, isBlocker } from '../../rules/elements';
import { makePiece } from '../../rules/notation';
import { collect, damage, holding, questOf } from '../levels';
import { PIECE } from '../pieces';
import type { System } from '../system';
import { cellsWith, readGrid, taffiesByCell } from '../taffies';
import { emit } from '../world';

export const crack: System = {
  about: 'Gives one hit to each brittle or fudge that is beside a group or under a blast.',
  reads: [...PIECE, 'Matched'],
  writes: ['Serial', 'Position', 'Brittle', 'Fudge', 'Blasted'],
  emits: ['crack', 'collect'],
  runsIn: holding(isBlocker),
  run(world) {
    const { Matched, Blasted } = world.components;
    const cells = blockersHit(
      readGrid(world),
      cellsWith(world, Matched),
      cellsWith(world, Blasted),
    );
    if (cells.length === 0) return 'done';

    const byCell = taffiesByCell(world);
    const taffies = cells.map((cell) => damage(world, byCell[cell]));
    questOf(world).fudgeRemoved ||= taffies.some(({ piece }) => piece === makePiece(FUDGE));
    emit(world, { type: 'crack', taffies });
    collect(
      world,
      'brittle',
      taffies.filter(({ piece }) => piece === makePiece(BRITTLE[1])),
    );
    return 'done';
  },
};
