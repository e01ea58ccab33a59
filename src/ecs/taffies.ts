import { addComponent, addEntity, type EntityId, hasComponent, noCommit, query } from 'bitecs';
import { isGround } from '../rules/elements';
import { type Cell, cellAt, colOf, emptyGrid, emptyLayers, type Grid, rowOf } from '../rules/grid';
import { makePiece, makeSquare } from '../rules/notation';
import { NO_KIND, type Piece, pieceOf } from '../rules/piece';
import type { Store } from './components';
import type { TaffyAt } from './events';
import { getPiece, setPiece } from './pieces';
import type { World } from './world';

// The bridge between entities, which the systems change, and the grid, which the rules read.
// A level's elements are entities with a serial number and a position, just as taffies are.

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
  if (world.setup.level) return readLayers(world);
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

function readLayers(world: World): Grid {
  const grid = emptyLayers(world.setup.rules);
  for (const entity of query(world, [world.components.Position])) {
    const [cell, piece] = [getCell(world, entity), getPiece(world, entity)];
    if (cell >= 0) (isGround(piece) ? grid.ground : grid.pieces)[cell] = piece;
  }
  return grid;
}

/** The entity that stands on each cell. */
export function taffiesByCell(world: World): EntityId[] {
  const { level, board } = world.setup;
  const { Position, Syrup } = world.components;
  const taffies: EntityId[] = Array(board.pieces.length);
  for (const taffy of query(world, [Position])) {
    if (!level || !hasComponent(world, taffy, Syrup)) taffies[getCell(world, taffy)] = taffy;
  }
  return taffies;
}

/** The taffies with any of these components. A query's own order depends on history; this does not. */
export function inCellOrder(world: World, ...components: Store[]): EntityId[] {
  const taffies: EntityId[] = [];
  for (const component of components) taffies.push(...query(world, [component]));
  return taffies.sort((a, b) => getCell(world, a) - getCell(world, b));
}

export const cellsWith = (world: World, ...components: Store[]): Cell[] =>
  inCellOrder(world, ...components).map((taffy) => getCell(world, taffy));

/** A taffy as events describe it. */
export function describeTaffy(world: World, taffy: EntityId): TaffyAt {
  const { Serial, Position } = world.components;
  return {
    taffy: Serial.value[taffy],
    cell: makeSquare(Position.row[taffy], Position.col[taffy]),
    piece: makePiece(getPiece(world, taffy)),
  };
}
