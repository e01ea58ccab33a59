import { signal } from '@preact/signals';
import { playSound } from '../../audio/sounds';
import { observe } from '../../bot/look-ahead';
import type { Solution } from '../../bot/solver/solve';
import { serialAt } from '../../game/board-state';
import { makeCell } from '../../game/cell-names';
import { colOf, type Move, rowOf } from '../../game/grid';
import { DOUBLE_TAP_MS } from '../../page/double-tap';
import { gameAt } from '../../replay/record';
import type { MoveNode } from '../../replay/tree';
import { notePuzzleHelp } from '../../storage/progress/puzzles';
import { askBot } from '../coach/ask-bot';
import type { PlayController } from '../play/play-controller';
import { t } from './messages/help';
import { findWrongTurn, hintFrom, type Verdict } from './verdicts';

/** Puts a player's questions to the solver, in its worker, and shows the answers on the board. */
export class SolverHelp {
  /** The answer for the position on show. */
  readonly verdict = signal<Verdict | null>(null);
  /** Whether a hint has got from the taffy to the move. */
  readonly showsMove = signal(false);
  readonly pondering = signal<'hint' | 'question' | null>(null);
  private readonly known = new Map<MoveNode, Solution>();
  private cancel = (): void => {};
  /** Counts the questions that were dropped, so that a late answer is known for one. */
  private round = 0;
  private askedAt = -Infinity;
  private readonly unsubscribe: () => void;

  constructor(private readonly controller: PlayController) {
    this.unsubscribe = controller.session.subscribe(({ type }) => {
      if (type !== 'helped') this.clear();
    });
  }

  dispose(): void {
    this.unsubscribe();
    this.clear();
  }

  /** First the taffy, and when asked again, the move. A double tap asks once. */
  hint(by: 'tap' | 'key'): void {
    const { session } = this.controller;
    const { node, world } = session;
    if (session.ending || this.pondering.value === 'hint') return;
    const move = this.verdict.value?.move;
    if (!move) void this.ask('hint', async () => hintFrom(world, node, await this.solveAt(node)));
    else if (by === 'key' || performance.now() - this.askedAt >= DOUBLE_TAP_MS)
      this.pointOut(move, true);
  }

  whereWrong(): void {
    const { node, ending } = this.controller.session;
    if (!node.parent || ending?.status === 'won' || this.pondering.value === 'question') return;
    void this.ask('question', () => findWrongTurn(node, (at) => this.solveAt(at)));
  }

  /** Goes back to just before the move that the last answer blamed. */
  goBack(): void {
    const wrong = this.verdict.value?.wrong;
    if (!wrong?.action || !('from' in wrong.action)) return;
    this.controller.goBackTo(wrong);
    this.verdict.value = { say: t.tryAnother, isHelp: false, avoid: wrong.action };
  }

  clear(): void {
    this.round++;
    this.cancel();
    this.verdict.value = null;
    this.showsMove.value = false;
    this.pondering.value = null;
  }

  private async ask(kind: 'hint' | 'question', find: () => Promise<Verdict>): Promise<void> {
    const { session, display, hints, advice } = this.controller;
    this.clear();
    hints.clear();
    advice.value = '';
    display.scene.skip();
    this.pondering.value = kind;
    this.askedAt = performance.now();
    const { round } = this;
    const verdict = await find();
    if (round !== this.round) return;
    this.pondering.value = null;
    this.verdict.value = verdict;
    // Only now: an answer that never came was no help.
    if (verdict.isHelp) {
      notePuzzleHelp(session.record.setup.level);
      session.noteHelp('hint');
    }
    if (verdict.move) this.pointOut(verdict.move, false);
  }

  /** It never settles if the question is dropped, or the worker fails. */
  private solveAt(node: MoveNode): Promise<Solution> {
    return new Promise((resolve) => {
      const known = this.known.get(node);
      if (known) return resolve(known);
      const observation = observe(gameAt(this.controller.session.record, node).world);
      this.cancel = askBot(
        'solve',
        { observation },
        {
          done: (solution) => {
            this.known.set(node, solution);
            resolve(solution);
          },
          failed: () => this.clear(),
        },
      );
    });
  }

  private pointOut(move: Move, isWhole: boolean): void {
    const { session, display, announcement } = this.controller;
    const { boardState } = session;
    const cells = [move.from, isWhole ? move.to : move.from];
    const [from, to] = cells.map((cell) => ({
      x: colOf(boardState, cell),
      y: rowOf(boardState, cell),
      serial: serialAt(boardState, cell),
    }));
    this.showsMove.value = isWhole;
    display.scene.touch.showHint([from, to], true);
    display.scene.wake();
    playSound('hint');
    const [first, second] = cells.map((cell) => makeCell(boardState, cell));
    announcement.value = isWhole ? t.hintSwap({ first, second }) : t.hintTaffy({ cell: first });
  }
}
