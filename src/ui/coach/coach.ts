import { batch, computed, signal } from '@preact/signals';
import { type Finding, isGraded, type Verdict } from '../../bot/grading';
import { inOrder, shareOut } from '../../bot/shares';
import { actionsOf } from '../../replay/from-actions';
import type { GameRecord } from '../../replay/record';
import type { MoveNode } from '../../replay/tree';
import { askBot } from './ask-bot';
import { playableFindings, storeFindings } from './stored-reviews';

/** A review under way is stored this often, so that a reload costs little of it. */
const STORE_EVERY_MS = 1000;

/** The review of one line of a game, with verdicts coming in one by one. */
export class Coach {
  /** The moves under review. */
  readonly line = signal<readonly MoveNode[]>([]);
  /** In the order of the moves, from the first on. */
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
  private storing: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly record: GameRecord) {}

  dispose(): void {
    this.cancel();
  }

  /** Shows what is already known about a line, which starts at the root. */
  recall(line: readonly MoveNode[]): void {
    this.cancel();
    const nodes = line.slice(1);
    const stored = playableFindings(this.record.setup, actionsOf(nodes));
    // A very long review is not stored whole.
    const held = [...this.findings.peek()].filter(([node]) => line[node.ply] === node);
    batch(() => {
      this.line.value = nodes;
      this.findings.value = new Map(
        held.length > stored.length ? held : stored.map((each, index) => [nodes[index], each]),
      );
    });
  }

  /** Judges the moves of a line that are not known yet. */
  review(line: readonly MoveNode[]): void {
    this.recall(line);
    const nodes = this.line.value;
    const progress = (finding: Finding): void => {
      const known = this.findings.value;
      this.findings.value = new Map(known).set(nodes[known.size], finding);
      this.storing ??= setTimeout(() => this.store(), STORE_EVERY_MS);
    };
    const cores = navigator.hardwareConcurrency || 1;
    const shares = shareOut(this.record.setup, actionsOf(nodes), this.findings.value.size, cores);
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
    if (this.storing !== undefined) this.store();
    this.running.value = false;
  }

  private store(): void {
    clearTimeout(this.storing);
    this.storing = undefined;
    storeFindings(this.record.setup, [...this.findings.peek().values()]);
  }
}
