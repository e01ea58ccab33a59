import { addComponent, type EntityId, hasComponent, removeComponent } from 'bitecs';
import { BRITTLE, CHERRY, FUDGE, HOLE, SYRUP } from '../rules/elements';
import {
  EMPTY,
  isTied,
  kindOf,
  NO_KIND,
  type Piece,
  PLAIN,
  pieceOf,
  specialOf,
  TIED,
} from '../rules/piece';
import { type ComponentName, fieldsOf, type Store } from './components';
import type { World } from './world';

// To the rules a piece is one byte; to the ECS it is a set of components.

/** For each element's component, the piece that each value of its field stands for. A tag is 1. */
const ELEMENT_PIECES = {
  Hole: [EMPTY, HOLE],
  Cherry: [EMPTY, CHERRY],
  Fudge: [EMPTY, FUDGE],
  Brittle: BRITTLE,
  Syrup: SYRUP,
} satisfies Partial<Record<ComponentName, readonly Piece[]>>;

const ELEMENT_COMPONENTS = Object.keys(ELEMENT_PIECES) as (keyof typeof ELEMENT_PIECES)[];

/** The components that only levels use. */
export const LEVEL_COMPONENTS: readonly ComponentName[] = ['Tangled', ...ELEMENT_COMPONENTS];

/** The components that say what an entity is. */
export const PIECE: readonly ComponentName[] = ['Kind', 'Special', ...LEVEL_COMPONENTS];

/** `read` gives a component's one field, 1 for a tag, and 0 if the entity lacks it. */
export function pieceFrom(read: (name: ComponentName) => number): Piece {
  const taffy = pieceOf(read('Kind'), read('Special')) | (read('Tangled') && TIED);
  return ELEMENT_COMPONENTS.reduce(
    (piece, name) => piece | ELEMENT_PIECES[name][read(name)],
    taffy,
  );
}

export function getPiece(world: World, entity: EntityId): Piece {
  if (world.setup.level) return pieceFrom((name) => getValue(world, entity, name));
  // Long games replay much faster without asking after elements that they cannot have.
  const { Kind, Special } = world.components;
  return pieceOf(
    hasComponent(world, entity, Kind) ? Kind.value[entity] : NO_KIND,
    hasComponent(world, entity, Special) ? Special.type[entity] : PLAIN,
  );
}

export function setPiece(world: World, entity: EntityId, piece: Piece): void {
  setValue(world, entity, 'Kind', kindOf(piece));
  setValue(world, entity, 'Special', specialOf(piece));
  if (!world.setup.level) return;
  setValue(world, entity, 'Tangled', Number(isTied(piece)));
  for (const name of ELEMENT_COMPONENTS) {
    setValue(world, entity, name, Math.max(0, ELEMENT_PIECES[name].indexOf(piece)));
  }
}

function getValue(world: World, entity: EntityId, name: ComponentName): number {
  const store: Store = world.components[name];
  if (!hasComponent(world, entity, store)) return 0;
  const [field] = fieldsOf(name);
  return field ? store[field][entity] : 1;
}

function setValue(world: World, entity: EntityId, name: ComponentName, value: number): void {
  const store: Store = world.components[name];
  if (value === 0) {
    removeComponent(world, entity, store);
    return;
  }
  addComponent(world, entity, store);
  const [field] = fieldsOf(name);
  if (field) store[field][entity] = value;
}
