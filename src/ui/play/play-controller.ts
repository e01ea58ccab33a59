import { effect, signal, untracked } from '@preact/signals';
import { playSound } from '../../audio/sounds';
import { barTo, ruleOfAction } from '../../game/action-rules';
import { type Action, type ActionType, actionOn } from '../../game/actions';
import { makeCell } from '../../game/cell-names';
import type { Cell } from '../../game/grid';
import { describeObjection } from '../../game/refusal-words';
import { mechanicsOf } from '../../game/ruleset';
import { spoken } from '../../language/language';
import { BoardDisplay } from '../../page/board/board-display';
import { createGestures } from '../../page/board/board-gestures';
import type { Gestures, Grip } from '../../page/board/gestures';
import type { BoardInspector } from '../../page/board/inspector-port';
import { describeMove } from '../../page/move-words';
import { followIntent } from '../../replay/follow-intent';
import { rankedResultOf } from '../../replay/ranking';
import { transitionOf } from '../../replay/record';
import type { Change, Intent, Session } from '../../replay/session';
import { type MoveNode, pathTo } from '../../replay/tree';
import { submitResult } from '../../storage/progress/best-scores';
import { changeSettings, settings } from '../../storage/settings';
import { inSlices, unlessCancelled } from '../../storage/slices';
import type { Tool } from '../../view/look';
import { looksOf } from '../../view/looks';
import type { Stage } from '../../view/stage/stage';
import { Adviser } from './adviser';
import { cautionFor } from './cautions';
import type { Guide } from './guide';
import { Hints, type Tip } from './hints';
import { t } from './messages/announcements';
import { t as screen } from './messages/screen';
import { rehearse } from './rehearse';
import { describeStanding } from './standing';
import { lockOn } from './tool-locks';

/** A game on screen: passes the player's gestures to the session, and its changes to the board. */
export class PlayController {
  readonly display: BoardDisplay;
  readonly gestures: Gestures;
  readonly hints: Hints;
  readonly guide?: Guide;
  readonly selected = signal<Cell | null>(null);
  /** What this game offers besides swaps, and the one of them that is being aimed. */
  readonly tools: readonly Tool[];
  readonly held = signal<Tool | null>(null);
  /** Counts the session's changes, so that components which read it follow the session. */
  readonly revision = signal(0);
  /** What a screen reader is told. */
  readonly announcement = signal('');
  /** Its words, which a puzzle has its own of. */
  words = {
    move: describeMove,
    standing: (session: Session) => describeStanding(session, this.lent !== undefined),
  };
  /** How to get rid of what the player has just tried in vain to move. */
  readonly advice = signal('');
  /** How the game may end, where that needs saying. */
  readonly caution = signal('');
  /** Whether the present ending set a best score. */
  isBest = false;

  /** While there is one, moves wait in it, and it animates what it does to the session. */
  inspection: BoardInspector | null = null;

  /** Told once the animation is over, so that a quick player hears only the latest. */
  private news = '';
  /** The last move that the player had got to, before the inspector took any back. */
  private reached = 0;
  private rehearsal?: number;
  private lastMoveAt = performance.now();
  private readonly adviser: Adviser;
  private readonly cleanUps: (() => void)[];

  constructor(
    readonly session: Session,
    stage: Stage,
    /** How long the present move has taken, by a clock that can be stopped. */
    private readonly lap?: () => number,
    makeGuide?: (controller: PlayController) => Guide,
    /** In a challenge, the tools that its rival used, which need not be unlocked. */
    private readonly lent?: readonly ActionType[],
  ) {
    const { record } = session;
    const opening = record.size === 0 ? transitionOf(record, record.root) : null;
    this.display = new BoardDisplay(stage, record.setup, session.boardState);
    const { scene } = this.display;
    scene.deal(opening?.before ?? session.boardState);
    if (opening?.events.length) scene.play(opening, opening, 'forwards');

    this.tools = looksOf(mechanicsOf(record.setup)).flatMap(({ tools }) => tools ?? []);
    const announce = (text: string): void => {
      this.announcement.value = text;
    };
    this.hints = new Hints(session, scene, announce, () => Boolean(this.guide?.lesson.peek()));
    this.guide = makeGuide?.(this);
    this.adviser = new Adviser(scene);
    this.gestures = createGestures(record.setup.rules, scene, {
      selected: this.selected,
      moved: (intent, from, to) => this.attempt(intent, from, to),
      stirred: () => {
        this.advice.value = '';
        if (!this.inspection && !this.held.value) this.hints.standBy();
      },
      touched: (cell) => this.advise(this.adviser.onTouch(cell)),
    });

    this.cleanUps = [
      session.subscribe((change) => this.show(change)),
      spoken.subscribe(() => this.reword()),
      effect(() => {
        if (!this.display.busy.value) untracked(() => this.cameToRest());
      }),
      this.hints.watchChances(() => !this.inspection),
      () => clearTimeout(this.rehearsal),
      () => this.hints.clear(),
      () => this.display.dispose(),
    ];
  }

