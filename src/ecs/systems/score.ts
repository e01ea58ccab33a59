import type { EntityId } from 'bitecs';
import { makeCell } from '../../rules/notation';
import { isFreeTaffy } from '../../rules/piece';
import { blastPoints, groupPoints } from '../../rules/scoring';
import type { Award } from '../events';
import { collect } from '../levels';
import { getPiece, PIECE } from '../pieces';
import type { System } from '../system';
import { getCell, inCellOrder } from '../taffies';
import { emit } from '../world';

export const score: System = {
  about: 'Counts the points for everything marked in this wave.',
  reads: ['Position', ...PIECE, 'Matched', 'Blasted'],
  writes: [],
  emits: ['score', 'collect'],
  run(world) {
    const { state } = world;
    const { rules } = world.setup;
    const { Matched, Blasted } = world.components;
    const awards: Award[] = [];

    for (const group of splitBy(inCellOrder(world, Matched), Matched.group).values()) {
      const middle = getCell(world, group[group.length >> 1]);
      const points = groupPoints(rules, state.wave, group.length);
      awards.push({ cell: makeCell(rules, middle), points });
    }
    const cleared = inCellOrder(world, Blasted).filter((hit) => isFreeTaffy(getPiece(world, hit)));
    for (const [source, victims] of splitBy(cleared, Blasted.fromCell)) {
      const points = blastPoints(rules, state.wave, victims.length);
      awards.push({ cell: makeCell(rules, source), points });
    }

    const points = awards.reduce((sum, award) => sum + award.points, 0);
    state.score += points;
    emit(world, { type: 'score', wave: state.wave, points, total: state.score, awards });
    collect(world, 'score', points);
    return 'done';
  },
};

/** Sorts taffies into lists by their value of one component field. */
function splitBy(taffies: EntityId[], field: number[]): Map<number, EntityId[]> {
  const lists = new Map<number, EntityId[]>();
  for (const taffy of taffies) {
    const list = lists.get(field[taffy]);
    if (list) list.push(taffy);
    else lists.set(field[taffy], [taffy]);
  }
  return lists;
}
