import { type Entity, NO_ENTITY } from '../../ecs/component';
import { cellOf, sortByCell } from '../../game/board';
import { HitPoints, Position } from '../../game/components';
import { listCells } from '../../game/events';
import { wantedOf } from '../../game/goals';
import type { BotAdvice, Mechanic } from '../../game/mechanic';
import { removeAll } from '../../game/projection';
import type { GameWorld } from '../../game/world';
import { t } from './messages/rules';
import { checkCherries, SUPPLY_FIELD, stuckCherries } from './supply';
import { admit, CHERRIES, CHERRY, CherriesToCome, CherryStream, deliver, GOAL } from './systems';

/** For each hit that must land under a cherry. */
const HIT_COST = 90;

function hitsUnder(world: GameWorld, cherry: Entity): number {
  const { cols, occupants, holes } = world.board;
  let hits = 0;
  for (let cell = cellOf(world, cherry) + cols; cell < occupants.length; cell += cols) {
    const piece = occupants[cell];
    if (piece === NO_ENTITY || holes[cell]) continue;
    hits += world.has(piece, HitPoints) ? world.get(piece, HitPoints.left) : 1;
  }
  return hits;
}

const bot: BotAdvice = {
  workLeft(world) {
    // The lowest ones will do, and one that has yet to enter has the whole way to go.
    const cherries = sortByCell(world, world.select(CHERRIES));
    let hits = 0;
    for (let wanted = wantedOf(world, GOAL); wanted > 0; wanted--) {
      const lowest = cherries.pop();
      hits += lowest ? hitsUnder(world, lowest) : world.board.rows + 2;
    }
    return HIT_COST * hits;
  },
  reasons: [
    {
      code: 'deliversCherry',
      urgency: 8,
      phrase: t.delivers,
      measure: (world) => wantedOf(world, GOAL),
    },
    {
      code: 'lowersCherry',
      urgency: 7,
      phrase: t.lowers,
      measure: (world) =>
        world.select(CHERRIES).reduce((sum, cherry) => sum - world.get(cherry, Position.row), 0),
    },
  ],
};

export const cherry: Mechanic<'cherry', 'deliver'> = {
  name: 'cherry',
  version: 1,
  part: CHERRY,
  systems: [admit, deliver],
  resources: [CherriesToCome],
  streams: [CherryStream],
  chanceIn: ({ cherries }) => cherries && t.chance(),
  start: (world) => world.write(CherriesToCome, world.level?.cherries?.more ?? 0),
  events: { deliver: { project: removeAll, describe: listCells } },
  goal: GOAL,
  levelField: SUPPLY_FIELD,
  checkLevel: checkCherries,
  warnOf: stuckCherries,
  bot,
};
