import { type Entity, NO_ENTITY } from '../ecs/component';
import { sortNumbers } from '../ecs/sort';
import { Ground, Hole, Kind, Position } from './components';
import {
  type BoardShape,
  type Cell,
  type Channels,
  cellAt,
  colOf,
  type Move,
  rowOf,
  type Size,
} from './grid';
import { NO_KIND, type TaffyKind } from './kinds';
import type { GameWorld } from './world';

/**
 * Answers "what is in this cell?" without a search through the entities. The components are the
 * truth, and the functions of this file keep the index in step with them. A piece that waits above
 * the board is not in it.
 */
export class BoardIndex implements BoardShape {
  readonly rows: number;
  readonly cols: number;
  /** The entity that stands in each cell, or `NO_ENTITY` for a gap. */
  readonly occupants: Uint16Array;
  /** The entity that lies under it. */
  readonly ground: Uint16Array;
  /** The occupant's kind, so that finding runs is a loop over one array. */
  readonly kinds: Uint8Array;
  readonly holes: Uint8Array;
  private readonly bytes: Uint8Array;

  constructor(
    { rows, cols }: Size,
    readonly channels: Channels,
    readonly squares: boolean,
  ) {
    const cells = rows * cols;
    const buffer = new ArrayBuffer(6 * cells);
    this.rows = rows;
    this.cols = cols;
    this.occupants = new Uint16Array(buffer, 0, cells);
    this.ground = new Uint16Array(buffer, 2 * cells, cells);
    this.kinds = new Uint8Array(buffer, 4 * cells, cells);
    this.holes = new Uint8Array(buffer, 5 * cells, cells);
    this.bytes = new Uint8Array(buffer);
  }

  copy(source: BoardIndex): void {
    this.bytes.set(source.bytes);
  }
}

/** Negative above the board. */
export const cellOf = (world: GameWorld, entity: Entity): Cell =>
  cellAt(world.board, world.get(entity, Position.row), world.get(entity, Position.col));

export const kindOf = (world: GameWorld, entity: Entity): TaffyKind =>
  world.has(entity, Kind) ? world.get(entity, Kind.value) : NO_KIND;

/** Sorts the list that it is given. An entity's number depends on history, so no rule may go by it. */
export function sortByCell(world: GameWorld, entities: Entity[]): Entity[] {
  // Each entity rides in the low bits of its cell's number.
  for (let n = 0; n < entities.length; n++) entities[n] |= cellOf(world, entities[n]) << 16;
  sortNumbers(entities);
  for (let n = 0; n < entities.length; n++) entities[n] &= 0xffff;
  return entities;
}

/** Enters a piece that has all its components. */
export function addToBoard(world: GameWorld, entity: Entity): void {
  const { board } = world;
  const cell = cellOf(world, entity);
  if (cell < 0) return;
  if (world.has(entity, Ground)) board.ground[cell] = entity;
  else occupy(world, entity, cell);
  if (world.has(entity, Hole)) board.holes[cell] = 1;
}

/** Pieces that trade places, or follow one another, can be moved in any order. */
export function moveTo(world: GameWorld, entity: Entity, cell: Cell): void {
  vacate(world, entity);
  world.set(entity, Position.row, rowOf(world.board, cell));
  world.set(entity, Position.col, colOf(world.board, cell));
  occupy(world, entity, cell);
}

/** Moves what stands on each `from`, all at once. */
export function moveAll(world: GameWorld, moves: readonly Move[]): void {
  const pieces = moves.map(({ from }) => world.board.occupants[from]);
  for (const [index, { to }] of moves.entries()) moveTo(world, pieces[index], to);
}

export function setKind(world: GameWorld, taffy: Entity, kind: TaffyKind): void {
  world.set(taffy, Kind.value, kind);
  world.board.kinds[cellOf(world, taffy)] = kind;
}

export function removePiece(world: GameWorld, entity: Entity): void {
  vacate(world, entity);
  world.destroy(entity);
}

function occupy(world: GameWorld, entity: Entity, cell: Cell): void {
  world.board.occupants[cell] = entity;
  world.board.kinds[cell] = kindOf(world, entity);
}

function vacate(world: GameWorld, entity: Entity): void {
  const { occupants, ground, kinds } = world.board;
  const cell = cellOf(world, entity);
  if (cell < 0) return;
  if (occupants[cell] === entity) {
    occupants[cell] = NO_ENTITY;
    kinds[cell] = NO_KIND;
  } else if (ground[cell] === entity) ground[cell] = NO_ENTITY;
}
