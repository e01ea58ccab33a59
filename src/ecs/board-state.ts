import { hasComponent, query } from 'bitecs';
import { isGround } from '../rules/elements';
import { cellAt, emptyGrid, emptyLayers, type Grid, type Size } from '../rules/grid';
import { parsePiece, parseSquare } from '../rules/notation';
import type { Ending } from '../rules/outcome';
import { EMPTY, type Piece } from '../rules/piece';
import { SLOT } from '../rules/quest';
import type { GameEvent } from './events';
import { getPiece } from './pieces';
import type { World } from './world';

export interface PieceState {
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
export interface BoardState extends Size {
  /** By serial number, with a level's elements among them. */
  readonly taffies: ReadonlyMap<number, PieceState>;
  readonly score: number;
  readonly moves: number;
  readonly ending: Ending | null;
  /** What each of a level's goals still lacks, in the order of `GOALS`; empty outside a level. */
  readonly wanted: readonly number[];
  /** The spare moves that a level's bonus has used. */
  readonly bonusMoves: number;
}

/** A stretch of a game: a picture, and what happened next. */
export interface Transition {
  readonly before: BoardState;
  readonly events: readonly GameEvent[];
}

export function boardStateOf(world: World): BoardState {
  const { Serial, Position, Matched, Blasted, Falling } = world.components;
  const taffies = new Map<number, PieceState>();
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
  const { score, moves, ending, quest } = world.state;
  const [wanted, bonusMoves] = [quest?.wanted.slice() ?? [], quest?.bonusMoves ?? 0];
  return { rows, cols, taffies, score, moves, ending, wanted, bonusMoves };
}

export function stateAfter({ before, events }: Transition): BoardState {
  const after = { ...before, taffies: new Map(before.taffies) };
  for (const event of events) {
    if (event.type === 'swap') after.moves++;
    if (event.type === 'score') after.score = event.total;
    if (event.type === 'end') after.ending = { status: event.status, reason: event.reason };
    if (event.type === 'collect') after.wanted = after.wanted.with(SLOT[event.goal], event.wanted);
    if (event.type === 'bonus') after.bonusMoves = event.bonusMoves;
    applyToTaffies(after.taffies, event);
  }
  return after;
}

function applyToTaffies(taffies: Map<number, PieceState>, event: GameEvent): void {
  const change = (taffy: number, changes: (old: PieceState) => Partial<PieceState>): void => {
    const old = taffies.get(taffy);
    if (!old) throw new Error(`A ${event.type} event names taffy ${taffy}, which is not there`);
    taffies.set(taffy, { ...old, ...changes(old) });
  };
  const standing = (piece: string, cell: string): PieceState => ({
    piece: parsePiece(piece),
    ...parseSquare(cell),
    marked: false,
    toRow: null,
  });

  switch (event.type) {
    case 'swap':
    case 'slide':
      for (const { taffy, to } of event.taffies) change(taffy, () => parseSquare(to));
      break;
    case 'match':
    case 'combo':
    case 'blast':
      for (const { taffy } of event.taffies) change(taffy, () => ({ marked: true }));
      break;
    case 'transform':
    case 'bonus':
      for (const { taffy, piece } of event.taffies) {
        change(taffy, () => ({ piece: parsePiece(piece), marked: true }));
      }
      break;
    case 'crack':
    case 'untie':
    case 'wipe':
      for (const { taffy, leaves, cell } of event.taffies) {
        if (parsePiece(leaves) === EMPTY) taffies.delete(taffy);
        else taffies.set(taffy, standing(leaves, cell));
      }
      break;
    case 'spread':
      taffies.delete(event.taffies[0].taffy);
      taffies.set(event.fudge.taffy, standing(event.fudge.piece, event.fudge.cell));
      break;
    case 'clear':
    case 'deliver':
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

export function gridOf(boardState: BoardState): Grid {
  const grid: Grid = boardState.wanted.length > 0 ? emptyLayers(boardState) : emptyGrid(boardState);
  for (const { row, col, piece } of boardState.taffies.values()) {
    const layer = isGround(piece) ? grid.ground : grid.pieces;
    if (layer && row >= 0) layer[cellAt(grid, row, col)] = piece;
  }
  return grid;
}

/** The serial number of what stands on a cell, or null for a gap. */
export function serialAt(boardState: BoardState, cell: number): number | null {
  for (const [serial, { row, col, piece }] of boardState.taffies) {
    if (cellAt(boardState, row, col) === cell && !isGround(piece)) return serial;
  }
  return null;
}
