import type { Entity } from '../../ecs/component';
import { query } from '../../ecs/query';
import { sortByCell } from '../board';
import { makeCell } from '../cell-names';
import { Blasted, Clearable } from '../components';
import type { Award } from '../events';
import { credit, SCORE_GOAL } from '../goals';
import type { Cell } from '../grid';
import { Groups, Score, Wanted, Wave } from '../resources';
import { blastPoints, groupPoints } from '../scoring';
import type { GameSystem, GameWorld } from '../world';

export const score: GameSystem = {
  about: 'Counts the points for this wave’s groups, and for the taffies that blasts clear.',
  query: query(Blasted, Clearable),
  reads: [Groups, Wave],
  writes: [Score, Wanted],
  emits: ['score', 'collect'],
  run(world, blasted) {
    const wave = world.read(Wave);
    let points = blastPoints(world.rules, wave, blasted.length);
    for (const { cells } of world.read(Groups)) {
      points += groupPoints(world.rules, wave, cells.length);
    }

    const total = world.read(Score) + points;
    world.write(Score, total);
    world.events?.push({ type: 'score', wave, points, total, awards: awardsOf(world, blasted) });
    credit(world, SCORE_GOAL, points);
    return 'done';
  },
};

/** Where on the board the points are shown: in the middle of each group, and at each blast. */
function awardsOf(world: GameWorld, blasted: Entity[]): Award[] {
  const { rules } = world;
  const wave = world.read(Wave);
  const awards = world.read(Groups).map(({ cells }) => ({
    cell: makeCell(rules, cells[cells.length >> 1]),
    points: groupPoints(rules, wave, cells.length),
  }));
  const victims = new Map<Cell, number>();
  for (const taffy of sortByCell(world, blasted)) {
    const source = world.get(taffy, Blasted.fromCell);
    victims.set(source, (victims.get(source) ?? 0) + 1);
  }
  for (const [source, count] of victims) {
    awards.push({ cell: makeCell(rules, source), points: blastPoints(rules, wave, count) });
  }
  return awards;
}
