import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { playSound } from '../audio/sounds';
import { draw, openStream } from '../game/random';
import { reducedMotion } from '../page/environment';
import { showNews } from '../page/widgets/toasts';
import { lastOpponent } from '../storage/settings';
import type { Stage } from '../view/stage/stage';
import {
  type Bout,
  boardOf,
  computerIsDue,
  newBout,
  playerMayTake,
  type Tally,
  withMove,
} from './bout';
import { t } from './messages/tictactoe';
import { chooseSquare } from './opponent';
import { type Opponent, resetTally, rivalries, storeBout, tallyOf } from './rivalry';
import { resultOf } from './rules';
import { TicTacToeScene } from './scene';

const SHORTEST_BEAT_MS = 550;
const BEAT_SPREAD_MS = 400;

/** Tic-Tac-Toe on screen: keeps the scene, the stored game and the computer's turn in step. */
export class Match {
  readonly scene: TicTacToeScene;
  /** This tab's own, so that another tab can face another. */
  readonly opponent = signal<Opponent>('human');
  private readonly rivalry = computed(() => rivalries.get(this.opponent.value));
  readonly bout = computed((): Bout => this.rivalry.value ?? newBout(null));
  readonly tally = computed(
    (): Tally => (this.rivalry.value ? tallyOf(this.rivalry.value) : [0, 0, 0]),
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
        const board = boardOf(this.bout.value);
        this.scene.reducedMotion = reducedMotion.value;
        untracked(() => this.scene.show(board));
      }),
      // Any change to the game, and leaving, runs the clean-up, which calls off the computer's move.
      effect(() => {
        const opponent = this.opponent.value;
        const bout = this.bout.value;
        if (opponent === 'human' || this.tossing.value || !computerIsDue(bout)) return;
        const answer = (): void => this.place(chooseSquare(opponent, bout.moves, this.chance));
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
      this.opponent.value = opponent;
      lastOpponent.update(() => ({ opponent }));
      if (!this.rivalry.value) this.newGame();
    });
  }

  newGame(): void {
    const opponent = this.opponent.value;
    const [player, computer] = draw(this.chance, 2) ? (['X', 'O'] as const) : (['O', 'X'] as const);
    batch(() => {
      if (opponent !== 'human') this.scene.toss(player);
      this.store(newBout(opponent === 'human' ? null : computer));
    });
  }

  /** Begins a new game where a finished one is being looked at. That one keeps its point. */
  playFromHere(): void {
    const bout = this.bout.value;
    if (!resultOf(boardOf(bout))) this.store({ ...bout, moves: boardOf(bout) });
  }

  resetTally(): void {
    const run = resetTally(this.opponent.value);
    showNews(t.wasReset, { label: t.bringBack, run });
  }

  mayTake(square: number): boolean {
    return !this.tossing.value && playerMayTake(this.bout.value, square);
  }

  take(square: number): void {
    if (this.mayTake(square)) this.place(square);
    else if (boardOf(this.bout.value).includes(square)) playSound('refuse');
  }

  /** Shows the board after so many moves. */
  goTo(shown: number | null): void {
    const bout = this.bout.value;
    if (shown === null || shown < 0 || shown > bout.moves.length) return;
    if (shown < bout.shown) playSound('undo');
    this.store({ ...bout, shown });
  }

  private place(square: number): void {
    const bout = withMove(this.bout.value, square);
    const result = resultOf(bout.moves);
    this.store(bout, result !== null);
    this.justEnded.value = result !== null;
    if (result)
      playSound(result.winner === null ? 'hint' : result.winner === bout.computer ? 'lose' : 'win');
  }

  private store(bout: Bout, ends = false): void {
    this.justEnded.value = false;
    storeBout(this.opponent.peek(), bout, ends);
  }
}
