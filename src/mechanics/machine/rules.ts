import type { Entity } from '../../ecs/component';
import { query } from '../../ecs/query';
import { resource } from '../../ecs/resource';
import { sortByCell } from '../../game/board';
import { makeSquare } from '../../game/cell-names';
import {
  Clearable,
  Falling,
  Kind,
  Loose,
  Position,
  Protected,
  Special,
} from '../../game/components';
import type { Damage } from '../../game/events';
import { nameCells } from '../../game/events';
import { NO_KIND } from '../../game/kinds';
import type { Mechanic } from '../../game/mechanic';
import { type Variant, variantWithSign } from '../../game/parts';
import { attach, pieceOf, serialOf } from '../../game/pieces';
import { changeSigns } from '../../game/projection';
import { Wave } from '../../game/resources';
import type { GameSystem, GameWorld } from '../../game/world';
import { FUSE, Unlit } from '../fuse/part';
import { checkMachines, MACHINES_FIELD, type Machine } from './field';
import { t } from './messages/rules';

declare module '../../game/events' {
  interface Events {
    /** Machines change new taffies, which still wait above the board, bound for their cells. */
    make: { taffies: Damage[] };
  }
}

const MachineCounts = resource<readonly number[]>(
  'MachineCounts',
  'How many new taffies have passed each machine.',
  [],
);

/** Machines could feed a cascade for ever, so they rest after this many waves of one move. */
const LAST_WAVE = 12;

const PIECES = query(Position);

export const make: GameSystem = {
  about: 'Counts the new taffies that pass each machine, and changes those whose turn it is.',
  query: query(Falling, Clearable),
  reads: [Position, Wave],
  writes: [MachineCounts, Kind, Special, Loose, Clearable, Protected],
  emits: ['make'],
  run(world, falling) {
    if (world.read(Wave) > LAST_WAVE) return 'done';
    const machines = world.level?.machines ?? [];
    const counts = world.read(MachineCounts).slice();
    const made: Damage[] = [];
    const entering = falling.filter((taffy) => world.get(taffy, Position.row) < 0);
    // The lowest enters first.
    for (const taffy of sortByCell(world, entering).reverse()) {
      const index = machines.findIndex(({ col }) => col === world.get(taffy, Position.col));
      if (index < 0 || ++counts[index] % machines[index].every !== 0) continue;
      const product = variantWithSign(world.ruleset.parts, machines[index].sign);
      if (!product || countOf(world, product) >= machines[index].atOnce) continue;

      const piece = world.events && pieceOf(world, taffy);
      stamp(world, taffy, machines[index], product);
      if (!piece) continue;
      const cell = makeSquare(world.get(taffy, Falling.toRow), machines[index].col);
      made.push({ taffy: serialOf(world, taffy), cell, piece, leaves: pieceOf(world, taffy) });
    }
    world.write(MachineCounts, counts);
    if (made.length > 0) world.events?.push({ type: 'make', taffies: made });
    return 'done';
  },
};

/** Of any kind and variant, and with those that are still falling in. */
const countOf = (world: GameWorld, { part }: Variant): number =>
  world.select(PIECES).filter((piece) => world.has(piece, part.component)).length;

function stamp(world: GameWorld, taffy: Entity, { kind }: Machine, product: Variant): void {
  if (product.part.role === 'body') world.remove(taffy, Kind);
  if (kind !== NO_KIND) world.set(taffy, Kind.value, kind);
  attach(world, taffy, product);
  if (product.part === FUSE) world.add(taffy, Unlit);
}

/** Stands over a column, and makes a fused taffy or a special of every so many new ones. */
export const machine: Mechanic<'machine', 'make'> = {
  name: 'machine',
  version: 2,
  levelField: MACHINES_FIELD,
  supplies: ({ machines = [] }) => machines.map(({ sign }) => sign),
  chanceIn: t.chance,
  systems: [make],
  resources: [MachineCounts],
  start: (world) => world.write(MachineCounts, world.level?.machines?.map(() => 0) ?? []),
  events: {
    make: {
      project: changeSigns,
      describe: ({ taffies }) =>
        taffies.map(({ leaves, cell }) => `${leaves} for ${cell}`).join(', '),
      announce: (event) => t.made({ cells: nameCells(event) }),
    },
  },
  checkLevel: checkMachines,
};
