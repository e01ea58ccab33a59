import type { Component } from '../../ecs/component';
import { cellOf } from '../../game/board';
import { listCells, nameCells } from '../../game/events';
import { flag } from '../../game/fields';
import type { Combo, LevelField, Mechanic } from '../../game/mechanic';
import { variant } from '../../game/parts';
import { mark } from '../../game/projection';
import { settingOff } from '../../game/special-goals';
import type { Words } from '../../language/language';
import { clearKind, Rainbow } from '../rainbow/rules';
import { Striped } from '../striped/rules';
import { Wrapped } from '../wrapped/rules';
import { fly } from './fly';
import { t } from './messages/rules';
import { Carrying, Flock, Gull, GullStream, WINGS } from './part';

declare module '../../game/level' {
  interface LevelOptions {
    gulls: boolean;
  }
}

declare module '../../game/modes' {
  interface Switches {
    gulls: boolean;
  }
}

const SWITCH: LevelField<'gulls', boolean> = {
  key: 'gulls',
  schema: flag,
  parse: (isOn) => isOn,
  write: (isOn) => isOn,
};

const carrying = (name: string, announce: Words, cargo: Component, worth: number): Combo => ({
  name,
  announce,
  of: [Gull, cargo],
  worth,
  plan: (world, [gull, special], centre) => ({
    centre,
    area: [cellOf(world, gull), cellOf(world, special)],
    spent: [special],
    arm() {
      world.add(gull, Carrying);
      world.set(gull, Carrying.cell, cellOf(world, special));
    },
  }),
});

const COMBOS: readonly Combo[] = [
  {
    name: 'gull-gull',
    announce: t.withGull,
    of: [Gull, Gull],
    worth: 100,
    plan(world, pair, centre) {
      const leader = world.board.occupants[centre];
      return {
        centre,
        area: pair.map((each) => cellOf(world, each)),
        spent: pair.filter((each) => each !== leader),
        arm() {
          world.add(leader, Flock);
          world.set(leader, Flock.size, 3);
        },
      };
    },
  },
  carrying('gull-striped', t.withStriped, Striped, 200),
  carrying('gull-wrapped', t.withWrapped, Wrapped, 220),
  {
    name: 'rainbow-gull',
    announce: t.withRainbow,
    of: [Rainbow, Gull],
    worth: 500,
    plan: (world, pair) => ({ ...clearKind(world, pair), transform: () => variant(WINGS) }),
  },
];

/** Made by a square of four, it flies to the cell where one hit does most. */
export const gull: Mechanic<'gull', 'fly'> = {
  name: 'gull',
  version: 2,
  part: WINGS,
  components: [Flock, Carrying],
  rule: 'gulls',
  countsSquares: true,
  levelField: SWITCH,
  systems: [fly],
  streams: [GullStream],
  chanceIn: t.plural,
  events: {
    fly: {
      project: mark,
      describe: (event) => `from ${event.source.cell} to ${listCells(event)}`,
      announce: (event) => t.flew({ cells: nameCells(event) }),
    },
  },
  ...settingOff({ name: 'gulls', noun: t.plural }, Gull, { phrase: t.counts, cost: 300 }),
  special: {
    phrase: t.makes,
    worth: 60,
    madeBy: ({ kind, hasSquare }) => (hasSquare ? { kind, variants: [variant(WINGS)] } : null),
    combos: COMBOS,
  },
};
