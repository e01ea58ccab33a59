import { computed, signal } from '@preact/signals';
import { diffEntities } from '../ecs/diff';
import { entitiesOf, resourceIn } from '../ecs/snapshot';
import { gridOfState, serialAt } from '../game/board-state';
import { Game } from '../game/game';
import type { Cell } from '../game/grid';
import { cellAt, isInside } from '../game/grid';
import { Wave } from '../game/resources';
import type { Ruleset } from '../game/ruleset';
import { rulesetOf } from '../game/ruleset';
import type { GameWorld } from '../game/world';
import type { BoardInput } from '../page/board/board';
import type { BoardDisplay } from '../page/board/board-display';
import type { InspectedBoard } from '../page/board/inspector-port';
import { type Cursor, type Frame, Stepper } from '../replay/stepper';
import { eventBreakpoints, systemBreakpoints, tab } from './preferences';
import { serialIn } from './wording';

/** The inspector at work on one board: a stepper, its breakpoints, and what is chosen. */
export class Inspection {
  readonly stepper: Stepper;
  /** The frame on show. Reading it makes a component follow the stepper. */
  readonly frame;
  readonly entities = computed(() => entitiesOf(this.frame.value.snapshot));
  /** What the last step did. */
  readonly changes = computed(() => {
    const { snapshot } = this.frame.value;
    const before = this.stepper.frames.at(-2);
    return before ? diffEntities(before.snapshot, snapshot, serialIn) : [];
  });

  // Taffies are known here by their serial numbers.
  readonly selected = signal<number | null>(null);
  readonly pointedAt = signal<readonly number[]>([]);
  readonly watched = signal<ReadonlySet<number>>(new Set());
  readonly picking = signal(false);
  /** Why the last run stopped early, or why a move was not taken. */
  readonly notice = signal('');
  /** True while the stepper itself is moving the cursor. */
  acting = false;

  readonly display: BoardDisplay;
  readonly ruleset: Ruleset;

  constructor(
    cursor: Cursor,
    readonly board: InspectedBoard,
  ) {
    const { display } = board;
    this.display = display;
    this.ruleset = rulesetOf(cursor.record.setup);
    this.stepper = new Stepper(
      cursor,
      () => performance.now(),
      (transition, direction) => display.scene.play(transition, transition, direction),
    );
    this.frame = signal<Frame>(this.stepper.frame);
    display.scene.skip();
  }

  /** The frame on show as a world of its own, to ask the rules about. */
  worldOf({ snapshot }: Frame): GameWorld {
    return Game.restore(this.stepper.cursor.record.setup, snapshot).world;
  }

  /** Changes the stepper, and shows the result. */
  act(change: (stepper: Stepper) => void): void {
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
  }

  /** Runs to the end of the move, or to a breakpoint. */
  resume(): void {
    this.runUntil(() => false);
  }

  nextWave(): void {
    this.runUntil(
      (frame, before) => resourceIn(frame.snapshot, Wave) > resourceIn(before.snapshot, Wave),
    );
  }

  select(serial: number | null): void {
    this.selected.value = serial;
    this.picking.value = false;
    if (serial !== null && tab.value !== 'Edit') tab.value = 'Entities';
  }

  /**
   * The board's input with picking put in front: by the tool, by Alt, or where no move can be made.
   * While editing, a click both picks and plays.
   */
  withPicking(input: BoardInput): BoardInput {
    const { pointer, onActivate } = input;
    const size = this.stepper.cursor.record.setup.rules;
    const picks = (): boolean => this.picking.value || !onActivate || this.stepper.midMove;
    const pick = (cell: Cell): void => this.select(serialAt(this.stepper.frame.boardState, cell));
    return {
      ...input,
      onActivate: (cell) => {
        const only = picks();
        if (only || tab.value === 'Edit') pick(cell);
        if (!only) onActivate?.(cell);
      },
      pointer: {
        down: (id, spot, event) => {
          const [row, col] = [Math.round(spot.y), Math.round(spot.x)];
          const only = picks() || event.altKey;
          if ((only || tab.value === 'Edit') && isInside(size, row, col))
            pick(cellAt(size, row, col));
          if (!only) pointer?.down(id, spot, event);
        },
        move: (id, spot) => pointer?.move(id, spot),
        up: (id, spot) => pointer?.up(id, spot),
        cancel: (id) => pointer?.cancel(id),
      },
    };
  }

  private runUntil(arrived: (frame: Frame, before: Frame) => boolean): void {
    let hit = '';
    const stops = (frame: Frame, before: Frame): boolean => {
      hit = this.breakpointAt(frame, before);
      return hit !== '' || arrived(frame, before);
    };
    this.act((stepper) => {
      stepper.runUntil(stops);
      // The last step of a move stops anyway, but may be the very one that was asked for.
      const before = stepper.frames.at(-2);
      if (!hit && before) hit = this.breakpointAt(stepper.frame, before);
    });
    this.notice.value = hit && `Breakpoint: ${hit}.`;
  }

  private breakpointAt({ snapshot, events }: Frame, before: Frame): string {
    const { next } = snapshot;
    if (next && systemBreakpoints.value.has(next)) return `${next} runs next`;
    const event = events.find(({ type }) => eventBreakpoints.value.has(type));
    if (event) return `${event.type} event`;
    if (this.watched.value.size === 0) return '';
    const change = diffEntities(before.snapshot, snapshot, serialIn).find(({ entity }) =>
      this.watched.value.has(serialIn(entity)),
    );
    return change ? `entity ${change.entity.id} ${change.kind}` : '';
  }
}
