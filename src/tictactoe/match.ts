import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { playSound } from '../audio/sounds';
import { draw, openStream } from '../game/random';
import { reducedMotion } from '../page/environment';
import type { Stage } from '../view/stage/stage';
import { chooseSquare } from './opponent';
import { resultOf } from './rules';
import { type Opponent, saved } from './saved';
import { TicTacToeScene } from './scene';
import { boardOf, computerIsDue, nextGame, playerMayTake, type Series, withMove } from './series';

const SHORTEST_BEAT_MS = 550;
const BEAT_SPREAD_MS = 400;

/** Tic-Tac-Toe on screen: keeps the scene, the stored series and the computer's turn in step. */
export class Match {
  readonly scene: TicTacToeScene;
  readonly series = computed(
    (): Series => saved.value[saved.value.opponent] ?? nextGame(undefined, null),
  );
  readonly moving = signal(false);
  readonly tossing = signal(false);
  /** Whether the game on the board was ended just now, rather than found or stepped to so. */
  readonly justEnded = signal(false);
  private readonly chance = openStream(String(Math.random()), 'tic-tac-toe');
  private readonly cleanUps: (() => void)[];

  constructor(stage: Stage, opponent: Opponent) {
    this.scene = new TicTacToeScene(stage, ({ moving, tossing }) =>
      batch(() => {
        this.moving.value = moving;
        this.tossing.value = tossing;
      }),
    );
    this.scene.reducedMotion = reducedMotion.value;
    this.face(opponent);
    this.cleanUps = [
      effect(() => {
        const board = boardOf(this.series.value);
        this.scene.reducedMotion = reducedMotion.value;
        untracked(() => this.scene.show(board));
      }),
      // Any change to the series, and leaving, runs the clean-up, which calls off the computer's move.
      effect(() => {
        const { opponent } = saved.value;
        const series = this.series.value;
        if (opponent === 'human' || this.tossing.value || !computerIsDue(series)) return;
        const answer = (): void => this.place(chooseSquare(opponent, series.moves, this.chance));
        const timer = setTimeout(answer, SHORTEST_BEAT_MS + draw(this.chance, BEAT_SPREAD_MS));
        return () => clearTimeout(timer);
      }),
    ];
  }

  dispose(): void {
    for (const cleanUp of this.cleanUps) cleanUp();
  }

  /** Turns to an opponent, and to the game that was left with them. */
  face(opponent: Opponent): void {
    batch(() => {
      this.justEnded.value = false;
      this.scene.toss(null);
      saved.update((current) => ({ ...current, opponent }));
      if (!saved.value[opponent]) this.newGame();
    });
  }

  newGame(): void {
    const { opponent } = saved.value;
    const [player, computer] = draw(this.chance, 2) ? (['X', 'O'] as const) : (['O', 'X'] as const);
    batch(() => {
      if (opponent !== 'human') this.scene.toss(player);
      this.store(nextGame(saved.value[opponent], opponent === 'human' ? null : computer));
    });
  }

  /** A finished game on the board would count again, so it makes way for a new one. */
  resetTally(): void {
    if (resultOf(this.series.value.moves)) this.newGame();
    this.store({ ...this.series.value, earlier: [0, 0, 0] });
  }

  mayTake(square: number): boolean {
    return !this.tossing.value && playerMayTake(this.series.value, square);
  }

  take(square: number): void {
    if (this.mayTake(square)) this.place(square);
    else if (boardOf(this.series.value).includes(square)) playSound('refuse');
  }

  /** Shows the board after so many moves. */
  goTo(shown: number | null): void {
    const series = this.series.value;
    if (shown === null || shown < 0 || shown > series.moves.length) return;
    if (shown < series.shown) playSound('undo');
    this.store({ ...series, shown });
  }

  private place(square: number): void {
    const series = withMove(this.series.value, square);
    const result = resultOf(series.moves);
    this.store(series);
    this.justEnded.value = result !== null;
    if (result)
      playSound(
        result.winner === null ? 'hint' : result.winner === series.computer ? 'lose' : 'win',
      );
  }

  private store(series: Series): void {
    this.justEnded.value = false;
    saved.update((current) => ({ ...current, [current.opponent]: series }));
  }
}
