import { removeEntity } from 'bitecs';
import { planSpread } from '../../rules/blockers';
import { FUDGE } from '../../rules/elements';
import { colOf, rowOf } from '../../rules/grid';
import { makeCell } from '../../rules/notation';
import { holding, questOf } from '../levels';
import { PIECE } from '../pieces';
import type { System } from '../system';
import { addTaffy, describeTaffy, readGrid, taffiesByCell } from '../taffies';
import { emit } from '../world';

export const spread: System = {
  about: 'After a move that removed no fudge, lets it swallow one plain taffy beside it.',
  reads: PIECE,
  writes: ['Serial', 'Position', 'Kind', 'Fudge'],
  emits: ['spread'],
  runsIn: holding((piece) => piece === FUDGE),
  run(world) {
    const quest = questOf(world);
    const grid = readGrid(world);
    const plan = planSpread(quest, grid, world.state.levelStreams.fudge);
    quest.fudgeRemoved = false;
    if (!plan) return 'done';

    const victim = taffiesByCell(world)[plan.to];
    const taffies = [describeTaffy(world, victim)];
    removeEntity(world, victim);
    const fudge = addTaffy(world, rowOf(grid, plan.to), colOf(grid, plan.to), FUDGE);
    const from = makeCell(grid, plan.from);
    emit(world, { type: 'spread', from, fudge: describeTaffy(world, fudge), taffies });
    return 'done';
  },
};
