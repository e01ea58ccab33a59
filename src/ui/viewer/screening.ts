import { batch, signal } from '@preact/signals';
import { playSound } from '../../audio/sounds';
import { Replay } from '../../controller/replay';
import { tableauOf } from '../../ecs/tableau';
import { type GameRecord, passageOf, worldAt } from '../../record/record';
import type { MoveNode } from '../../record/tree';
import type { Reel } from '../../view/motion/reel';
import type { Stage } from '../../view/stage/stage';
import { BoardDisplay } from '../board/board-display';

const REELS_KEPT = 6;
/** The longest stretch that one frame may cover, so that a hidden tab does not miss the game. */
const LONGEST_FRAME = 0.25;
/** Faster than this, sounds would only be a rattle. */
const FASTEST_WITH_SOUND = 2;

/** A replay on screen: keeps the board at whatever moment the replay stands at. */
export class Screening {
  readonly replay: Replay;
  readonly display: BoardDisplay;
  /** Changes with every frame; only the timeline should read it. */
  readonly position = signal(0);
  /** Counts every other change, for components that read the replay itself. */
  readonly revision = signal(0);
  private readonly reels = new Map<MoveNode, Reel>();
  private still: { node: MoveNode; reel: Reel } | null = null;
  private stage = '';

  constructor(
    readonly record: GameRecord,
    stage: Stage,
  ) {
    this.replay = new Replay(record, (node) => this.reelOf(node));
    this.display = new BoardDisplay(stage, tableauOf(worldAt(record, record.root)));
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
      const reel = this.reelOf(next);
      const [from, to] = [position, replay.position].map(
        (at) => (at - Math.floor(position)) * reel.duration,
      );
      for (const { sound, pitch } of reel.cuesBetween(from, to)) playSound(sound, pitch);
    }
    this.show();
  }

  private show(): void {
    const { node, next, position, moving } = this.replay;
    const { scene } = this.display;
    const progress = position % 1;
    batch(() => {
      const reel = next && progress > 0 ? this.reelOf(next) : this.stillOf(node);
      scene.hold(reel, progress * reel.duration);
      this.position.value = position;

      const stage = `${node.ply} ${progress > 0} ${moving}`;
      if (stage === this.stage) return;
      this.stage = stage;
      if (progress === 0 || !moving) this.display.grid.value = scene.gridShown();
      this.revision.value++;
    });
  }

  private stillOf(node: MoveNode): Reel {
    if (this.still?.node !== node) {
      const before = tableauOf(worldAt(this.record, node));
      this.still = { node, reel: this.display.scene.reelOf({ before, events: [] }) };
    }
    return this.still.reel;
  }

  private reelOf(node: MoveNode): Reel {
    const reel = this.reels.get(node) ?? this.display.scene.reelOf(passageOf(this.record, node));
    this.reels.delete(node);
    this.reels.set(node, reel);
    if (this.reels.size > REELS_KEPT) this.reels.delete([...this.reels.keys()][0]);
    return reel;
  }
}
