import type { Component, Entity } from '../ecs/component';
import type { Words } from '../language/language';
import { addToBoard, kindOf } from './board';
import { makeCell, makeSquare } from './cell-names';
import { Clearable, Kind, Loose, Position, Serial } from './components';
import type { Journey, PieceAt } from './events';
import type { Move } from './grid';
import { EMPTY, type Grid, type Piece } from './grid';
import { LETTERS, NO_KIND, type TaffyKind } from './kinds';
import { describeRecipe, type Part, type Recipe, type Variant } from './parts';
import { NextSerial } from './resources';
import type { GameWorld } from './world';

// From a recipe to an entity, and from an entity to its sign.

/** What a kind brings with it. */
const TAFFY_COMPONENTS: readonly Component[] = [Kind, Loose, Clearable];

export function addPiece(world: GameWorld, row: number, col: number, recipe: Recipe): Entity {
  const entity = world.create();
  const serial = world.read(NextSerial);
  world.write(NextSerial, serial + 1);
  world.add(entity, Serial);
  world.set(entity, Serial.value, serial);
  world.add(entity, Position);
  world.set(entity, Position.row, row);
  world.set(entity, Position.col, col);
  if (recipe.kind !== NO_KIND) {
    for (const component of TAFFY_COMPONENTS) world.add(entity, component);
    world.set(entity, Kind.value, recipe.kind);
  }
  for (const each of recipe.variants) attach(world, entity, each);
  addToBoard(world, entity);
  return entity;
}

const PLAIN_TAFFIES = LETTERS.map((_, kind): Recipe => ({ kind, variants: [] }));

export const plainTaffy = (kind: TaffyKind): Recipe => PLAIN_TAFFIES[kind];

export function attach(world: GameWorld, entity: Entity, { part, value }: Variant): void {
  world.add(entity, part.component);
  for (const component of part.adds ?? []) world.add(entity, component);
  for (const component of part.removes ?? []) world.remove(entity, component);
  for (const [field, start] of part.sets ?? []) world.set(entity, field, start);
  if (part.field) world.set(entity, part.field, value);
}

/** Undoes `attach`, but for what the piece's other parts also bring about. */
export function detach(world: GameWorld, entity: Entity, part: Part): void {
  world.remove(entity, part.component);
  const others = world.ruleset.parts.filter(({ component }) => world.has(entity, component));
  for (const component of part.adds ?? []) {
    if (!others.some(({ adds }) => adds?.includes(component))) world.remove(entity, component);
  }
  for (const component of part.removes ?? []) {
    if (!others.some(({ removes }) => removes?.includes(component))) world.add(entity, component);
  }
}

/** Whether `addPiece` would give it a component. */
export function recipeHas({ kind, variants }: Recipe, component: Component): boolean {
  if (variants.some(({ part }) => part.removes?.includes(component))) return false;
  return (
    (kind !== NO_KIND && TAFFY_COMPONENTS.includes(component)) ||
    variants.some(({ part }) => part.component === component || part.adds?.includes(component))
  );
}

export const variantOf = (world: GameWorld, entity: Entity, { field }: Part): number =>
  field ? world.get(entity, field) : 1;

export function pieceOf(world: GameWorld, entity: Entity): Piece {
  let sign = LETTERS[kindOf(world, entity)];
  for (const part of world.ruleset.parts) {
    if (world.has(entity, part.component)) sign += part.signs[variantOf(world, entity, part)];
  }
  return sign || EMPTY;
}

export function nameOf(world: GameWorld, entity: Entity): Words {
  const kind = kindOf(world, entity);
  const variants = world.ruleset.parts
    .filter(({ component }) => world.has(entity, component))
    .map((part) => ({ part, value: variantOf(world, entity, part) }));
  return () => describeRecipe({ kind, variants });
}

/** The board written down. Pieces that still wait above it are left out. */
export function readGrid(world: GameWorld): Grid {
  const { rows, cols, occupants, ground } = world.board;
  const write = (layer: Uint16Array): Piece[] => {
    const pieces: Piece[] = [];
    for (const entity of layer) pieces.push(pieceOf(world, entity));
    return pieces;
  };
  return { rows, cols, pieces: write(occupants), ground: world.level ? write(ground) : undefined };
}

export const serialOf = (world: GameWorld, entity: Entity): number =>
  world.get(entity, Serial.value);

export const cellNameOf = (world: GameWorld, entity: Entity): string =>
  makeSquare(world.get(entity, Position.row), world.get(entity, Position.col));

/** A piece as events describe it. */
export const pieceAt = (world: GameWorld, entity: Entity): PieceAt => ({
  taffy: serialOf(world, entity),
  cell: cellNameOf(world, entity),
  piece: pieceOf(world, entity),
});

export const piecesAt = (world: GameWorld, entities: readonly Entity[]): PieceAt[] =>
  entities.map((entity) => pieceAt(world, entity));

/** The pieces that are about to make these moves, as events describe them. */
export const journeysOf = (world: GameWorld, moves: readonly Move[]): Journey[] =>
  moves.map(({ from, to }) => ({
    taffy: serialOf(world, world.board.occupants[from]),
    from: makeCell(world.board, from),
    to: makeCell(world.board, to),
  }));
