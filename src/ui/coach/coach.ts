import { signal } from '@preact/signals';
import type { Verdict } from '../../bot/grading';
import { movesOf } from '../../record/from-moves';
import type { GameRecord } from '../../record/record';
import type { MoveNode } from '../../record/tree';
import { askBot } from './ask-bot';

/** The review of one line of a game, with verdicts coming in one by one. */
export class Coach {
  /** The moves under review; empty before one is asked for. */
  readonly line = signal<readonly MoveNode[]>([]);
  readonly verdicts = signal<ReadonlyMap<MoveNode, Verdict>>(new Map());
  readonly running = signal(false);
  private stop = (): void => {};

  constructor(private readonly record: GameRecord) {}

  dispose(): void {
    this.cancel();
  }

  /** `line` starts at the root. */
  review(line: readonly MoveNode[]): void {
    this.cancel();
    const nodes = line.slice(1);
    this.line.value = nodes;
    this.verdicts.value = new Map();
    this.running.value = true;
    const finish = (): void => this.cancel();
    this.stop = askBot(
      'review',
      { setup: this.record.setup, moves: movesOf(nodes) },
      {
        progress: (verdict) => {
          const known = this.verdicts.value;
          this.verdicts.value = new Map(known).set(nodes[known.size], verdict);
        },
        done: finish,
        failed: finish,
      },
    );
  }

  /** What has come in so far stays. */
  cancel(): void {
    this.stop();
    this.running.value = false;
  }
}
