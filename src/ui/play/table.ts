import { effect, signal, untracked } from '@preact/signals';
import { playSound } from '../../audio/sounds';
import { greedyMove } from '../../bot/look-ahead';
import { type Grip, Hand } from '../../controller/hand';
import type { Change, Intent, Session } from '../../controller/session';
import { serialAt } from '../../ecs/tableau';
import type { Inspection } from '../../inspector';
import { rankedResultOf } from '../../record/ranking';
import { passageOf } from '../../record/record';
import { type Cell, colOf, type Move, rowOf } from '../../rules/grid';
import { legalMoves } from '../../rules/moves';
import { makeCell } from '../../rules/notation';
import { submitResult } from '../../storage/best-scores';
import { changeSettings, settings } from '../../storage/settings';
import type { Stage } from '../../view/stage/stage';
import type { Held } from '../../view/touch';
import { BoardDisplay } from '../board/board-display';
import { describeMove } from '../words';
import { describeStanding } from './standing';

const IDLE_HINT_MS = 6000;

/** A game on screen: passes the player's gestures to the session, and its changes to the board. */
export class Table {
  readonly display: BoardDisplay;
  readonly hand: Hand;
  readonly selected = signal<Cell | null>(null);
  /** Counts the session's changes, so that components which read it follow the session. */
  readonly revision = signal(0);
  /** What a screen reader is told. */
  readonly announcement = signal('');
  /** The swap that a newcomer is shown. */
  readonly lesson = signal<Move | null>(null);
  /** Whether the present ending set a best score. */
  isBest = false;

  /** While there is one, moves wait in it, and it animates what it does to the session. */
  inspection: Inspection | null = null;

  /** Told once the animation is over, so that a quick player hears only the latest. */
  private news = '';
  private idleTimer = 0;
  private hinted = false;
  private lastMoveAt = performance.now();
  private readonly cleanUps: (() => void)[];

  constructor(
    readonly session: Session,
    stage: Stage,
  ) {
    const { record } = session;
    const opening = record.size === 0 ? passageOf(record, record.root) : null;
    this.display = new BoardDisplay(stage, session.tableau);
    const { scene } = this.display;
    scene.deal(opening?.before ?? session.tableau);
    if (opening?.events.length) scene.play(opening, opening, 'forwards');

    this.hand = new Hand(record.setup.rules, {
      taffiesShown: () => {
        this.stirred();
        return scene.taffiesShown();
      },
      selected: (grip) => {
        this.selected.value = grip?.cell ?? null;
        if (grip) playSound('select');
        scene.touch.select(grip);
        scene.wake();
      },
      dragged: ({ serial }, offset) => {
        scene.touch.drag(serial, offset);
        scene.wake();
      },
      moved: (intent, from, to) => this.attempt(intent, from, to),
    });

    this.cleanUps = [
      session.subscribe((change) => this.show(change)),
      effect(() => {
        if (!this.display.busy.value) untracked(() => this.cameToRest());
      }),
      () => clearTimeout(this.idleTimer),
      () => this.display.dispose(),
    ];
  }

  dispose(): void {
    for (const cleanUp of this.cleanUps) cleanUp();
  }

  inspect(inspection: Inspection | null): void {
    this.inspection = inspection;
    this.quieten();
    if (inspection) this.session.noteHelp('inspection');
    else if (!this.display.scene.busy) this.cameToRest();
  }

  undo(): void {
    if (this.inspection?.stepper.pending) this.inspection.act((stepper) => stepper.cancel());
    else this.session.undo();
  }

  redo(): void {
    if (this.inspection?.stepper.pending) this.inspection.act((stepper) => stepper.finish());
    else this.session.redo();
  }

  hint(): void {
    if (this.inspection?.stepper.midMove) return;
    const { session } = this;
    const { rules } = session.record.setup;
    const lesson = this.lesson.value;
    const move = session.ending ? null : (lesson ?? greedyMove(rules, session.grid));
    if (!move) return;
    if (!this.hinted) session.noteHelp('hint');
    this.hinted = true;
    this.display.scene.skip();
    this.pointOut(move, true);
    playSound('hint');
    this.announcement.value = `Hint: swap ${makeCell(rules, move.from)} with ${makeCell(rules, move.to)}.`;
  }

