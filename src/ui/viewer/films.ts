import { playSound } from '../../audio/sounds';
import { boardStateOf } from '../../game/board-state';
import { BoardDisplay } from '../../page/board/board-display';
import { type GameRecord, gameAt, transitionOf } from '../../replay/record';
import type { MoveNode } from '../../replay/tree';
import type { BoardAnimation } from '../../view/motion/animation';
import type { Stage } from '../../view/stage/stage';

/** More than one turn of a duel can hold. */
const ANIMATIONS_KEPT = 8;
/** The longest stretch that one frame may cover, so that a hidden tab does not miss the game. */
export const LONGEST_FRAME = 0.25;
/** Faster than this, sounds would only be a rattle. */
export const FASTEST_WITH_SOUND = 2;

export function playCues(animation: BoardAnimation, from: number, to: number): void {
  for (const { sound, pitch } of animation.cuesBetween(from, to)) playSound(sound, pitch);
}

/** A board for a recorded game, and the animations of its moves, of which the latest few are kept. */
export class Films {
  readonly display: BoardDisplay;
  private readonly animations = new Map<MoveNode, BoardAnimation>();
  private still: { node: MoveNode; animation: BoardAnimation } | null = null;

  constructor(
    private readonly record: GameRecord,
    stage: Stage,
  ) {
    const first = boardStateOf(gameAt(record, record.root).world);
    this.display = new BoardDisplay(stage, record.setup, first);
  }

  animationOf(node: MoveNode): BoardAnimation {
    const { animations, display, record } = this;
    const animation = animations.get(node) ?? display.scene.animationOf(transitionOf(record, node));
    animations.delete(node);
    animations.set(node, animation);
    if (animations.size > ANIMATIONS_KEPT) animations.delete([...animations.keys()][0]);
    return animation;
  }

  /** The board at rest after a move. */
  stillOf(node: MoveNode): BoardAnimation {
    if (this.still?.node !== node) {
      const before = boardStateOf(gameAt(this.record, node).world);
      this.still = { node, animation: this.display.scene.animationOf({ before, events: [] }) };
    }
    return this.still.animation;
  }
}
