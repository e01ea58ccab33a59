import type { Signal } from '@preact/signals';
import { batch, effect, signal } from '@preact/signals';
import { playSound, rehearseSounds } from '../../audio/sounds';
import { type BoardState, gridOfState } from '../../game/board-state';
import type { Grid } from '../../game/grid';
import { mechanicsOf } from '../../game/ruleset';
import type { Setup } from '../../game/setup';
import { settings } from '../../storage/settings';
import { BoardScene } from '../../view/board-scene';
import { fixturesOf } from '../../view/fixtures';
import { looksOf, soundsOfLooks } from '../../view/looks';
import type { Stage } from '../../view/stage/stage';
import { reducedMotion } from '../environment';

/**
 * A board on screen, with what it shows at the moment as signals for the page around it.
 * The looks of its mechanics must have been loaded.
 */
export class BoardDisplay {
  readonly scene: BoardScene;
  readonly busy = signal(false);
  readonly score = signal(0);
  readonly moves = signal(0);
  /** What each of a level's goals lacks, by name. */
  readonly wanted: Readonly<Record<string, Signal<number>>>;
  readonly inBonus = signal(false);
  /** What the cells are called. It changes once for each move, not with every frame. */
  readonly grid;
  private readonly cleanUps: (() => void)[];

  constructor(
    stage: Stage,
    readonly setup: Setup,
    first: BoardState,
  ) {
    const looks = looksOf(mechanicsOf(setup));
    if (looks.length > 0) rehearseSounds(soundsOfLooks());
    this.grid = signal<Grid>(gridOfState(first));
    this.score.value = first.score;
    this.moves.value = first.moves + first.bonusMoves;
    this.wanted = Object.fromEntries(
      Object.entries(first.wanted).map(([goal, amount]) => [goal, signal(amount)]),
    );
    this.scene = new BoardScene(
      stage,
      first,
      looks,
      fixturesOf(looks, setup.level),
      ({ busy, score, moves, wanted, inBonus, cues }) => {
        for (const { sound, pitch } of cues) playSound(sound, pitch);
        batch(() => {
          this.score.value = score;
          this.moves.value = moves;
          this.busy.value = busy;
          this.inBonus.value = inBonus;
          for (const [goal, counter] of Object.entries(this.wanted))
            counter.value = Math.round(wanted[goal]);
        });
      },
    );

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
