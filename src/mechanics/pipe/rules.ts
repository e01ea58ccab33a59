import { NO_ENTITY } from '../../ecs/component';
import { moveAll } from '../../game/board';
import { makeCell } from '../../game/cell-names';
import { Kind, Loose, Position } from '../../game/components';
import { listJourneys } from '../../game/events';
import { type Channels, shapeOf } from '../../game/grid';
import type { Level } from '../../game/level';
import { REFUSE_LEVEL } from '../../game/level-refusals';
import type { Mechanic } from '../../game/mechanic';
import { journeysOf } from '../../game/pieces';
import { travel } from '../../game/projection';
import type { GameSystem, GameWorld } from '../../game/world';
import { channelsFor, type Pipe } from './channels';
import { PIPES_FIELD } from './field';

declare module '../../game/events' {
  interface Events {
    /** Pieces go through pipes. */
    pipe: { taffies: Journey[] };
  }
}

/** Those with a loose piece at the mouth, and a gap at the exit. */
function readyPipes(world: GameWorld): Pipe[] {
  const { occupants } = world.board;
  return (world.level?.pipes ?? []).filter(
    ({ from, to }) => occupants[to] === NO_ENTITY && world.has(occupants[from], Loose),
  );
}

export const pump: GameSystem<'done' | 'moved'> = {
  about: 'Takes the loose piece at each pipe’s mouth to its exit, if there is a gap there.',
  reads: [Kind, Loose],
  writes: [Position],
  emits: ['pipe'],
  run(world) {
    const ready = readyPipes(world);
    if (ready.length === 0) return 'done';
    world.events?.push({ type: 'pipe', taffies: journeysOf(world, ready) });
    moveAll(world, ready);
    return 'moved';
  },
};

const known = new WeakMap<Level, Channels>();

/** What would fall out of the bottom of one cell enters the top of another. */
export const pipe: Mechanic<'pipe', 'pipe'> = {
  name: 'pipe',
  version: 2,
  levelField: PIPES_FIELD,
  systems: [pump],
  events: { pipe: { project: travel, describe: listJourneys } },
  channels(level) {
    const channels = known.get(level) ?? channelsFor(shapeOf(level.layout), level.pipes ?? []);
    known.set(level, channels);
    return channels;
  },
  checkLevel(world) {
    const [early] = readyPipes(world);
    if (!early) return;
    const cell = makeCell(world.board, early.to);
    throw REFUSE_LEVEL.gapWouldFill({ cell }).at({ field: ['layout'], cells: [cell] });
  },
};
