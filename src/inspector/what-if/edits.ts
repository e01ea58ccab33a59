import type { Component, Entity, Field } from '../../ecs/component';
import type { Resource } from '../../ecs/resource';
import { Ground, Hole, Kind, Position, Serial } from '../../game/components';
import { Game, type GameSnapshot } from '../../game/game';
import { variantsOf } from '../../game/notation';
import { attach, detach, serialOf } from '../../game/pieces';
import type { Setup } from '../../game/setup';
import { checkWorld } from './check';
import { MOST_VALUE, REFUSE_EDIT } from './refusals';

export type Edit =
  | { type: 'set'; serial: number; component: Component; field: Field; value: number }
  | { type: 'add' | 'remove'; serial: number; component: Component }
  | { type: 'write'; resource: Resource; key: string; value: number }
  | { type: 'skip'; outcome: string };

type World = Game['world'];

const FIXED: readonly Component[] = [Serial, Position, Ground, Hole];

/** Whether a component can be neither added nor removed. */
export const isFixed = (component: Component): boolean => FIXED.includes(component);

/** The numbers in a resource that can be edited, by key: itself under "", or its own entries. */
export function numbersIn(value: unknown): [key: string, value: number][] {
  if (typeof value === 'number') return [['', value]];
  return Object.entries(value ?? {}).filter(
    (entry): entry is [string, number] => typeof entry[1] === 'number',
  );
}

/** A copy of a world with one edit, and that edit in words. It refuses one that makes no sense. */
export function applyEdit(
  setup: Setup,
  snapshot: GameSnapshot,
  edit: Edit,
): { snapshot: GameSnapshot; words: string } {
  if (
    'value' in edit &&
    !(Number.isInteger(edit.value) && edit.value >= 0 && edit.value <= MOST_VALUE)
  ) {
    throw REFUSE_EDIT.notWhole();
  }
  const game = Game.restore(setup, snapshot);
  if (edit.type === 'skip') {
    const step = game.next && game.world.ruleset.schedule.get(game.next);
    const exit = step?.exits.find(({ outcome }) => outcome === edit.outcome);
    if (!exit) throw REFUSE_EDIT.nothingToSkip();
    return {
      snapshot: { ...snapshot, next: exit.next?.name ?? null },
      words: `skipped ${game.next}`,
    };
  }
  const words = edit.type === 'write' ? write(game.world, edit) : editEntity(game.world, edit);
  checkWorld(game);
  return { snapshot: game.snapshot(), words };
}

function write(world: World, { resource, key, value }: Edit & { type: 'write' }): string {
  const old = world.read(resource);
  const copy = Array.isArray(old) ? [...old] : { ...(old as object) };
  world.write(resource, key === '' ? value : Object.assign(copy, { [key]: value }));
  return `set ${resource.name}${key && `.${key}`} to ${value}`;
}

function editEntity(world: World, edit: Extract<Edit, { serial: number }>): string {
  const { component } = edit;
  const entity = world.entities.find((each) => serialOf(world, each) === edit.serial);
  if (!entity) throw REFUSE_EDIT.gone();
  if (edit.type === 'set' ? component === Serial : isFixed(component))
    throw REFUSE_EDIT.fixed(component);
  if (world.has(entity, Hole)) throw REFUSE_EDIT.fixed(Hole);

  if (edit.type === 'set') {
    const old = world.get(entity, edit.field);
    world.set(entity, edit.field, edit.value);
    const other = component === Position && makeWay(world, entity, edit.field, old);
    return `set ${component.name}.${edit.field.name} of #${entity} to ${edit.value}${other ? `, trading places with #${other}` : ''}`;
  }
  // A mechanic's component brings others with it, as it does in the game.
  const part = world.ruleset.parts.find((each) => each.component === component);
  if (edit.type === 'remove') {
    if (part) detach(world, entity, part);
    else world.remove(entity, component);
    // A store keeps old values, and a snapshot does not: the check must not see them.
    for (const field of component.fields) world.set(entity, field, 0);
    return `took ${component.name} from #${entity}`;
  }
  if (part?.role === 'ground') throw REFUSE_EDIT.fixed(Ground);
  world.add(entity, component);
  for (const field of component.fields) world.set(entity, field, component === Kind ? 1 : 0);
  if (part)
    attach(world, entity, variantsOf(part).find(({ value }) => value > 0) ?? variantsOf(part)[0]);
  return `added ${component.name} to #${entity}`;
}

/** On a full board every move ends on another piece, which then takes the place that was left. */
function makeWay(world: World, moved: Entity, field: Field, old: number): Entity | undefined {
  const other = world.entities.find(
    (each) =>
      each !== moved &&
      world.has(each, Ground) === world.has(moved, Ground) &&
      Position.fields.every((axis) => world.get(each, axis) === world.get(moved, axis)),
  );
  if (other && world.has(other, Hole)) throw REFUSE_EDIT.fixed(Hole);
  if (other) world.set(other, field, old);
  return other;
}
