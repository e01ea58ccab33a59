import { signal } from '@preact/signals';
import { playSound } from '../../audio/sounds';
import type { Judgement, Verdict } from '../../bot/grading';
import { observe } from '../../bot/look-ahead';
import { describeReason } from '../../bot/reason-words';
import { isSameSwap } from '../../bot/same-swap';
import { describeEffect } from '../../bot/solver/finding-words';
import { exactVerdict } from '../../bot/solver/review';
import type { Solution } from '../../bot/solver/solve';
import type { Swap } from '../../game/actions';
import { swap } from '../../game/actions';
import { boardStateOf } from '../../game/board-state';
import { makeMove } from '../../game/cell-names';
import type { Cell, Move } from '../../game/grid';
import { readGrid } from '../../game/pieces';
import type { Words } from '../../language/language';
import { createGestures } from '../../page/board/board-gestures';
import type { Grip } from '../../page/board/gestures';
import { gameAt } from '../../replay/record';
import type { MoveNode } from '../../replay/tree';
import type { ReplayController } from '../viewer/replay-controller';
import { askBot } from './ask-bot';
import { isFault, worstFirst } from './grades';
import { t } from './messages/drill';

const MOST_MISTAKES = 5;

/** Puts the player back before each of their worst moves, to find a better one. The game is not changed. */
export class Drill {
  /** The worst few, in the order in which they were played. */
  readonly mistakes: readonly (readonly [MoveNode, Verdict])[];
  readonly index = signal(0);
  readonly state = signal<'asking' | 'checking' | 'solved' | 'shown'>('asking');
  readonly message = signal<Words>(() => '');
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
    const [node, verdict] = this.mistakes[index];
    const { move, loss, fewest } = verdict;
    const played = { number: node.ply, move: this.nameOf(move) };
    this.controller.act((replay) => replay.poise(node));
    this.tell('asking', () =>
      fewest
        ? t.askInPuzzle({ ...played, does: describeEffect(verdict) })
        : t.ask({ ...played, loss }),
    );
  }

  reveal(): void {
    this.stopChecking();
    this.gestures.reset();
    const { best, reason } = this.verdict;
    this.tell('shown', () => t.answer({ move: this.nameOf(best), does: describeReason(reason) }));
  }

  private attempt(move: Swap, [from, to]: [Grip, Grip]): void {
    const { record, replay, display } = this.controller;
    const game = gameAt(record, replay.node);
    const { world } = game;
    const name = this.nameOf(move);
    const refuse = (message: Words): void => {
      display.scene.touch.bounce(from, to);
      display.scene.wake();
      playSound('refuse');
      this.tell('asking', message);
    };
    if (game.objectionTo(move)) {
      refuse(() => t.noMatch({ move: name }));
      return;
    }

    if (isSameSwap(world, move, this.verdict.move)) {
      refuse(t.same);
      return;
    }

    const accept = (message: Words): void => {
      const transition = { before: boardStateOf(world), events: game.play(move) };
      display.scene.play(transition, transition, 'forwards');
      display.grid.value = readGrid(world);
      playSound('star');
      this.tell('solved', message);
    };
    const failed = (): void => this.pose(this.index.value);
    this.tell('checking', () => t.weighing({ move: name }));

    const { fewest, best } = this.verdict;
    if (fewest) {
      const tried = gameAt(record, replay.node);
      tried.play(move);
      const done = ({ solvable, moves }: Solution): void => {
        const after = solvable ? moves.length : null;
        const verdict = exactVerdict(world.rules, move, best, { ...fewest, after });
        // The search after a right move is smaller than the review's own, which came to an end.
        if (solvable === null) refuse(() => t.notShortest({ move: name }));
        else if (isFault(verdict))
          refuse(() => t.harms({ move: name, does: describeEffect(verdict) }));
        else accept(() => t.right({ move: name, does: describeEffect(verdict) }));
      };
      this.stopChecking = askBot('solve', { observation: observe(tried.world) }, { done, failed });
      return;
    }

    function done(judgement: Judgement): void {
      const { grade, loss, reason } = judgement;
      if (isFault(judgement)) refuse(() => t.givesUp({ move: name, loss }));
      else if (grade === 'best')
        accept(() => t.right({ move: name, does: describeReason(reason) }));
      else accept(() => t.close({ move: name, best: makeMove(world.rules, judgement.best) }));
    }
    this.stopChecking = askBot('judge', { observation: observe(world), move }, { done, failed });
  }

  private tell(state: typeof this.state.value, message: Words): void {
    this.state.value = state;
    this.message.value = message;
  }

  private nameOf(move: Move): string {
    return makeMove(this.controller.record.setup.rules, move);
  }
}
