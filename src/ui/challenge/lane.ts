import { playSound } from '../../audio/sounds';
import { boardStateOf } from '../../game/board-state';
import { BoardDisplay } from '../../page/board/board-display';
import type { Moment } from '../../replay/duel';
import { type GameRecord, gameAt, transitionOf } from '../../replay/record';
import type { MoveNode } from '../../replay/tree';
import type { BoardAnimation } from '../../view/motion/animation';
import type { Stage } from '../../view/stage/stage';

/** More than one turn can hold. */
const ANIMATIONS_KEPT = 8;

/** One of a duel's two boards. */
export class Lane {
  readonly display: BoardDisplay;
  private readonly animations = new Map<MoveNode, BoardAnimation>();
  private still: { node: MoveNode; animation: BoardAnimation } | null = null;
  private shown: Moment;

  constructor(
    private readonly record: GameRecord,
    stage: Stage,
  ) {
    const first = boardStateOf(gameAt(record, record.root).world);
    this.display = new BoardDisplay(stage, record.setup, first);
    this.shown = { node: record.root, time: null };
  }

  animationOf(node: MoveNode): BoardAnimation {
    const { animations, display, record } = this;
    const animation = animations.get(node) ?? display.scene.animationOf(transitionOf(record, node));
    animations.delete(node);
    animations.set(node, animation);
    if (animations.size > ANIMATIONS_KEPT) animations.delete([...animations.keys()][0]);
    return animation;
  }

  show(moment: Moment, withSound: boolean): void {
    const { node, time } = moment;
    const animation = time === null ? this.stillOf(node) : this.animationOf(node);
    if (withSound && time !== null) {
      const from = this.shown.node === node ? (this.shown.time ?? time) : 0;
      for (const { sound, pitch } of animation.cuesBetween(from, time)) playSound(sound, pitch);
    }
    this.shown = moment;
    this.display.scene.hold(animation, time ?? 0);
  }

  /** Gives the cells their names, which is too slow for every frame. */
  rest(): void {
    this.display.grid.value = this.display.scene.gridShown();
  }

  private stillOf(node: MoveNode): BoardAnimation {
    if (this.still?.node !== node) {
      const before = boardStateOf(gameAt(this.record, node).world);
      this.still = { node, animation: this.display.scene.animationOf({ before, events: [] }) };
    }
    return this.still.animation;
  }
}
