import { batch, effect, signal } from '@preact/signals';
import { playSound } from '../../audio/sounds';
import { type BoardState, gridOf } from '../../ecs/board-state';
import type { Grid } from '../../rules/grid';
import { settings } from '../../storage/settings';
import { BoardScene } from '../../view/board-scene';
import type { Stage } from '../../view/stage/stage';
import { reducedMotion } from '../environment';

/** A board on screen, with what it shows at the moment as signals for the page around it. */
export class BoardDisplay {
  readonly scene: BoardScene;
  readonly busy = signal(false);
  readonly score = signal(0);
  readonly moves = signal(0);
  /** What each of a level's goals lacks, in the order of `GOALS`. */
  readonly wanted;
  readonly inBonus = signal(false);
  /** What the cells are called. It changes once for each move, not with every frame. */
  readonly grid;
  private readonly cleanUps: (() => void)[];

  constructor(stage: Stage, first: BoardState) {
    this.grid = signal<Grid>(gridOf(first));
    this.score.value = first.score;
    this.moves.value = first.moves + first.bonusMoves;
    this.wanted = first.wanted.map((amount) => signal(amount));
    this.scene = new BoardScene(stage, first, ({ busy, score, moves, wanted, inBonus, cues }) => {
      for (const { sound, pitch } of cues) playSound(sound, pitch);
      batch(() => {
        this.score.value = score;
        this.moves.value = moves;
        this.busy.value = busy;
        this.inBonus.value = inBonus;
        for (const [slot, counter] of this.wanted.entries())
          counter.value = Math.round(wanted[slot]);
      });
    });

    // A hidden tab gets no frames, so what is playing would wait there unfinished.
    const onVisibility = (): void => {
      if (document.hidden) this.scene.skip();
    };
    document.addEventListener('visibilitychange', onVisibility);
    this.cleanUps = [
      () => document.removeEventListener('visibilitychange', onVisibility),
      effect(() => this.scene.configure(settings.value.speed, reducedMotion.value)),
    ];
  }

  dispose(): void {
    for (const cleanUp of this.cleanUps) cleanUp();
  }
}
