import type { Action } from '../game/actions';
import type { Ending } from '../game/ending';
import type { GameEvent } from '../game/events';
import type { GameSnapshot } from '../game/game';
import type { MoveSummary } from './summary';

/** A position in a game, and the action that led to it. Trees get deep: never recurse on one. */
export interface MoveNode {
  readonly parent: MoveNode | null;
  /** The first child continues this node's line; the others start variations. */
  readonly children: MoveNode[];
  /** Null at the root. */
  readonly action: Action | null;
  /** How many moves lead here. */
  readonly ply: number;
  readonly score: number;
  readonly ending: Ending | null;
  /** What the actions so far leave to be earned. */
  readonly mostStars: number;
  readonly summary: MoveSummary;
  /** How long the player thought before the move, if that is known. */
  thinkMs: number | null;
  /** What happened in the move. Old nodes drop theirs; `transitionOf` derives them again. */
  events: readonly GameEvent[] | null;
  /** The move is so long that its events are only those of its start. */
  readonly isCut: boolean;
  /** The world after the move, on every few nodes and after each long move. */
  readonly snapshot: GameSnapshot | null;
}

/** `start` and its first children, as far as they go or up to `stop`. */
export function lineFrom(start: MoveNode, stop: MoveNode | null = null): MoveNode[] {
  const line = [start];
  for (let node = start; node !== stop && node.children.length > 0; ) {
    node = node.children[0];
    line.push(node);
  }
  return line;
}

/** The nodes from the root to `end`, so that a node's index is its ply. */
export function pathTo(end: MoveNode): MoveNode[] {
  const path: MoveNode[] = [];
  for (let node: MoveNode | null = end; node; node = node.parent) path.push(node);
  return path.reverse();
}

export function makeFirstChild(node: MoveNode): void {
  const siblings = node.parent?.children;
  siblings?.unshift(...siblings.splice(siblings.indexOf(node), 1));
}

/** `start` and everything below it. */
export function subtreeOf(start: MoveNode): MoveNode[] {
  const nodes = [start];
  for (const node of nodes) nodes.push(...node.children);
  return nodes;
}

/** What the moves up to `end` took on the player's clock, in milliseconds. */
export const timeUsed = (end: MoveNode): number =>
  pathTo(end).reduce((sum, { thinkMs }) => sum + (thinkMs ?? 0), 0);
