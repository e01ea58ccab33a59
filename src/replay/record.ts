import { ruleOfAction } from '../game/action-rules';
import type { Action } from '../game/actions';
import { sameAction } from '../game/actions';
import { type BoardState, boardStateOf, type Transition } from '../game/board-state';
import type { Ending } from '../game/ending';
import type { GameEvent } from '../game/events';
import { Game } from '../game/game';
import { Result, Score } from '../game/resources';
import { ALL_STARS } from '../game/scoring';
import type { Setup } from '../game/setup';
import { type Played, playing, STEPS_AT_ONCE, toTheEnd, type Work } from './playing';
import { summarise } from './summary';
import { lineFrom, type MoveNode } from './tree';

export const MAX_MOVES = 100_000;

/** Reaching any position costs one restore and fewer than this many moves. */
const SNAPSHOT_EVERY = 16;
/** A move with more events than this gets a snapshot too, so that those moves are all short. */
const LONG_MOVE = 200;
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

export const createRecord = (setup: Setup, notes: Partial<GameNotes> = {}): GameRecord =>
  recordOfGame(Game.start(setup), notes);

/** The record of a game that has just been laid out. Afterwards that game stands at its root. */
export function recordOfGame(game: Game, notes: Partial<GameNotes>): GameRecord {
  const { setup } = game;
  const events = game.settle();
  const root = createNode(null, null, game, { events, isCut: false, summary: summarise(events) });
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
  action: Action | null,
  game: Game,
  { events, isCut, summary }: Played,
): MoveNode {
  const ply = parent ? parent.ply + 1 : 0;
  const [score, ending] = [game.world.read(Score), game.world.read(Result)];
  const isKept = ply % SNAPSHOT_EVERY === 0 || ending || events.length > LONG_MOVE;
  const snapshot = isKept ? game.snapshot() : null;
  const children: MoveNode[] = [];
  return {
    parent,
    children,
    action,
    ply,
    score,
    ending,
    mostStars: Math.min(
      parent?.mostStars ?? ALL_STARS,
      (action && ruleOfAction(action.type).mostStars) ?? ALL_STARS,
    ),
    summary,
    thinkMs: null,
    events,
    isCut,
    snapshot,
  };
}

/** Plays an action in `game`, which stands at `parent`. The same action again gives the same node. */
export const recordAction = (
  record: GameRecord,
  parent: MoveNode,
  game: Game,
  action: Action,
): MoveNode => recordPlayed(record, parent, game, action, toTheEnd(playing(game, action)));

/** The same for an action that `game` has played already. */
export function recordPlayed(
  record: GameRecord,
  parent: MoveNode,
  game: Game,
  action: Action,
  played: Played,
): MoveNode {
  let node = childBy(parent, action);
  if (!node) {
    node = createNode(parent, action, game, played);
    parent.children.push(node);
    record.size++;
  }
  node.events = played.events;
  if (record.recent.push(node) > MOVES_WITH_EVENTS) {
    const oldest = record.recent.shift();
    if (oldest) oldest.events = null;
  }
  return node;
}

export const childBy = (parent: MoveNode, action: Action): MoveNode | undefined =>
  parent.children.find((child) => child.action && sameAction(child.action, action));

/** A game after a very long move that is in the tree already, and so need not be played out again. */
export function gameAfterCut(record: GameRecord, base: MoveNode, action: Action): Game | null {
  const node = childBy(base, action);
  return node?.isCut ? gameAt(record, node) : null;
}

/** Puts a move into the tree beforehand if it is very long, with pauses. Nobody goes there yet. */
export function* foreseeing(record: GameRecord, base: MoveNode, action: Action): Work<void> {
  if (childBy(base, action) || record.size >= MAX_MOVES) return;
  const game = gameAt(record, base);
  const played = yield* playing(game, action);
  if (played.isCut) recordPlayed(record, base, game, action, played);
}

/** A new game that stands at `node`. */
export function gameAt(record: GameRecord, node: MoveNode): Game {
  const actions: Action[] = [];
  let base = node;
  for (; !base.snapshot && base.parent && base.action; base = base.parent)
    actions.unshift(base.action);
  if (!base.snapshot) throw new Error('The root of a move tree always has a snapshot');
  const game = Game.restore(record.setup, base.snapshot);
  for (const action of actions) game.play(action);
  return game;
}

/** The board before a node's move, and the move's events. For the root: judging the first board. */
export function transitionOf(record: GameRecord, node: MoveNode): Transition {
  const game = node.parent ? gameAt(record, node.parent) : Game.start(record.setup);
  const before = boardStateOf(game.world);
  if (node.action && !node.events) game.submit(node.action);
  return transitionTo(record, node, before, node.events ?? game.advance(STEPS_AT_ONCE));
}

export function transitionTo(
  record: GameRecord,
  node: MoveNode,
  before: BoardState,
  events: readonly GameEvent[],
): Transition {
  return { before, events, ...(node.isCut && { end: boardStateOf(gameAt(record, node).world) }) };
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
