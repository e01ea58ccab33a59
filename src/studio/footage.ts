import type { Ending } from '../game/ending';
import { Moves } from '../game/resources';
import { endingAt, type GameRecord, gameAt, transitionOf } from '../replay/record';
import type { MoveNode } from '../replay/tree';
import { moveNumber } from '../ui/viewer/action-words';
import { animate } from '../view/motion/animate';
import type { BoardAnimation } from '../view/motion/animation';
import type { Timing } from './plan';

/** One line of a game as animations. They are always in full motion, since a clip is for others to watch. */
export class Footage {
  private readonly timings = new Map<number, Timing>();
  private latest: { move: number; animation: BoardAnimation } | null = null;

  constructor(
    readonly record: GameRecord,
    readonly line: readonly MoveNode[],
  ) {}

  get length(): number {
    return this.line.length - 1;
  }

  /** Those that can be chosen. The end of time is no move, and is shown with the last. */
  get moves(): number {
    return Math.max(1, moveNumber(this.line[this.length]));
  }

  /** As the results count them: without boosters, or the end of time. */
  get swaps(): number {
    return gameAt(this.record, this.line[this.length]).world.read(Moves);
  }

  /** Null if the line stops short of an end. */
  get ending(): Ending | null {
    return endingAt(this.record, this.line[this.length]);
  }

  /** Only the latest is kept, so a long clip takes no more memory than a short one. */
  animationOf(move: number): BoardAnimation {
    if (this.latest?.move !== move)
      this.latest = { move, animation: animate(transitionOf(this.record, this.line[move]), false) };
    return this.latest.animation;
  }

  readonly timingOf = (move: number): Timing => {
    const { duration, bonusAt } = this.timings.get(move) ?? this.animationOf(move);
    this.timings.set(move, { duration, bonusAt });
    return { duration, bonusAt };
  };
}
