import { computed, signal } from '@preact/signals';
import { playSound } from '../../audio/sounds';
import { observe } from '../../bot/look-ahead';
import { describeReason } from '../../bot/reason-words';
import type { Swap } from '../../game/actions';
import { serialAt } from '../../game/board-state';
import { type Cell, colOf, type Move, rowOf } from '../../game/grid';
import { legalMoves } from '../../game/moves';
import type { GameWorld } from '../../game/world';
import type { Words } from '../../language/language';
import type { Session } from '../../replay/session';
import { settings } from '../../storage/settings';
import type { BoardScene } from '../../view/board-scene';
import type { Held } from '../../view/touch';
import { askBot } from '../coach/ask-bot';
import { t as announcements } from './messages/announcements';
import { t } from './messages/screen';

const IDLE_MS = 6000;

const FIRST_LESSON: Words = t.firstSwap;

export interface Tip {
  readonly move: Move;
  readonly text: Words;
  /** A newcomer's first swap, which a hand acts out. */
  readonly isLesson?: boolean;
}

/** The three ways of pointing out a move: the first lesson, the idle nudge, and the coach's hint. */
export class Hints {
  /** What is written over the board. */
  readonly tip = signal<Tip | null>(null);
  /** The coach has been asked, and has not answered yet. */
  readonly isThinking = signal(false);
  private idleTimer = 0;
  /** Set from the request for a hint until the position changes. */
  private cancelRequest: (() => void) | null = null;

  constructor(
    private readonly session: Session,
    private readonly scene: BoardScene,
    private readonly announce: (text: string) => void,
    /** Whether a lesson is pointing out a move already. */
    private readonly isGuided: () => boolean,
  ) {}

  request(): void {
    const { session } = this;
    if (session.ending) return;
    this.scene.skip();
    if (this.cancelRequest) {
      if (this.tip.value) this.pointOut(this.tip.value.move, true);
      return;
    }
    this.isThinking.value = true;
    this.cancelRequest = askBot('hint', observe(session.world), {
      done: ({ move, reason }) => {
        this.isThinking.value = false;
        // Only now: a hint that never came was no help.
        session.noteHelp('hint');
        this.show({ move, text: () => t.hint({ does: describeReason(reason) }) });
        playSound('hint');
        const [from, to] = reason.cells;
        this.announce(announcements.hint({ from, to, does: describeReason(reason) }));
      },
      failed: () => this.clear(),
    });
  }

  show(tip: Tip): void {
    this.tip.value = tip;
    this.pointOut(tip.move, true);
  }

  /** The board is at rest, or the player has stirred: teach, or wait for them to fall idle. */
  standBy(): void {
    const { session } = this;
    clearTimeout(this.idleTimer);
    if (session.ending || this.cancelRequest || this.tip.value || this.scene.busy) return;
    if (this.isGuided() || session.isPuzzle) return;
    if (!settings.value.taught && session.record.size === 0) {
      const [move] = movesFromTheMiddle(session.world);
      this.show({ move, text: FIRST_LESSON, isLesson: true });
      return;
    }
    this.idleTimer = window.setTimeout(() => {
      if (!settings.value.idleHints || document.hidden || this.cancelRequest) return;
      // Just any move, so that it gives nothing away.
      const moves = legalMoves(session.world);
      this.pointOut(moves[session.node.ply % moves.length], false);
    }, IDLE_MS);
  }

  /** Stands by again when idle hints are switched on or the tab is shown, until the returned function is called. */
  watchChances(isWelcome: () => boolean): () => void {
    const again = (): void => void (isWelcome() && this.standBy());
    const stop = computed(() => settings.value.idleHints).subscribe(again);
    document.addEventListener('visibilitychange', again);
    return () => {
      stop();
      document.removeEventListener('visibilitychange', again);
    };
  }

  /** The position has passed, so an answer that is still on its way is dropped too. */
  clear(): void {
    this.cancelRequest?.();
    this.cancelRequest = null;
    this.isThinking.value = false;
    this.tip.value = null;
    clearTimeout(this.idleTimer);
    this.scene.touch.clearHint();
    this.scene.wake();
  }

  private pointOut({ from, to }: Move, lasting: boolean): void {
    const { boardState } = this.session;
    const held = (cell: Cell): Held => ({
      x: colOf(boardState, cell),
      y: rowOf(boardState, cell),
      serial: serialAt(boardState, cell),
    });
    this.scene.touch.showHint([held(from), held(to)], lasting);
    this.scene.wake();
  }
}

/** The legal moves, from the middle of the board outward, since that is where a newcomer looks. */
export function movesFromTheMiddle(world: GameWorld): Swap[] {
  const { board } = world;
  const offCentre = ({ from }: Move): number =>
    Math.hypot(rowOf(board, from) - board.rows / 2, colOf(board, from) - board.cols / 2 + 0.5);
  return legalMoves(world).sort((a, b) => offCentre(a) - offCentre(b));
}
