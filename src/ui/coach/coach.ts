import { computed, signal } from '@preact/signals';
import { type Finding, isGraded, type Verdict } from '../../bot/grading';
import { inOrder, shareOut } from '../../bot/shares';
import { type Action, sameAction } from '../../game/actions';
import { actionsOf } from '../../replay/from-actions';
import { type GameRecord, mainLine } from '../../replay/record';
import type { MoveNode } from '../../replay/tree';
import { askBot } from './ask-bot';

const REVIEWS_KEPT = 8;

interface Review {
  /** The setup, as JSON. */
  readonly start: string;
  readonly actions: readonly (Action | null)[];
  readonly findings: Finding[];
}

/** The latest first, so that coming back to a replay, or going on after Cancel, repeats no work. */
let reviews: Review[] = [];

const isOfMoves = ({ actions }: Review, nodes: readonly MoveNode[]): boolean =>
  actions.length === nodes.length &&
  actions.every((action, index) => {
    const other = nodes[index].action;
    return action && other && sameAction(action, other);
  });

/** The review of one line of a game, with verdicts coming in one by one. */
export class Coach {
  /** The moves under review. */
  readonly line = signal<readonly MoveNode[]>([]);
  readonly findings = signal<ReadonlyMap<MoveNode, Finding>>(new Map());
  /** Those on swaps. */
  readonly verdicts = computed(
    (): ReadonlyMap<MoveNode, Verdict> =>
      new Map(
        [...this.findings.value].filter((entry): entry is [MoveNode, Verdict] =>
          isGraded(entry[1]),
        ),
      ),
  );
  readonly running = signal(false);
  private stops: (() => void)[] = [];

  constructor(private readonly record: GameRecord) {
    if (reviews.length > 0) this.recall(mainLine(record));
  }

  dispose(): void {
    this.cancel();
  }

  /** `line` starts at the root. */
  review(line: readonly MoveNode[]): void {
    this.cancel();
    const known = this.recall(line);
    const nodes = this.line.value;
    const progress = (verdict: Finding): void => {
      this.findings.value = new Map(this.findings.value).set(nodes[known.length], verdict);
      known.push(verdict);
    };
    const cores = navigator.hardwareConcurrency || 1;
    const shares = shareOut(this.record.setup, actionsOf(nodes), known.length, cores);
    const collect = inOrder(shares, progress);
    let working = shares.length;
    this.running.value = working > 0;
    this.stops = shares.map((share, index) =>
      askBot('review', share, {
        progress: (verdict) => collect(verdict, index),
        done: () => --working === 0 && this.cancel(),
        failed: () => this.cancel(),
      }),
    );
  }

  /** What has come in so far stays. */
  cancel(): void {
    for (const stop of this.stops) stop();
    this.running.value = false;
  }

  /** Shows what is already known about a line, and returns the list that more is added to. */
  private recall(line: readonly MoveNode[]): Finding[] {
    const nodes = line.slice(1);
    const start = JSON.stringify(this.record.setup);
    const review = reviews.find((each) => each.start === start && isOfMoves(each, nodes)) ?? {
      start,
      actions: nodes.map(({ action }) => action),
      findings: [],
    };
    reviews = [review, ...reviews.filter((each) => each !== review)].slice(0, REVIEWS_KEPT);
    const known = review.findings;
    this.line.value = nodes;
    this.findings.value = new Map(known.map((verdict, index) => [nodes[index], verdict]));
    return known;
  }
}
