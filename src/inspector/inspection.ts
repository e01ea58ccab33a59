import { batch, computed, signal } from '@preact/signals';
import { diffEntities } from '../ecs/diff';
import { resourceIn } from '../ecs/snapshot';
import type { Action } from '../game/actions';
import { gridOfState } from '../game/board-state';
import { Game } from '../game/game';
import { Refusal } from '../game/refusal';
import { Wave } from '../game/resources';
import { type Ruleset, rulesetOf } from '../game/ruleset';
import type { SystemName } from '../game/schedule';
import type { GameWorld } from '../game/world';
import type { BoardDisplay } from '../page/board/board-display';
import type { InspectedBoard } from '../page/board/inspector-port';
import type { Cursor } from '../replay/cursors';
import { STEPS_AT_ONCE, STEPS_IN_A_SLICE } from '../replay/playing';
import { foreseeing } from '../replay/record';
import { type Frame, Stepper } from '../replay/stepper';
import type { MoveStart } from '../replay/steps';
import { inSlices, unlessCancelled } from '../storage/slices';
import { breakpointTest, type StepTest } from './breakpoints';
import { tab } from './preferences';
import { type Condition, parseCondition } from './query/parse';
import { findStep, type Watchable, wroteTest } from './search';
import { showStep, showStill } from './showing';
import { compare } from './what-if/compare';
import type { Edit } from './what-if/edits';
import { startWhatIf, type WhatIf } from './what-if/what-if';
import { asSentence, entitiesAt, serialIn } from './wording';

/** The inspector at work on one board: the real game, any what-ifs beside it, and what is chosen. */
export class Inspection {
  readonly real: Stepper;
  /** Each goes on from the one before, and the last is on show. */
  readonly whatIfs = signal<readonly WhatIf[]>([]);
  /** The frame on show. Reading it makes a component follow the stepper. */
  readonly frame;
  readonly entities = computed(() => entitiesAt(this.frame.value.snapshot));
  /** What the last step did. */
  readonly changes = computed(() => {
    const { snapshot } = this.frame.value;
    const before = this.stepper.frames.at(-2);
    return before ? diffEntities(before.snapshot, snapshot, serialIn) : [];
  });
  /** The first frame of the move on show, for what need not follow each step. */
  readonly moveStart = computed(() => this.frame.value && this.stepper.frames[0]);
  readonly comparison = computed(() => {
    const whatIf = this.whatIfs.value.at(-1);
    return this.moveStart.value && whatIf ? compare(this.real, whatIf) : null;
  });

