import { signal } from '@preact/signals';
import type { GameRecord } from '../replay/record';
import type { MoveNode } from '../replay/tree';

export interface ClipRequest {
  readonly record: GameRecord;
  /** From the root to the last move that may be chosen. */
  readonly line: readonly MoveNode[];
  /** The move that is chosen at first. */
  readonly move: number;
}

/** A screen sets this to open the studio, where clips are made. */
export const clipRequest = signal<ClipRequest | null>(null);
