import { NO_ENTITY } from '../../ecs/component';
import { resource } from '../../ecs/resource';
import { moveAll } from '../../game/board';
import { Kind, Position } from '../../game/components';
import { countTaffies } from '../../game/events';
import { goalsMet } from '../../game/goals';
import type { Mechanic } from '../../game/mechanic';
import { journeysOf } from '../../game/pieces';
import { travel } from '../../game/projection';
import { Moves, Wanted } from '../../game/resources';
import type { GameSystem } from '../../game/world';
import { BELTS_FIELD, stepsOf } from './field';
import { t } from './messages/rules';

declare module '../../game/events' {
  interface Events {
    /** Whatever stands on a belt moves one cell along it. */
    convey: { taffies: Journey[] };
  }
}

const BeltsMovedAt = resource('BeltsMovedAt', 'The swap after which the belts last moved.', 0);

export const convey: GameSystem<'done' | 'moved'> = {
  about: 'Once after each swap that does not win, moves whatever stands on a belt one cell on.',
  reads: [Kind, Moves, Wanted],
  writes: [Position, BeltsMovedAt],
  emits: ['convey'],
  run(world) {
    const swaps = world.read(Moves);
    if (world.read(BeltsMovedAt) === swaps || goalsMet(world)) return 'done';
    world.write(BeltsMovedAt, swaps);
    const steps = (world.level?.belts ?? [])
      .flatMap(stepsOf)
      .filter(({ from }) => world.board.occupants[from] !== NO_ENTITY);
    if (steps.length === 0) return 'done';

    world.events?.push({ type: 'convey', taffies: journeysOf(world, steps) });
    moveAll(world, steps);
    return 'moved';
  },
};

export const belt: Mechanic<'belt', 'convey'> = {
  name: 'belt',
  version: 2,
  levelField: BELTS_FIELD,
  systems: [convey],
  resources: [BeltsMovedAt],
  events: {
    convey: { project: travel, describe: countTaffies, announce: t.moved },
  },
};
