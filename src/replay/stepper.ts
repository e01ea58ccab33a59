import type { Action } from '../game/actions';
import { type BoardState, boardStateOf, type Transition } from '../game/board-state';
import type { GameEvent } from '../game/events';
import type { GameSnapshot } from '../game/game';
import { Game } from '../game/game';
import type { SystemName } from '../game/schedule';
import { type GameRecord, gameAt } from './record';
import type { MoveNode } from './tree';

/** A place in a move tree that a stepper can move: a live game's, or a replay's. */
export interface Cursor {
  readonly record: GameRecord;
  node(): MoveNode;
  /** The recorded moves that follow, nearest first. */
  ahead(): readonly MoveNode[];
  forward(action: Action): void;
  back(): void;
}

/** The world between two systems. */
export interface Frame {
  readonly snapshot: GameSnapshot;
  readonly boardState: BoardState;
  /** The system that led here, and what it emitted; null and none at the start of a move. */
  readonly system: SystemName | null;
  readonly events: readonly GameEvent[];
}

export interface SystemStats {
  runs: number;
  totalMs: number;
}

/** Something to animate. Backwards, it ends at the transition's `before`. */
export type StepListener = (transition: Transition, direction: 'forwards' | 'backwards') => void;

/**
 * Goes through moves one system at a time, in a world of its own. The cursor follows only whole
 * moves, so the game itself is never left in the middle of one. Only one move's frames are kept.
 */
export class Stepper {
  /** The move being stepped through, if any. */
  action: Action | null = null;
  /** Every system that this move runs, in order. */
  plan: readonly SystemName[] = [];
  /** From the start of the move up to now. */
  frames: Frame[] = [];
  readonly stats = new Map<SystemName, SystemStats>();

  private game: Game;
  /** The position that the move starts from. */
  base: MoveNode;
  /** A move that the player has made but not stepped to its end, in case they go back before it. */
  private intended: { from: MoveNode; action: Action } | null = null;

  constructor(
    readonly cursor: Cursor,
    private readonly clock: () => number,
    private readonly listener: StepListener,
  ) {
    this.base = cursor.node();
    this.game = gameAt(cursor.record, this.base);
    this.reset();
  }

  /** How many of the move's steps have run. */
  get index(): number {
    return this.frames.length - 1;
  }

  get frame(): Frame {
    return this.frames[this.index];
  }

  /** The number in the game of the move being stepped, or awaited. */
  get ply(): number {
    return this.base.ply + 1;
  }

  get midMove(): boolean {
    return this.index > 0 && this.index < this.plan.length;
  }

  /** Null once the game has ended. */
  get nextSystem(): SystemName | null {
    return this.plan[this.index] ?? (this.frame.boardState.ending ? null : 'input');
  }

  get canStep(): boolean {
    return this.index < this.plan.length || this.upcoming !== null;
  }

  get canStepBack(): boolean {
    return this.index > 0 || this.base.parent !== null;
  }

  /** Starts again from wherever the cursor is, before its next recorded move. */
  reset(): void {
    this.intended = null;
    this.load(this.cursor.node(), this.upcoming);
  }

  /** Takes a legal move from the player. It waits before the `input` system. */
  submit(action: Action): void {
    this.intended = { from: this.cursor.node(), action };
    this.load(this.intended.from, action);
  }

  step(): void {
    this.runUntil(() => true);
  }

  /** Steps at least once, then on until `stops` accepts a step or the move is over. */
  runUntil(stops: (frame: Frame, before: Frame) => boolean): void {
    if (!this.canStep) return;
    if (this.index === this.plan.length) this.load(this.cursor.node(), this.upcoming);
    const from = this.index;
    do this.runSystem(true);
    while (this.index < this.plan.length && !stops(this.frame, this.frames[this.index - 1]));
    if (this.index === this.plan.length && this.action) {
      if (this.intended?.from === this.base) this.intended = null;
      this.cursor.forward(this.action);
    }
    this.listener(this.transitionFrom(from), 'forwards');
  }

  stepBack(): void {
    const { parent, action } = this.base;
    if (this.index === 0 && parent) {
      this.load(parent, action);
      while (this.index < this.plan.length) this.runSystem(false);
    }
    this.seek(this.index - 1);
  }

  /** Goes to just after the move's `index`th step. */
  seek(index: number): void {
    if (index > this.index && this.index < this.plan.length)
      this.runUntil(() => this.index >= index);
    if (index < 0 || index >= this.index) return;
    if (this.index === this.plan.length) this.cursor.back();
    const transition = this.transitionFrom(index);
    this.frames.length = index + 1;
    this.game = Game.restore(this.cursor.record.setup, this.frame.snapshot);
    this.listener(transition, 'backwards');
  }

  /** Whether a move has been begun, by the player or by stepping, and is not yet part of the game. */
  get pending(): boolean {
    return this.midMove || (this.index === 0 && this.intended?.from === this.base);
  }

  /** Plays a pending move to its end. */
  finish(): void {
    if (this.pending) this.runUntil(() => false);
  }

  private get upcoming(): Action | null {
    const { intended, cursor } = this;
    return intended?.from === cursor.node() ? intended.action : (cursor.ahead()[0]?.action ?? null);
  }

  private load(base: MoveNode, action: Action | null): void {
    const { record } = this.cursor;
    this.base = base;
    this.action = action;
    this.game = gameAt(record, base);
    if (action) this.game.submit(action);
    this.frames = [this.capture(null, [])];

    // A rehearsal in a copy tells the slider how long the move is.
    const plan: SystemName[] = [];
    const rehearsal = Game.restore(record.setup, this.frame.snapshot);
    for (; rehearsal.next; rehearsal.step()) plan.push(rehearsal.next);
    this.plan = plan;
  }

  private runSystem(counted: boolean): void {
    const system = this.plan[this.index];
    const start = this.clock();
    const events = this.game.step();
    const { runs = 0, totalMs = 0 } = this.stats.get(system) ?? {};
    if (counted)
      this.stats.set(system, { runs: runs + 1, totalMs: totalMs + this.clock() - start });
    this.frames.push(this.capture(system, events));
  }

  private capture(system: SystemName | null, events: readonly GameEvent[]): Frame {
    return {
      snapshot: this.game.snapshot(),
      boardState: boardStateOf(this.game.world),
      system,
      events,
    };
  }

  private transitionFrom(index: number): Transition {
    const events = this.frames.slice(index + 1).flatMap((frame) => frame.events);
    return { before: this.frames[index].boardState, events };
  }
}
