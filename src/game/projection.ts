import type { BoardState, PieceState } from './board-state';
import { parseSquare } from './cell-names';
import type { Damage, Events, Journey, PieceAt } from './events';
import { EMPTY } from './grid';

// The changes that events make to a board state.

/** A board state while events are being applied to it. */
export type Projection = { -readonly [Key in keyof BoardState]: BoardState[Key] } & {
  readonly pieces: Map<number, PieceState>;
};

export function change(state: Projection, serial: number, changes: Partial<PieceState>): void {
  const old = state.pieces.get(serial);
  if (!old) throw new Error(`An event names piece ${serial}, which is not there`);
  state.pieces.set(serial, { ...old, ...changes });
}

/** Puts a piece at rest on its cell. */
export function place(state: Projection, { taffy, cell, piece }: PieceAt): void {
  state.pieces.set(taffy, { piece, ...parseSquare(cell), marked: false, toRow: null });
}

export function removeAll(state: Projection, event: { taffies: readonly PieceAt[] }): void {
  for (const { taffy } of event.taffies) state.pieces.delete(taffy);
}

export function applyDamage(state: Projection, event: { taffies: readonly Damage[] }): void {
  for (const hit of event.taffies) {
    if (hit.leaves === EMPTY) state.pieces.delete(hit.taffy);
    else place(state, { ...hit, piece: hit.leaves });
  }
}

export function travel(state: Projection, { taffies }: { taffies: readonly Journey[] }): void {
  for (const { taffy, to } of taffies) change(state, taffy, parseSquare(to));
}

export function mark(state: Projection, { taffies }: { taffies: readonly PieceAt[] }): void {
  for (const { taffy, piece } of taffies) change(state, taffy, { piece, marked: true });
}

/** Gives pieces what a change `leaves` of them, wherever they stand. */
export function changeSigns(state: Projection, { taffies }: { taffies: readonly Damage[] }): void {
  for (const { taffy, leaves } of taffies) change(state, taffy, { piece: leaves });
}

export function rearrange(
  state: Projection,
  { taffies }: Pick<Events['shuffle'], 'taffies'>,
): void {
  for (const { taffy, piece, to } of taffies) place(state, { taffy, piece, cell: to });
}
