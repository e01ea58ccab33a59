import { type Action, swap } from '../game/actions';
import { type BoardState, boardStateOf, serialAt, type Transition } from '../game/board-state';
import type { Ending } from '../game/ending';
import type { Game } from '../game/game';
import type { Grid, Move } from '../game/grid';
import { readGrid } from '../game/pieces';
import type { Refusal } from '../game/refusal';
import { REFUSE } from '../game/refusals';
import { MAX_THINK_MS } from './formats/schema';
import { playing, toTheEnd, type Work } from './playing';
import {
  childBy,
  endingAt,
  type GameRecord,
  gameAfterCut,
  gameAt,
  MAX_MOVES,
  recordPlayed,
  transitionOf,
  transitionTo,
} from './record';
import { type MoveNode, makeFirstChild, pathTo } from './tree';

export type Change =
  | { readonly type: 'played' | 'undone'; readonly node: MoveNode; readonly transition: Transition }
  /** The inspector has gone to another move, and shows that itself. */
  | { readonly type: 'jumped' }
  /** The board stays as it is: the player finished the game, took that back, or got help. */
  | { readonly type: 'finished' | 'reopened' | 'helped' };

/** A move as the player meant it: the cells, and the taffies that were shown on them. */
export interface Intent extends Move {
  readonly taffies: readonly [number | null, number | null];
}

export type IntentResult = 'played' | 'illegal' | 'stale' | 'ended';

/** What would become of a move. The picture may lag behind the game, so the taffies must agree. */
export function judgeIntent(
  game: Game,
  { from, to, taffies }: Intent,
  action: Action,
): IntentResult {
  const boardState = boardStateOf(game.world);
  if (boardState.ending) return 'ended';
  if (serialAt(boardState, from) !== taffies[0] || serialAt(boardState, to) !== taffies[1])
    return 'stale';
  return game.objectionTo(action) ? 'illegal' : 'played';
}

/** A game being played. Each action is resolved at once; listeners show and save it afterwards. */
export class Session {
  private game: Game;
  /** Whether the moves up to here are known to be the main line. A stored position may lie off it. */
  private onMainLine = false;
  private readonly listeners = new Set<(change: Change) => void>();

  constructor(readonly record: GameRecord) {
    this.game = gameAt(record, record.position);
  }

  get node(): MoveNode {
    return this.record.position;
  }

  get world(): Game['world'] {
    return this.game.world;
  }

  get boardState(): BoardState {
    return boardStateOf(this.world);
  }

  get grid(): Grid {
    return readGrid(this.world);
  }

  get ending(): Ending | null {
    return endingAt(this.record, this.node);
  }

  get isPuzzle(): boolean {
    return this.world.ruleset.isPuzzle;
  }

  /** A timed game has no undo until it has ended once. */
  get canUndo(): boolean {
    const { setup, notes } = this.record;
    if (setup.rules.timeLimit && !this.ending && notes.undos === 0) return false;
    return this.node.parent !== null || this.record.finishedAt === this.node;
  }

  get canRedo(): boolean {
    return this.node.children.length > 0 && this.record.finishedAt !== this.node;
  }

  /** Only a game without a target, goals or a clock can be called finished. */
  get canFinish(): boolean {
    const { rules, level } = this.record.setup;
    return rules.target === null && !level && !rules.timeLimit && !this.ending;
  }

  subscribe(listener: (change: Change) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  objectionTo(action: Action): Refusal | null {
    return this.record.finishedAt === this.node
      ? REFUSE.afterTheEnd()
      : this.game.objectionTo(action);
  }

  judge(intent: Intent, action: Action = swap(intent.from, intent.to)): IntentResult {
    return this.ending ? 'ended' : judgeIntent(this.game, intent, action);
  }

  /** Plays a legal action. It becomes the main line, and whatever was undone here a variation. */
  play(action: Action, thinkMs: number | null = null): void {
    toTheEnd(this.playing(action, thinkMs));
  }

  /** The same, with pauses in a very long move. It is dropped if the game moves on meanwhile. */
  *playing(action: Action, thinkMs: number | null = null): Work<void> {
    const { record, game, node: parent, boardState: before } = this;
    if (record.size >= MAX_MOVES && !childBy(parent, action)) return this.finish();
    const known = childBy(parent, action);
    const work = playing(game, action, known?.isCut ? known.summary : undefined);
    let step = work.next();
    // While it pauses, the session stands before the move.
    if (!step.done) this.game = gameAt(record, parent);
    for (; !step.done; step = work.next()) {
      yield step.value;
      if (this.node !== parent || this.ending) return;
    }
    this.game = gameAfterCut(record, parent, action) ?? game;
    const node = recordPlayed(record, parent, game, action, step.value);
    if (thinkMs !== null) node.thinkMs ??= Math.min(Math.round(thinkMs), MAX_THINK_MS);
    record.position = node;
    record.finishedAt = null;
    (this.onMainLine ? [node] : pathTo(node)).forEach(makeFirstChild);
    this.onMainLine = true;
    this.notify({
      type: 'played',
      node,
      transition: transitionTo(record, node, before, step.value.events),
    });
    if (record.size >= MAX_MOVES && node.children.length === 0) this.finish();
  }

  /** Takes back the last move, or the decision to finish. */
  undo(): void {
    if (!this.canUndo) return;
    const { record, node } = this;
    this.noteJump(true);
    if (record.finishedAt === node || !node.parent) {
      record.finishedAt = null;
      this.notify({ type: 'reopened' });
      return;
    }
    record.position = node.parent;
    this.game = gameAt(record, node.parent);
    this.notify({ type: 'undone', node, transition: transitionOf(record, node) });
  }

  /** Goes to any position of the line being played. Going back counts as one undo. */
  goTo(node: MoveNode): void {
    const { record } = this;
    if (node === this.node) return;
    this.noteJump(node.ply < this.node.ply);
    record.position = node;
    this.onMainLine = false;
    this.game = gameAt(record, node);
    this.notify({ type: 'jumped' });
  }

  /** What `redo` would play. */
  get undone(): Action | null {
    return this.canRedo ? this.node.children[0].action : null;
  }

  redo(): void {
    if (this.undone) this.play(this.undone);
  }

  finish(): void {
    if (this.ending) return;
    pathTo(this.node).forEach(makeFirstChild);
    this.record.finishedAt = this.node;
    this.notify({ type: 'finished' });
  }

  /** Marks the game as assisted, if it is still going. A puzzle is, until it is solved. */
  noteHelp(kind: 'hint' | 'inspection' | 'preview'): void {
    if (this.isPuzzle ? this.ending?.status === 'won' : this.ending) return;
    if (kind === 'hint') this.record.notes.hints++;
    this.record.notes.assisted = true;
    this.notify({ type: 'helped' });
  }

  /** A puzzle hides nothing, so moving about in one gives nothing away. */
  private noteJump(isBack: boolean): void {
    if (this.isPuzzle) return;
    if (isBack) this.record.notes.undos++;
    this.record.notes.assisted = true;
  }

  private notify(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}
