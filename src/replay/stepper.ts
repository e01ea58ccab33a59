import { type Action, swap } from '../game/actions';
import { type BoardState, boardStateOf, type Transition } from '../game/board-state';
import type { GameEvent } from '../game/events';
import { Game } from '../game/game';
import type { Refusal } from '../game/refusal';
import { FIRST_SYSTEM, type SystemName } from '../game/schedule';
import type { Cursor } from './cursors';
import { STEPS_AT_ONCE } from './playing';
import { type Intent, type IntentResult, judgeIntent } from './session';
import { gameBefore, type Moment, type MoveStart, runSteps } from './steps';
import type { MoveNode } from './tree';

export interface Frame extends Moment {
  readonly boardState: BoardState;
}

export interface SystemStats {
  runs: number;
  totalMs: number;
}

/** A system that cannot run, or whose result makes no sense. */
export interface Fault {
  readonly system: SystemName;
  readonly error: unknown;
}

/** Something to show. Backwards, it ends at the transition's `before`. A jump has no events. */
export type StepListener = (
  transition: Transition,
  direction: 'forwards' | 'backwards' | 'jump',
) => void;

/**
 * Goes through moves one system at a time, in a world of its own. The cursor follows only whole
 * moves, so the game itself is never left in the middle of one. Only one move's frames are kept.
 */
export class Stepper {
  /** The move being stepped through, if any. */
  action: Action | null = null;
  /** Every system that this move runs, in order, up to any fault. */
  plan: readonly SystemName[] = [];
  fault: Fault | null = null;
  /** From the start of the move up to now. */
  frames: Frame[] = [];
  readonly stats = new Map<SystemName, SystemStats>();
  /** The position that the move starts from. */
  base: MoveNode;

  private game: Game;
  /** The player has made this move, and it is not yet in the game. */
  private isNew = false;

  constructor(
    readonly cursor: Cursor,
    private readonly clock: () => number,
    private readonly listener: StepListener,
  ) {
    this.base = cursor.node();
    this.game = this.load(this.base, cursor.next());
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
    const hasBegun = this.index > 0 || Boolean(this.base.snapshot?.next);
    return hasBegun && this.frame.snapshot.next !== null;
  }

  /** Null once the game has ended. */
  get nextSystem(): SystemName | null {
    const { snapshot, boardState } = this.frame;
    return snapshot.next ?? (boardState.ending ? null : FIRST_SYSTEM.swap);
  }

  get canStep(): boolean {
    return this.index < this.plan.length || (!this.fault && this.cursor.next() !== null);
  }

  get canStepBack(): boolean {
    return this.index > 0 || this.base.parent !== null;
  }

  /** Whether a move has been begun, by the player or by stepping, and is not yet part of the game. */
  get pending(): boolean {
    return this.midMove || this.isNew;
  }

  /** The moves of the whole game, as it would be with this one. */
  get moves(): MoveStart[] {
    const { base, action } = this;
    const line = this.cursor.line();
    const moves = line.flatMap((node) =>
      node.parent && node.action ? { base: node.parent, action: node.action } : [],
    );
    const before = moves.slice(0, base.ply - line[0].ply);
    return action && (this.isNew || before.length === moves.length)
      ? [...before, { base, action }]
      : moves;
  }

  /** Starts again from wherever the cursor is, before its next recorded move. */
  reset(): void {
    this.load(this.cursor.node(), this.cursor.next());
  }

  objectionTo(action: Action): Refusal | null {
    return gameBefore(this.cursor.record, this.cursor.node(), null).objectionTo(action);
  }

  judge(intent: Intent, action: Action = swap(intent.from, intent.to)): IntentResult {
    return judgeIntent(gameBefore(this.cursor.record, this.cursor.node(), null), intent, action);
  }

  /** Takes a legal move from the player. It waits before its first system. */
  submit(action: Action): void {
    this.load(this.cursor.node(), action);
    this.isNew = true;
  }

