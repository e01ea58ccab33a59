import type { Action } from '../game/actions';
import type { GameEvent } from '../game/events';
import type { Game } from '../game/game';
import type { GameRecord } from './record';
import type { Replay } from './replay';
import type { Session } from './session';
import { lineFrom, type MoveNode, pathTo } from './tree';

/** A place in a move tree that a stepper can move: a live game's, a replay's, or a what-if's. */
export interface Cursor {
  readonly record: GameRecord;
  node(): MoveNode;
  /** The move that would follow. */
  next(): Action | null;
  /** From the root, through this place, to the last recorded move. */
  line(): readonly MoveNode[];
  forward(action: Action): void;
  /** Goes to any node of the line. */
  visit(node: MoveNode): void;
  /** Throws if a step has left a world that cannot be shown. Only an edited one needs this. */
  check?(game: Game, events: readonly GameEvent[]): void;
}

export const sessionCursor = (session: Session): Cursor => ({
  record: session.record,
  node: () => session.node,
  next: () => session.node.children[0]?.action ?? null,
  line: () => pathTo(session.node).concat(lineFrom(session.node).slice(1)),
  forward: (action) => session.play(action),
  visit: (node) => session.goTo(node),
});

export const replayCursor = (replay: Replay): Cursor => ({
  record: replay.record,
  node: () => replay.node,
  next: () => replay.next?.action ?? null,
  line: () => replay.line,
  forward: () => replay.seek(replay.node.ply + 1),
  visit: (node) => replay.seek(node.ply),
});