  dispose(): void {
    for (const cleanUp of this.cleanUps) cleanUp();
  }

  inspect(inspection: BoardInspector | null): void {
    this.inspection = inspection;
    this.guide?.clear();
    this.quieten();
    this.caution.value = '';
    if (inspection) this.session.noteHelp('inspection');
    else if (!this.display.scene.busy) this.cameToRest();

    const { node, undone } = this.session;
    if (!inspection && undone && node.ply < this.reached)
      this.advice.value = screen.inspectorWentBack();
    this.reached = node.ply;
  }

  undo(): void {
    if (this.leaveWhatIf()) return;
    if (this.inspection?.stepper.pending) {
      // A begun move joins the game first, so that it can be redone like any other.
      this.inspection.act((stepper) => stepper.finish());
      this.display.scene.skip();
    }
    this.session.undo();
  }

  redo(): void {
    if (this.leaveWhatIf()) return;
    if (this.inspection?.stepper.pending) this.inspection.act((stepper) => stepper.finish());
    else if (this.session.undone) this.play(this.session.undone, null);
  }

  /** Whether a tool is still to be had. Where it can be aimed is another matter. */
  offers(tool: Tool): boolean {
    const { record, node, world } = this.session;
    return record.finishedAt !== node && !barTo(world, tool.type) && !this.lockOn(tool);
  }

  lockOn(tool: Tool): string {
    return this.lent?.includes(tool.type) ? '' : lockOn(tool);
  }

  /** Null puts down whatever is held. */
  pickUp(tool: Tool | null): void {
    if (this.held.value) this.announcement.value = t.putDown({ tool: this.held.value.name() });
    this.quieten();
    if (tool) this.advise(this.lockOn(tool));
    if (!tool || !this.offers(tool)) return;
    // The cells must be as the player sees them.
    this.display.scene.skip();
    this.held.value = tool;
    this.announcement.value = tool.prompt();
    playSound('select');
  }

  /** Uses a tool on a cell, or on none if it names none. */
  use({ type, name }: Tool, cell?: Cell): void {
    const action = actionOn(type, ruleOfAction(type).cells > 0 && cell !== undefined ? [cell] : []);
    const stepper = this.inspection?.shown();
    if (stepper?.midMove) return;
    const objection = (stepper ?? this.session).objectionTo(action);
    if (!objection) {
      this.submit(action);
      return;
    }
    this.advise(describeObjection(name(), objection));
    playSound('refuse');
  }

  /** Rewinds to just before a move of the present line, and perhaps points out a better one. */
  goBackTo(node: MoveNode, better?: Tip): void {
    const { session } = this;
    if (!node.parent || this.leaveWhatIf()) return;
    // Without a better move to look at, the player sees every move taken back.
    for (const undone of better ? [node] : pathTo(session.node).slice(node.ply).reverse())
      this.display.scene.play(undone, transitionOf(session.record, undone), 'backwards');
    session.goTo(node.parent);
    playSound('undo');
    this.news = better?.text() ?? t.backBefore({ move: node.ply });
    if (better) this.hints.show(better);
  }

  hint(): void {
    this.guide?.skip();
    this.held.value = null;
    this.advice.value = '';
    if (!this.showsOtherWorld) this.hints.request();
  }

  private get showsWhatIf(): boolean {
    return this.inspection?.shown() !== this.inspection?.stepper;
  }

  get showsOtherWorld(): boolean {
    return this.showsWhatIf || Boolean(this.inspection?.stepper.midMove);
  }