  step(): void {
    this.runUntil(() => true);
  }

  /** Steps at least once, then on until `stops` accepts a step or the move is over. */
  runUntil(stops: (frame: Frame, before: Frame) => boolean): void {
    if (!this.canStep) return;
    if (this.index === this.plan.length) this.reset();
    if (this.plan.length === 0) return;
    const from = this.index;
    do this.runSystem(true);
    while (!stops(this.frame, this.frames[this.index - 1]) && this.index < this.plan.length);
    this.passOn();
    this.listener(this.transitionFrom(from), 'forwards');
  }

  stepBack(): void {
    const { parent, action } = this.base;
    if (this.index === 0 && parent) {
      this.keep();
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
    this.cursor.visit(this.base);
    const transition = this.transitionFrom(index);
    this.frames.length = index + 1;
    this.game = Game.restore(this.cursor.record.setup, this.frame.snapshot);
    this.listener(transition, 'backwards');
  }

  /** Goes to just after the `index`th step of any of `moves`. */
  jump({ base, action }: MoveStart, index: number): void {
    this.keep();
    this.cursor.visit(base);
    this.load(base, action);
    while (this.index < Math.min(index, this.plan.length)) this.runSystem(true);
    this.passOn();
    this.listener({ before: this.frame.boardState, events: [] }, 'jump');
  }

  /** Puts a new move into the game as one to redo, so that it is not lost by leaving it. */
  keep(): void {
    if (!this.isNew || !this.action || this.fault) return;
    this.isNew = false;
    this.cursor.forward(this.action);
    this.cursor.visit(this.base);
  }

  /** Plays a pending move to its end. */
  finish(): void {
    if (this.pending) this.runUntil(() => false);
  }

  /** The cursor follows once the move is over. */
  private passOn(): void {
    if (this.frame.snapshot.next || !this.action) return;
    this.isNew = false;
    this.cursor.forward(this.action);
  }

  private load(base: MoveNode, action: Action | null): Game {
    Object.assign(this, { base, action, isNew: false });
    this.game = gameBefore(this.cursor.record, base, action);
    this.frames = [this.capture(null, [])];
    this.rehearse();
    return this.game;
  }

  /** A run in a copy tells how long the move is, and whether it goes wrong. */
  private rehearse(): void {
    const { record, check } = this.cursor;
    const game = Game.restore(record.setup, this.frame.snapshot);
    const plan: SystemName[] = [];
    this.plan = plan;
    this.fault = null;
    for (let system = game.next; system && plan.length < STEPS_AT_ONCE; system = game.next) {
      try {
        const events = game.step();
        check?.(game, events);
        // An edited world may never come to rest.
        if (check && plan.length === STEPS_AT_ONCE - 1) throw new Error('the move does not end');
        plan.push(system);
      } catch (error) {
        this.fault = { system, error };
        return;
      }
    }
  }

  private runSystem(counted: boolean): void {
    const { cursor, base, action } = this;
    if (!action) throw new Error('There is no move to step through');
    const start = this.clock();
    const [{ system, events, game }] = runSteps(
      cursor.record,
      { base, action },
      this.game,
      this.index,
    );
    this.game = game;
    const { runs = 0, totalMs = 0 } = this.stats.get(system) ?? {};
    if (counted)
      this.stats.set(system, { runs: runs + 1, totalMs: totalMs + this.clock() - start });
    this.frames.push(this.capture(system, events));
  }

  private capture(system: SystemName | null, events: readonly GameEvent[]): Frame {
    const { game } = this;
    return { snapshot: game.snapshot(), boardState: boardStateOf(game.world), system, events };
  }

  private transitionFrom(index: number): Transition {
    const events = this.frames.slice(index + 1).flatMap((frame) => frame.events);
    const end = this.index === STEPS_AT_ONCE ? { end: this.frame.boardState } : {};
    return { before: this.frames[index].boardState, events, ...end };
  }
}
