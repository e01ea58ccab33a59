import {
  addComponent,
  addEntity,
  type EntityId,
  hasComponent,
  noCommit,
  query,
  removeComponent,
} from 'bitecs';
import { type Cell, cellAt, colOf, emptyGrid, type Grid, rowOf } from '../rules/grid';
import { makePiece, makeSquare } from '../rules/notation';
import { kindOf, NO_KIND, type Piece, PLAIN, pieceOf, specialOf } from '../rules/piece';
import type { Store } from './components';
import type { TaffyAt } from './events';
import type { World } from './world';

// The bridge between entities, which the systems change, and the grid, which the rules read.

export function addTaffy(world: World, row: number, col: number, piece: Piece): EntityId {
  const { Serial, Position } = world.components;
  const taffy = addEntity(world);
  addComponent(world, taffy, Serial);
  Serial.value[taffy] = world.state.nextSerial++;
  addComponent(world, taffy, Position);
  Position.row[taffy] = row;
  Position.col[taffy] = col;
  setPiece(world, taffy, piece);
  return taffy;
}

export function setPiece(world: World, taffy: EntityId, piece: Piece): void {
  const { Kind, Special } = world.components;
  if (kindOf(piece) === NO_KIND) removeComponent(world, taffy, Kind);
  else {
    addComponent(world, taffy, Kind);
    Kind.value[taffy] = kindOf(piece);
  }
  if (specialOf(piece) === PLAIN) removeComponent(world, taffy, Special);
  else {
    addComponent(world, taffy, Special);
    Special.type[taffy] = specialOf(piece);
  }
}

export function getPiece(world: World, taffy: EntityId): Piece {
  const { Kind, Special } = world.components;
  return pieceOf(
    hasComponent(world, taffy, Kind) ? Kind.value[taffy] : NO_KIND,
    hasComponent(world, taffy, Special) ? Special.type[taffy] : PLAIN,
  );
}

export function getCell({ setup, components: { Position } }: World, taffy: EntityId): Cell {
  return cellAt(setup.rules, Position.row[taffy], Position.col[taffy]);
}

export function setCell(world: World, taffy: EntityId, cell: Cell): void {
  const { Position } = world.components;
  Position.row[taffy] = rowOf(world.setup.rules, cell);
  Position.col[taffy] = colOf(world.setup.rules, cell);
}

/** The board as the rules see it. Taffies that still wait above it are left out. */
export function readGrid(world: World): Grid {
  const { Kind, Special, Position } = world.components;
  const grid = emptyGrid(world.setup.rules);
  for (const taffy of query(world, [Kind])) {
    if (Position.row[taffy] >= 0) grid.pieces[getCell(world, taffy)] = Kind.value[taffy];
  }
  for (const taffy of query(world, [Special], noCommit)) {
    grid.pieces[getCell(world, taffy)] |= pieceOf(NO_KIND, Special.type[taffy]);
  }
  return grid;
}

/** The entity on each cell. */
export function taffiesByCell(world: World): EntityId[] {
  const taffies: EntityId[] = Array(world.setup.board.pieces.length);
  for (const taffy of query(world, [world.components.Position])) {
    taffies[getCell(world, taffy)] = taffy;
  }
  return taffies;
}

/** The taffies with any of these components. A query's own order depends on history; this does not. */
export function inCellOrder(world: World, ...components: Store[]): EntityId[] {
  const taffies: EntityId[] = [];
  for (const component of components) taffies.push(...query(world, [component]));
  return taffies.sort((a, b) => getCell(world, a) - getCell(world, b));
}

/** A taffy as events describe it. */
export function describeTaffy(world: World, taffy: EntityId): TaffyAt {
  const { Serial, Position } = world.components;
  return {
    taffy: Serial.value[taffy],
    cell: makeSquare(Position.row[taffy], Position.col[taffy]),
    piece: makePiece(getPiece(world, taffy)),
  };
}
