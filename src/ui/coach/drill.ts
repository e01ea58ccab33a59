import { signal } from '@preact/signals';
import { playSound } from '../../audio/sounds';
import type { Verdict } from '../../bot/grading';
import { observe } from '../../bot/look-ahead';
import { describeReason } from '../../bot/reason-words';
import { isSameSwap } from '../../bot/same-swap';
import type { Swap } from '../../game/actions';
import { swap } from '../../game/actions';
import { boardStateOf } from '../../game/board-state';
import { makeMove } from '../../game/cell-names';
import type { Cell, Move } from '../../game/grid';
import { readGrid } from '../../game/pieces';
import { createGestures } from '../../page/board/board-gestures';
import type { Grip } from '../../page/board/gestures';
import { countOf } from '../../page/words';
import { gameAt } from '../../replay/record';
import type { MoveNode } from '../../replay/tree';
import type { ReplayController } from '../viewer/replay-controller';
import { askBot } from './ask-bot';
import { isFault, worstFirst } from './grades';

const MOST_MISTAKES = 5;

/** Puts the player back before each of their worst moves, to find a better one. The game is not changed. */
export class Drill {
  /** The worst few, in the order in which they were played. */
  readonly mistakes: readonly (readonly [MoveNode, Verdict])[];
  readonly index = signal(0);
  readonly state = signal<'asking' | 'checking' | 'solved' | 'shown'>('asking');
  readonly message = signal('');
  readonly selected = signal<Cell | null>(null);
  readonly gestures;
  private stopChecking = (): void => {};

  constructor(
    private readonly controller: ReplayController,
    verdicts: ReadonlyMap<MoveNode, Verdict>,
  ) {
    this.mistakes = worstFirst(verdicts)
      .slice(0, MOST_MISTAKES)
      .sort(([a], [b]) => a.ply - b.ply);
    this.gestures = createGestures(controller.record.setup.rules, controller.display.scene, {
      selected: this.selected,
      moved: ({ from, to }, ...grips) => this.attempt(swap(from, to), grips),
    });
    this.pose(0);
  }

  get verdict(): Verdict {
    return this.mistakes[this.index.value][1];
  }

  /** Even once the answer is shown, the player may want to see it played. */
  get takesMoves(): boolean {
    return this.state.value === 'asking' || this.state.value === 'shown';
  }

  dispose(): void {
    this.stopChecking();
    this.gestures.reset();
    this.controller.act(() => {});
  }

  pose(index: number): void {
    this.stopChecking();
    this.gestures.reset();
    this.index.value = index;
    const [node, { move, loss }] = this.mistakes[index];
    this.controller.act((replay) => replay.poise(node));
    this.tell(
      'asking',
      `At move ${node.ply} you played ${this.nameOf(move)}, which gave up about ${countOf(loss, 'point')}. Find a better move.`,
    );
  }

  reveal(): void {
    this.stopChecking();
    this.gestures.reset();
    this.tell(
      'shown',
      `${this.nameOf(this.verdict.best)} ${describeReason(this.verdict.reason)}. Play it to see.`,
    );
  }

  private attempt(move: Swap, [from, to]: [Grip, Grip]): void {
    const { record, replay, display } = this.controller;
    const game = gameAt(record, replay.node);
    const { world } = game;
    const refuse = (message: string): void => {
      display.scene.touch.bounce(from, to);
      display.scene.wake();
      playSound('refuse');
      this.tell('asking', message);
    };
    if (game.objectionTo(move)) {
      refuse(`${this.nameOf(move)} makes no match. Try again.`);
      return;
    }

    if (isSameSwap(world, move, this.verdict.move)) {
      refuse('That is the move you played. Try again.');
      return;
    }

    this.tell('checking', `Weighing up ${this.nameOf(move)}…`);
    this.stopChecking = askBot(
      'judge',
      { observation: observe(world), move },
      {
        done: (judgement) => {
          const { grade, loss, reason } = judgement;
          if (isFault(judgement))
            return refuse(
              `${this.nameOf(move)} gives up about ${countOf(loss, 'point')}. Try again.`,
            );
          const transition = { before: boardStateOf(world), events: game.play(move) };
          display.scene.play(transition, transition, 'forwards');
          display.grid.value = readGrid(world);
          playSound('star');
          this.tell(
            'solved',
            grade === 'best'
              ? `That’s it! ${this.nameOf(move)} ${describeReason(reason)}.`
              : `Good: ${this.nameOf(move)} is close to the best, ${this.nameOf(judgement.best)}.`,
          );
        },
        failed: () => this.pose(this.index.value),
      },
    );
  }

  private tell(state: typeof this.state.value, message: string): void {
    this.state.value = state;
    this.message.value = message;
  }

  private nameOf(move: Move): string {
    return makeMove(this.controller.record.setup.rules, move);
  }
}
