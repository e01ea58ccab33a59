import { batch, signal } from '@preact/signals';
import { playSound } from '../../audio/sounds';
import { boardStateOf } from '../../game/board-state';
import { BoardDisplay } from '../../page/board/board-display';
import { type GameRecord, gameAt, transitionOf } from '../../replay/record';
import { Replay } from '../../replay/replay';
import type { MoveNode } from '../../replay/tree';
import type { BoardAnimation } from '../../view/motion/animation';
import type { Stage } from '../../view/stage/stage';

const ANIMATIONS_KEPT = 6;
/** The longest stretch that one frame may cover, so that a hidden tab does not miss the game. */
const LONGEST_FRAME = 0.25;
/** Faster than this, sounds would only be a rattle. */
const FASTEST_WITH_SOUND = 2;

/** A replay on screen: keeps the board at whatever moment the replay stands at. */
export class ReplayController {
  readonly replay: Replay;
  readonly display: BoardDisplay;
  /** Changes with every frame; only the timeline should read it. */
  readonly position = signal(0);
  /** On the clock of a timed game. */
  readonly secondsLeft = signal<number | null>(null);
  /** Counts every other change, for components that read the replay itself. */
  readonly revision = signal(0);
  private readonly animations = new Map<MoveNode, BoardAnimation>();
  private still: { node: MoveNode; animation: BoardAnimation } | null = null;
  private stage = '';

  constructor(
    readonly record: GameRecord,
    stage: Stage,
  ) {
    this.replay = new Replay(record, (node) => this.animationOf(node));
    this.display = new BoardDisplay(
      stage,
      record.setup,
      boardStateOf(gameAt(record, record.root).world),
    );
    this.display.scene.driver = {
      busy: () => this.replay.moving,
      advance: (elapsed) => this.advance(elapsed),
    };
  }

  dispose(): void {
    this.display.dispose();
  }

  /** Changes the replay, and shows the result. */
  act(change: (replay: Replay) => void): void {
    change(this.replay);
    this.stage = '';
    this.show();
  }

  private advance(elapsed: number): void {
    const { replay } = this;
    const { next, position } = replay;
    replay.advance(Math.min(elapsed, LONGEST_FRAME));
    if (next && replay.speed <= FASTEST_WITH_SOUND) {
      const animation = this.animationOf(next);
      const [from, to] = [position, replay.position].map(
        (at) => (at - Math.floor(position)) * animation.duration,
      );
      for (const { sound, pitch } of animation.cuesBetween(from, to)) playSound(sound, pitch);
    }
    this.show();
  }

  private show(): void {
    const { node, next, position, moving } = this.replay;
    const { scene } = this.display;
    const progress = position % 1;
    batch(() => {
      const animation = next && progress > 0 ? this.animationOf(next) : this.stillOf(node);
      scene.hold(animation, progress * animation.duration);
      this.position.value = position;
      const { timeLimit } = this.record.setup.rules;
      if (timeLimit)
        this.secondsLeft.value = Math.max(0, Math.ceil(timeLimit - this.replay.elapsed));

      const stage = `${node.ply} ${progress > 0} ${moving}`;
      if (stage === this.stage) return;
      this.stage = stage;
      if (progress === 0 || !moving) this.display.grid.value = scene.gridShown();
      this.revision.value++;
    });
  }

  private stillOf(node: MoveNode): BoardAnimation {
    if (this.still?.node !== node) {
      const before = boardStateOf(gameAt(this.record, node).world);
      this.still = { node, animation: this.display.scene.animationOf({ before, events: [] }) };
    }
    return this.still.animation;
  }

  private animationOf(node: MoveNode): BoardAnimation {
    const animation =
      this.animations.get(node) ?? this.display.scene.animationOf(transitionOf(this.record, node));
    this.animations.delete(node);
    this.animations.set(node, animation);
    if (this.animations.size > ANIMATIONS_KEPT)
      this.animations.delete([...this.animations.keys()][0]);
    return animation;
  }
}
