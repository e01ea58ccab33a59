import { hasComponent, query } from 'bitecs';
import { cellAt, emptyGrid, type Grid, type Size } from '../rules/grid';
import { parsePiece, parseSquare } from '../rules/notation';
import type { Ending } from '../rules/outcome';
import type { Piece } from '../rules/piece';
import type { GameEvent } from './events';
import { getPiece } from './taffies';
import type { World } from './world';

export interface Standee {
  readonly piece: Piece;
  /** Negative while it waits above the board. */
  readonly row: number;
  readonly col: number;
  /** About to be cleared. */
  readonly marked: boolean;
  /** The row that it is falling to, if it is. */
  readonly toRow: number | null;
}

/**
 * A still picture of a game, for everything outside the ECS. Applying a step's events to the
 * picture before it gives the picture after it, so no one has to read a world that has moved on.
 */
export interface Tableau extends Size {
  /** By serial number. */
  readonly taffies: ReadonlyMap<number, Standee>;
  readonly score: number;
  readonly moves: number;
  readonly ending: Ending | null;
}

/** A stretch of a game: a picture, and what happened next. */
export interface Passage {
  readonly before: Tableau;
  readonly events: readonly GameEvent[];
}

export function tableauOf(world: World): Tableau {
  const { Serial, Position, Matched, Blasted, Falling } = world.components;
  const taffies = new Map<number, Standee>();
  for (const taffy of query(world, [Position])) {
    taffies.set(Serial.value[taffy], {
      piece: getPiece(world, taffy),
      row: Position.row[taffy],
      col: Position.col[taffy],
      marked: hasComponent(world, taffy, Matched) || hasComponent(world, taffy, Blasted),
      toRow: hasComponent(world, taffy, Falling) ? Falling.toRow[taffy] : null,
    });
  }
  const { rows, cols } = world.setup.rules;
  const { score, moves, ending } = world.state;
  return { rows, cols, taffies, score, moves, ending };
}

export function tableauAfter({ before, events }: Passage): Tableau {
  const after = { ...before, taffies: new Map(before.taffies) };
  for (const event of events) {
    if (event.type === 'swap') after.moves++;
    if (event.type === 'score') after.score = event.total;
    if (event.type === 'end') after.ending = { status: event.status, reason: event.reason };
    applyToTaffies(after.taffies, event);
  }
  return after;
}

function applyToTaffies(taffies: Map<number, Standee>, event: GameEvent): void {
  const change = (taffy: number, changes: (old: Standee) => Partial<Standee>): void => {
    const old = taffies.get(taffy);
    if (!old) throw new Error(`A ${event.type} event names taffy ${taffy}, which is not there`);
    taffies.set(taffy, { ...old, ...changes(old) });
  };
  const standing = (piece: string, cell: string): Standee => ({
    piece: parsePiece(piece),
    ...parseSquare(cell),
    marked: false,
    toRow: null,
  });

  switch (event.type) {
    case 'swap':
      for (const { taffy, to } of event.taffies) change(taffy, () => parseSquare(to));
      break;
    case 'match':
    case 'combo':
    case 'blast':
      for (const { taffy } of event.taffies) change(taffy, () => ({ marked: true }));
      break;
    case 'transform':
      for (const { taffy, piece } of event.taffies) {
        change(taffy, () => ({ piece: parsePiece(piece) }));
      }
      break;
    case 'clear':
      for (const { taffy } of event.taffies) taffies.delete(taffy);
      break;
    case 'craft':
      for (const { taffy, piece, cell } of event.taffies) taffies.set(taffy, standing(piece, cell));
      break;
    case 'fall':
      for (const { taffy, to } of event.taffies) {
        change(taffy, () => ({ toRow: parseSquare(to).row }));
      }
      break;
    case 'spawn':
      for (const { taffy, piece, cell, height } of event.taffies) {
        const landed = standing(piece, cell);
        taffies.set(taffy, { ...landed, row: -height, toRow: landed.row });
      }
      break;
    case 'land':
      for (const taffy of event.taffies) {
        change(taffy, (old) => ({ row: old.toRow ?? old.row, toRow: null }));
      }
      break;
    case 'shuffle':
      for (const { taffy, piece, to } of event.taffies) taffies.set(taffy, standing(piece, to));
      break;
  }
}

export function gridOf(tableau: Tableau): Grid {
  const grid = emptyGrid(tableau);
  for (const { row, col, piece } of tableau.taffies.values()) {
    if (row >= 0) grid.pieces[cellAt(grid, row, col)] = piece;
  }
  return grid;
}

/** The serial number of the taffy on a cell, or null for a gap. */
export function serialAt(tableau: Tableau, cell: number): number | null {
  for (const [serial, { row, col }] of tableau.taffies) {
    if (cellAt(tableau, row, col) === cell) return serial;
  }
  return null;
}