  // Taffies are known here by their serial numbers.
  readonly selected = signal<number | null>(null);
  readonly pointedAt = signal<readonly number[]>([]);
  readonly watched = signal<ReadonlySet<number>>(new Set());
  readonly picking = signal(false);
  readonly layered = signal(false);
  readonly queryText = signal('');
  readonly query = computed((): Condition | Refusal => {
    try {
      return parseCondition(this.queryText.value, this.frame.peek().snapshot);
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  });
  /** The system whose source is wanted, if that is not the next one. */
  readonly sourceOf = signal<SystemName | null>(null);
  /** Which stop of the tour is on show. */
  readonly tourStop = signal<number | null>(null);
  /** Why the last run stopped where it did, or why something was not done. */
  readonly notice = signal('');
  /** True while a stepper itself is moving the cursor. */
  acting = false;

  readonly display: BoardDisplay;
  readonly ruleset: Ruleset;
  /** Counts the actions, so that a slow search can tell that it is no longer wanted. */
  private actions = 0;

  constructor(
    cursor: Cursor,
    readonly board: InspectedBoard,
  ) {
    this.display = board.display;
    this.ruleset = rulesetOf(cursor.record.setup);
    this.real = this.makeStepper(cursor);
    this.frame = signal<Frame>(this.real.frame);
    this.display.scene.skip();
  }

  get stepper(): Stepper {
    return this.whatIfs.peek().at(-1)?.stepper ?? this.real;
  }

  /** A frame as a world of its own, to ask the rules about. */
  worldOf({ snapshot }: Frame): GameWorld {
    return Game.restore(this.real.cursor.record.setup, snapshot).world;
  }

  /** Changes the stepper on show, and shows the result. */
  act(change: (stepper: Stepper) => void): void {
    this.actions++;
    batch(() => {
      this.notice.value = '';
      this.pointedAt.value = [];
      this.acting = true;
      try {
        change(this.stepper);
      } finally {
        this.acting = false;
      }
      this.frame.value = this.stepper.frame;
      this.display.grid.value = gridOfState(this.stepper.frame.boardState);
    });
  }

  /** The same for the real game, to which it returns first. */
  actOnGame(change: (stepper: Stepper) => void): void {
    if (this.whatIfs.peek().length > 0) this.setWhatIfs([]);
    this.act(change);
  }

  /** Gives the stepper on show a legal move. A very long one is played out beforehand, in slices. */
  submit(action: Action): void {
    const { stepper } = this;
    const { cursor } = stepper;
    this.act(() => stepper.submit(action));
    if (stepper !== this.real || stepper.plan.length < STEPS_AT_ONCE) return;
    inSlices('playing', foreseeing(cursor.record, stepper.base, action)).catch((error) => {
      unlessCancelled(error);
      this.actOnGame(() => stepper.reset());
    });
  }

  jump(move: MoveStart, index: number): void {
    this.actOnGame((stepper) => stepper.jump(move, index));
  }

  edit(edit: Edit): void {
    const whatIfs = this.whatIfs.peek();
    try {
      this.setWhatIfs([
        ...whatIfs,
        startWhatIf(this.real, whatIfs.at(-1), edit, (cursor) => this.makeStepper(cursor)),
      ]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.notice.value = asSentence(`not changed: ${error.message}`);
    }
  }

  setWhatIfs(whatIfs: readonly WhatIf[]): void {
    batch(() => {
      this.whatIfs.value = whatIfs;
      this.act((stepper) => showStill(this.display.scene, stepper.frame.boardState));
    });
  }

  /** Runs to the next breakpoint, in any recorded move. If there is none, to the end of this move. */
  resume(): void {
    const test = this.breakpoints();
    this.runUntil(
      test,
      () => false,
      () => {
        if (!test || this.stepper !== this.real || !this.real.canStep) return;
        this.goToFound('later', test, 'Breakpoint: ', 'No breakpoint lies ahead.');
      },
    );
  }

  resumeBackwards(): void {
    const test = this.breakpoints();
    if (test) this.goToFound('earlier', test, 'Breakpoint: ', 'No breakpoint lies behind.');
    else {
      this.act((stepper) => {
        if (stepper.index === 0) stepper.stepBack();
        stepper.seek(0);
      });
    }
  }

  nextWave(): void {
    this.runUntil(
      this.breakpoints(),
      (frame, before) => resourceIn(frame.snapshot, Wave) > resourceIn(before.snapshot, Wave),
    );
  }

  goToWriter(what: Watchable): void {
    const since = this.stepper === this.real ? 'the start of the game' : 'the edit';
    this.goToFound('so far', wroteTest(what), '', `No system has changed it since ${since}.`);
  }

  select(serial: number | null): void {
    this.selected.value = serial;
    this.picking.value = false;
    if (serial !== null && tab.value !== 'Edit') tab.value = 'Entities';
  }

  private makeStepper(cursor: Cursor): Stepper {
    const stepper: Stepper = new Stepper(
      cursor,
      () => performance.now(),
      (transition, direction) => showStep(this.display.scene, stepper, transition, direction),
    );
    return stepper;
  }

  private breakpoints(): StepTest | null {
    return breakpointTest(this.watched.value, this.stepper.frame.snapshot);
  }

  /** Runs a very long move in slices, unless something else is done meanwhile. `missed` follows if no breakpoint stops it. */
  private runUntil(
    test: StepTest | null,
    arrived: (frame: Frame, before: Frame) => boolean,
    missed?: () => void,
  ): void {
    let [hit, isThere, left] = ['', false, STEPS_IN_A_SLICE];
    this.act((stepper) =>
      stepper.runUntil((frame, before) => {
        hit = test?.(frame, before) ?? '';
        isThere = hit !== '' || arrived(frame, before);
        return isThere || --left === 0;
      }),
    );
    this.notice.value = hit && `Breakpoint: ${hit}.`;
    const { actions, stepper } = this;
    if (!isThere && stepper.index < stepper.plan.length) {
      setTimeout(() => actions === this.actions && this.runUntil(test, arrived, missed));
    } else if (!hit) missed?.();
  }

  private goToFound(
    where: Parameters<typeof findStep>[1],
    test: StepTest,
    heading: string,
    otherwise: string,
  ): void {
    const asked = ++this.actions;
    inSlices('searching', findStep(this.stepper, where, test))
      .then((found) => {
        if (asked !== this.actions) return;
        if (found) this.act((stepper) => stepper.jump(found.move, found.index));
        this.notice.value = found ? `${heading}${found.why}.` : otherwise;
      })
      .catch(unlessCancelled);
  }
}