  /** Whether there was one. A press that is made in a what-if must not reach the real game. */
  private leaveWhatIf(): boolean {
    const { showsWhatIf } = this;
    if (showsWhatIf) this.inspection?.act(() => {});
    return showsWhatIf;
  }

  private advise(advice: string): void {
    if (!advice) return;
    this.advice.value = advice;
    this.announcement.value = advice;
  }

  private play(action: Action, thinkMs: number | null): void {
    inSlices('playing', this.session.playing(action, thinkMs)).catch(unlessCancelled);
  }

  private submit(action: Action): void {
    if (this.guide?.intercepts(action)) return;
    this.quieten();
    if (this.inspection) this.inspection.submit(action);
    else this.play(action, this.lap?.() ?? performance.now() - this.lastMoveAt);
  }

  private attempt(gesture: Intent, from: Grip, to: Grip): void {
    const stepper = this.inspection?.shown();
    const { rules } = this.session.record.setup;
    // Where moves are counted, a dropped gesture does less harm than a mistaken one.
    const intent = rules.timeLimit && !stepper ? followIntent(this.session, gesture) : gesture;
    const action = actionOn(this.held.value?.type ?? 'swap', [intent.from, intent.to]);
    const verdict = (stepper ?? this.session).judge(intent, action);
    if (verdict === 'ended' || stepper?.midMove) return;
    if (verdict === 'played') {
      if (!settings.value.taught) changeSettings({ taught: true });
      this.submit(action);
      return;
    }
    const { scene } = this.display;
    const cells = { from: makeCell(rules, from.cell), to: makeCell(rules, to.cell) };
    if (verdict === 'illegal') scene.touch.bounce(from, to);
    else scene.touch.nudge([from, to]);
    this.announcement.value = verdict === 'illegal' ? t.noMatch(cells) : t.moved(cells);
    if (verdict === 'illegal') {
      this.advice.value = this.adviser.onFailedSwap(from.cell, to.cell);
      this.announcement.value = `${this.announcement.value} ${this.advice.value}`.trim();
    }
    playSound('refuse');
    scene.wake();
  }

  private show(change: Change): void {
    const { session, display } = this;
    const result = rankedResultOf(session.record);
    this.isBest = result !== null && submitResult(result);
    this.revision.value++;
    if (change.type === 'helped') return;

    this.guide?.clear();
    this.quieten();
    this.caution.value = '';
    this.lastMoveAt = performance.now();
    const isInspectors = this.inspection?.isActing();
    this.reached = Math.max(isInspectors ? this.reached : 0, session.node.ply);
    if (isInspectors) {
      this.news = change.type === 'played' ? this.words.move(change.node) : '';
      return;
    }
    this.inspection?.act((stepper) => stepper.reset());
    if (change.type === 'played') {
      this.news = this.words.move(change.node);
      display.scene.play(change.node, change.transition, 'forwards');
    } else if (change.type === 'undone') {
      this.news = t.undone({ move: change.node.ply });
      display.scene.play(change.node, change.transition, 'backwards');
      playSound('undo');
    } else if (!display.scene.busy) this.cameToRest();
  }

  /** Takes away every selection, tool, hint and piece of advice. */
  private quieten(): void {
    this.held.value = null;
    this.advice.value = '';
    this.gestures.reset();
    this.hints.clear();
  }

  /** The language has changed: what was said in passing goes, and what still holds is said again. */
  private reword(): void {
    this.announcement.value = '';
    this.advice.value = '';
    this.caution.value &&= cautionFor(this.session.world);
  }

  private cameToRest(): void {
    const { session, inspection } = this;
    if (this.showsOtherWorld) return;
    this.display.grid.value = session.grid;
    this.gestures.review();
    this.rehearsal ??= window.setTimeout(() => {
      if (!this.inspection && !this.display.scene.busy) rehearse(session, this.display.scene);
    });
    this.caution.value = cautionFor(session.world);
    if (!inspection && !this.held.value && !this.hints.tip.value) this.guide?.standBy();
    const remark = this.guide?.describe() || this.caution.value;
    this.announcement.value = `${this.news} ${this.words.standing(session)} ${remark}`.trim();
    this.news = '';
    if (!inspection && !this.held.value) this.hints.standBy();
  }
}