  private attempt(intent: Intent, from: Grip, to: Grip): void {
    const verdict = this.session.judge(intent);
    if (verdict === 'ended' || this.inspection?.stepper.midMove) return;
    if (verdict === 'played') {
      if (!settings.value.taught) changeSettings({ taught: true });
      const move = { from: intent.from, to: intent.to };
      this.quieten();
      if (this.inspection) this.inspection.act((stepper) => stepper.submit(move));
      else this.session.play(move, performance.now() - this.lastMoveAt);
      return;
    }
    const { scene } = this.display;
    const { rules } = this.session.record.setup;
    const cells = `${makeCell(rules, from.cell)} and ${makeCell(rules, to.cell)}`;
    if (verdict === 'illegal') scene.touch.bounce(from, to);
    else scene.touch.nudge([from, to]);
    this.announcement.value =
      verdict === 'illegal'
        ? `Swapping ${cells} makes no match.`
        : `The taffies at ${cells} have moved.`;
    playSound('refuse');
    scene.wake();
  }

  private show(change: Change): void {
    const { session, display } = this;
    const result = rankedResultOf(session.record);
    this.isBest = result !== null && submitResult(result);
    this.revision.value++;
    if (change.type === 'noted' && !session.ending) return;

    this.quieten();
    this.lastMoveAt = performance.now();
    if (this.inspection?.acting) {
      this.news = change.type === 'played' ? describeMove(change.node) : '';
      return;
    }
    this.inspection?.act((stepper) => stepper.reset());
    if (change.type === 'played') {
      this.news = describeMove(change.node);
      display.scene.play(change.node, change.passage, 'forwards');
    } else if (change.type === 'undone') {
      this.news = `Move ${change.node.ply} undone.`;
      display.scene.play(change.node, change.passage, 'backwards');
      playSound('undo');
    } else if (!display.scene.busy) this.cameToRest();
  }

  /** Takes away every selection and hint. */
  private quieten(): void {
    this.hand.reset();
    this.hinted = false;
    this.lesson.value = null;
    clearTimeout(this.idleTimer);
    this.display.scene.touch.clearHint();
    this.display.scene.wake();
  }

  private cameToRest(): void {
    const { session, inspection } = this;
    if (inspection?.stepper.midMove) return;
    this.display.grid.value = session.grid;
    this.hand.review();
    this.announcement.value = `${this.news} ${describeStanding(session)}`.trim();
    this.news = '';

    if (inspection) return;
    if (!session.ending && !settings.value.taught && session.record.size === 0) {
      this.lesson.value = lessonFor(session);
      this.pointOut(this.lesson.value, true);
    }
    this.waitForIdleness();
  }

  /** The player is doing something: nothing should keep them waiting, or nag them. */
  private stirred(): void {
    this.display.scene.hurry();
    this.waitForIdleness();
  }

  private waitForIdleness(): void {
    clearTimeout(this.idleTimer);
    this.idleTimer = window.setTimeout(() => {
      const { session } = this;
      const quiet = this.hinted || this.lesson.value || session.ending || this.display.busy.value;
      if (quiet || this.inspection || !settings.value.idleHints || document.hidden) return;
      // Just any move, so that it gives nothing away.
      const moves = legalMoves(session.grid);
      this.pointOut(moves[session.node.ply % moves.length], false);
    }, IDLE_HINT_MS);
  }

  private pointOut({ from, to }: Move, lasting: boolean): void {
    const { tableau } = this.session;
    const held = (cell: Cell): Held => ({
      x: colOf(tableau, cell),
      y: rowOf(tableau, cell),
      serial: serialAt(tableau, cell),
    });
    this.display.scene.touch.showHint([held(from), held(to)], lasting);
    this.display.scene.wake();
  }
}

/** A move near the middle of the board, where a newcomer is looking. */
function lessonFor({ grid }: Session): Move {
  const offCentre = ({ from }: Move): number =>
    Math.hypot(rowOf(grid, from) - grid.rows / 2, colOf(grid, from) - grid.cols / 2 + 0.5);
  return legalMoves(grid).sort((a, b) => offCentre(a) - offCentre(b))[0];
}
