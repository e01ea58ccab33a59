import { HitPoints } from '../../game/components';
import { wantedOf } from '../../game/goals';
import type { BotAdvice, Mechanic } from '../../game/mechanic';
import { movesLeft } from '../../game/turns';
import { EVENTS, type FuseEvent } from './events';
import { t } from './messages/rules';
import { FUSE, FUSES, Fuse, GOAL, Unlit } from './part';
import { burn, defuse } from './systems';

/** In points. A fuse costs `danger` divided by the moves that it has left. */
const COSTS = { danger: 3000, burntOut: 10_000, wanted: 200 };

const bot: BotAdvice = {
  workLeft(world) {
    let work = COSTS.wanted * wantedOf(world, GOAL);
    for (const taffy of world.select(FUSES)) {
      const left = world.get(taffy, Fuse.left);
      const hits = world.has(taffy, HitPoints) ? world.get(taffy, HitPoints.left) : 1;
      // One that outlasts the level does no harm.
      if (left <= movesLeft(world))
        work += hits * (left > 0 ? COSTS.danger / left : COSTS.burntOut);
    }
    return work;
  },
  reasons: [
    {
      code: 'defuses',
      urgency: 9,
      phrase: t.putsOut,
      measure: (world) => world.select(FUSES).length,
    },
  ],
};

/** A firecracker on a taffy: clear it in time, or lose. */
export const fuse: Mechanic<'fuse', FuseEvent> = {
  name: 'fuse',
  version: 2,
  part: FUSE,
  components: [Unlit],
  deadline: (world, taffy) => (world.has(taffy, Fuse) ? world.get(taffy, Fuse.left) : undefined),
  systems: [defuse, burn],
  events: EVENTS,
  endings: { 'a fuse burnt out': t.ending },
  goal: GOAL,
  bot,
};
