import { query } from '../../ecs/query';
import { resource } from '../../ecs/resource';
import { cellOf, sortByCell } from '../../game/board';
import { Blasted, Clearable, Position, Special } from '../../game/components';
import { endGame, finalStatus } from '../../game/ending';
import { wholeOrNull } from '../../game/fields';
import { strike } from '../../game/firing';
import type { Mechanic } from '../../game/mechanic';
import { piecesAt } from '../../game/pieces';
import { CurrentAction, Result, Score, Wave } from '../../game/resources';
import type { GameSystem } from '../../game/world';
import { t } from './messages/rules';

declare module '../../game/modes' {
  interface Switches {
    /** In seconds. The engine has no clock: whoever has one plays `time`. */
    timeLimit: number | null;
  }
}

declare module '../../game/actions' {
  interface Actions {
    time: object;
  }
}

declare module '../../game/events' {
  interface Events {
    /** The clock has run out. */
    time: object;
  }
}

declare module '../../game/ending' {
  interface EndReasons {
    'out of time': true;
  }
}

const LONGEST_LIMIT = 3600;
/** With few kinds, each firing may make new specials for ever. */
export const MOST_FIRINGS = 20;

const LastFirings = resource(
  'LastFirings',
  'How often the specials have been set off since the clock ran out.',
  0,
);

export const time: GameSystem<'done' | 'fired'> = {
  about: 'Once the clock has run out, sets off the specials until none is left, and ends the game.',
  query: query(Special, Clearable),
  reads: [CurrentAction, Position, Score],
  writes: [Blasted, LastFirings, Wave, Result],
  emits: ['time', 'bonus', 'end'],
  run(world, specials) {
    if (world.read(CurrentAction)?.type !== 'time') return 'done';
    const firings = world.read(LastFirings);
    if (firings === 0) world.events?.push({ type: 'time' });
    if (specials.length === 0 || firings === MOST_FIRINGS) {
      const status = finalStatus(world.rules, { score: world.read(Score) });
      endGame(world, { status, reason: 'out of time' });
      return 'done';
    }

    const firing = sortByCell(world, specials);
    world.write(LastFirings, firings + 1);
    world.write(Wave, 1);
    for (const special of firing) strike(world, special, cellOf(world, special));
    world.events?.push({ type: 'bonus', bonusMoves: 0, taffies: piecesAt(world, firing) });
    return 'fired';
  },
};

/** A game against the clock. */
export const countdown: Mechanic<'countdown', 'time'> = {
  name: 'countdown',
  version: 2,
  rule: 'timeLimit',
  ruleSchema: wholeOrNull(1, LONGEST_LIMIT),
  actions: { time: { cells: 0, version: 2, notHere: t.onlyWithAClock } },
  systems: [time],
  endings: { 'out of time': t.ending },
  resources: [LastFirings],
  events: { time: { project() {}, describe: () => 'the clock has run out' } },
};
