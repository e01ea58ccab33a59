import { boardStateOf, type Transition } from '../ecs/board-state';
import type { GameEvent } from '../ecs/events';
import { layOutWorld, playMove } from '../ecs/game';
import { settle } from '../ecs/schedule';
import { restoreWorld, takeSnapshot } from '../ecs/snapshot';
import type { World } from '../ecs/world';
import { type Move, sameMove } from '../rules/grid';
import type { Ending } from '../rules/outcome';
import type { Setup } from '../rules/setup';
import { summarise } from './summary';
import { lineFrom, type MoveNode } from './tree';

export const MAX_MOVES = 100_000;

/** Reaching any position costs one restore and fewer than this many moves. */
const SNAPSHOT_EVERY = 16;
/** A move's events take a few kilobytes, so only the latest moves keep theirs. */
const MOVES_WITH_EVENTS = 64;

export const ORIGINS = ['free', 'daily', 'level', 'sandbox'] as const;
export type Origin = (typeof ORIGINS)[number];

/** What is known about a game besides its moves. */
export interface GameNotes {
  origin: Origin;
  /** When it was started, in ISO 8601. */
  date: string | null;
  name: string | null;
  undos: number;
  hints: number;
  assisted: boolean;
}

export interface GameRecord {
  readonly setup: Setup;
  readonly notes: GameNotes;
  readonly root: MoveNode;
  /** Where the player stands. */
  position: MoveNode;
  /** Where the player called the game finished. The main line stops there. */
  finishedAt: MoveNode | null;
  /** The number of moves in all lines. */
  size: number;
  /** The nodes that still hold their events, oldest first. */
  readonly recent: MoveNode[];
}

export function createRecord(setup: Setup, notes: Partial<GameNotes> = {}): GameRecord {
  const world = layOutWorld(setup);
  const root = createNode(null, null, world, settle(world));
  return {
    setup,
    notes: {
      origin: 'free',
      date: null,
      name: null,
      undos: 0,
      hints: 0,
      assisted: false,
      ...notes,
    },
    root,
    position: root,
    finishedAt: null,
    size: 0,
    recent: [],
  };
}

function createNode(
  parent: MoveNode | null,
  move: Move | null,
  world: World,
  events: readonly GameEvent[],
): MoveNode {
  const { moves: ply, score, ending } = world.state;
  // A won level's last move holds its whole bonus, which is too much to replay for every save.
  const snapshot = ply % SNAPSHOT_EVERY === 0 || ending ? takeSnapshot(world) : null;
  const summary = summarise(events);
  const children: MoveNode[] = [];
  return { parent, children, move, ply, score, ending, summary, thinkMs: null, events, snapshot };
}

/** Plays a move in `world`, which stands at `parent`. The same move again gives the same node. */
export function recordMove(
  record: GameRecord,
  parent: MoveNode,
  world: World,
  move: Move,
): MoveNode {
  const events = playMove(world, move);
  let node = childBy(parent, move);
  if (!node) {
    node = createNode(parent, move, world, events);
    parent.children.push(node);
    record.size++;
  }
  node.events = events;
  if (record.recent.push(node) > MOVES_WITH_EVENTS) {
    const oldest = record.recent.shift();
    if (oldest) oldest.events = null;
  }
  return node;
}

export const childBy = (parent: MoveNode, move: Move): MoveNode | undefined =>
  parent.children.find((child) => child.move && sameMove(child.move, move));

/** A new world that stands at `node`. */
export function worldAt(record: GameRecord, node: MoveNode): World {
  const moves: Move[] = [];
  let base = node;
  for (; !base.snapshot && base.parent && base.move; base = base.parent) moves.unshift(base.move);
  if (!base.snapshot) throw new Error('The root of a move tree always has a snapshot');
  const world = restoreWorld(record.setup, base.snapshot);
  for (const move of moves) playMove(world, move);
  return world;
}

/** The board before a node's move, and the move's events. For the root: judging the first board. */
export function transitionOf(record: GameRecord, node: MoveNode): Transition {
  const world = node.parent ? worldAt(record, node.parent) : layOutWorld(record.setup);
  const before = boardStateOf(world);
  return { before, events: node.events ?? (node.move ? playMove(world, node.move) : []) };
}

/** The root, then each move of the main line. */
export const mainLine = (record: GameRecord): MoveNode[] =>
  lineFrom(record.root, record.finishedAt);

export function lastOfMainLine(record: GameRecord): MoveNode {
  const line = mainLine(record);
  return line[line.length - 1];
}

/** How the game stands at a node: ended by the rules, by the player, or not at all. */
export function endingAt(record: GameRecord, node: MoveNode): Ending | null {
  return (
    node.ending ?? (node === record.finishedAt ? { status: 'over', reason: 'finished' } : null)
  );
}
