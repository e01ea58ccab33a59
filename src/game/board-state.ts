import type { BitecsWorld } from '../ecs/bitecs-world';
import { Blasted, Falling, Ground, Matched, Position } from './components';
import type { Ending } from './ending';
import { ruleFor } from './event-rules';
import type { GameEvent } from './events';
import { wantedByName } from './goals';
import { type Cell, cellAt, EMPTY, type Grid, type Piece, type Size, type Square } from './grid';
import { pieceHas } from './notation';
import { pieceOf, serialOf } from './pieces';
import { BonusMoves, Result, Score } from './resources';
import { movesSpent } from './turns';
import type { GameWorld } from './world';

/** Its row is negative while it waits above the board. */
export interface PieceState extends Square {
  readonly piece: Piece;
  /** It has been hit in this wave. */
  readonly marked: boolean;
  /** The row that it is falling to, if it is. */
  readonly toRow: number | null;
}

/**
 * A game at one moment, for everything outside the ECS. Applying a step's events to the state before
 * it gives the state after it, so no one has to read a world that has moved on.
 */
export interface BoardState extends Size {
  /** By serial number. */
  readonly pieces: ReadonlyMap<number, PieceState>;
  readonly score: number;
  /** Those that count against the move limit. */
  readonly moves: number;
  readonly ending: Ending | null;
  /** What each of a level's goals still lacks, by name; empty outside a level. */
  readonly wanted: Readonly<Record<string, number>>;
  /** The spare moves that a level's bonus has used. */
  readonly bonusMoves: number;
}

/** A stretch of a game: a state, and what happened next. */
export interface Transition {
  readonly before: BoardState;
  readonly events: readonly GameEvent[];
  /** Where it ends, if the events are only the start of a very long move. */
  readonly end?: BoardState;
}

export function boardStateOf(world: GameWorld<BitecsWorld>): BoardState {
  const pieces = new Map<number, PieceState>();
  for (const entity of world.entities) {
    pieces.set(serialOf(world, entity), {
      piece: pieceOf(world, entity),
      row: world.get(entity, Position.row),
      col: world.get(entity, Position.col),
      marked: world.has(entity, Matched) || world.has(entity, Blasted),
      toRow: world.has(entity, Falling) ? world.get(entity, Falling.toRow) : null,
    });
  }
  return {
    rows: world.board.rows,
    cols: world.board.cols,
    pieces,
    score: world.read(Score),
    moves: movesSpent(world),
    ending: world.read(Result),
    wanted: wantedByName(world),
    bonusMoves: world.read(BonusMoves) ?? 0,
  };
}

export function stateAfter({ before, events, end }: Transition): BoardState {
  if (end) return end;
  const after = { ...before, pieces: new Map(before.pieces) };
  for (const event of events) ruleFor(event).project(after, event as never);
  return after;
}

/** Writes down the pieces that stand on a board. */
export function gridOf(
  { rows, cols }: Size,
  standing: Iterable<Square & { readonly piece: Piece }>,
): Grid {
  const [pieces, ground] = [0, 1].map((): Piece[] => Array(rows * cols).fill(EMPTY));
  for (const { row, col, piece } of standing) {
    if (row >= 0) (pieceHas(piece, Ground) ? ground : pieces)[row * cols + col] = piece;
  }
  return { rows, cols, pieces, ground };
}

export const gridOfState = (state: BoardState): Grid => gridOf(state, state.pieces.values());

/** The serial number of what stands on a cell, or null for a gap. */
export function serialAt(state: BoardState, cell: Cell): number | null {
  for (const [serial, { row, col, piece }] of state.pieces) {
    if (cellAt(state, row, col) === cell && !pieceHas(piece, Ground)) return serial;
  }
  return null;
}
