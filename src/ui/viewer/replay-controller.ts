import { batch, signal } from '@preact/signals';
import type { Action } from '../../game/actions';
import { boardStateOf } from '../../game/board-state';
import type { BoardDisplay } from '../../page/board/board-display';
import { playing, toTheEnd } from '../../replay/playing';
import { type GameRecord, gameAt } from '../../replay/record';
import { Replay } from '../../replay/replay';
import type { MoveNode } from '../../replay/tree';
import type { BoardAnimation } from '../../view/motion/animation';
import type { Stage } from '../../view/stage/stage';
import { Comparison } from './comparison';
import { FASTEST_WITH_SOUND, Films, LONGEST_FRAME, playCues } from './films';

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
  /** While there is one, it has the board, and the replay waits before its move. */
  readonly comparison = signal<Comparison<BoardAnimation> | null>(null);
  private readonly films: Films;
  private stage = '';

  constructor(
    readonly record: GameRecord,
    stage: Stage,
    /** Its status then says whether it met its goal, and not whether it beat the rival. */
    readonly answersChallenge: boolean,
  ) {
    this.films = new Films(record, stage);
    this.display = this.films.display;
    this.replay = new Replay(record, (node) => this.films.animationOf(node));
    this.display.scene.driver = {
      busy: () => this.replay.moving || this.comparison.peek() !== null,
      advance: (elapsed) => this.advance(Math.min(elapsed, LONGEST_FRAME)),
    };
  }

  dispose(): void {
    this.display.dispose();
  }

  /** Changes the replay, and shows the result. */
  act(change: (replay: Replay) => void): void {
    this.comparison.value = null;
    change(this.replay);
    this.stage = '';
    this.show();
  }

  /** Plays a better move, if there is one, takes it back, and plays the move that was made. */
  compare(node: MoveNode, better: Action | null): void {
    const { parent, action } = node;
    if (!parent || !action) return;
    this.act((replay) => replay.poise(node));
    this.comparison.value = new Comparison([
      ...(better ? [{ move: better, isBetter: true, film: this.filmOf(parent, better) }] : []),
      { move: action, isBetter: false, film: this.films.animationOf(node) },
    ]);
    this.display.scene.wake();
  }

  /** Of a move that is not in the game. */
  private filmOf(base: MoveNode, move: Action): BoardAnimation {
    const game = gameAt(this.record, base);
    const before = boardStateOf(game.world);
    const { events, isCut } = toTheEnd(playing(game, move));
    const cut = isCut && { end: boardStateOf(game.world) };
    return this.display.scene.animationOf({ before, events, ...cut });
  }

  private advanceComparison(comparison: Comparison<BoardAnimation>, elapsed: number): void {
    const [was, from] = [comparison.scene.peek(), comparison.time];
    const goesOn = comparison.advance(elapsed * this.replay.speed);
    const scene = comparison.scene.peek();
    const { film } = was.take;
    if (was.doing === 'play')
      this.sound(film, from, goesOn && scene === was ? comparison.time : film.duration);
    if (!goesOn) {
      this.act((replay) => replay.seek(replay.current.ply));
      return;
    }
    this.display.scene.hold(scene.take.film, comparison.time);
    if (scene !== was) this.display.grid.value = this.display.scene.gridShown();
  }

  private sound(animation: BoardAnimation, from: number, to: number): void {
    if (this.replay.speed <= FASTEST_WITH_SOUND) playCues(animation, from, to);
  }

  private advance(elapsed: number): void {
    const { replay } = this;
    const comparison = this.comparison.peek();
    if (comparison) {
      this.advanceComparison(comparison, elapsed);
      return;
    }
    const { next, position } = replay;
    replay.advance(elapsed);
    if (next && replay.speed <= FASTEST_WITH_SOUND) {
      const animation = this.films.animationOf(next);
      const [from, to] = [position, replay.position].map(
        (at) => (at - Math.floor(position)) * animation.duration,
      );
      this.sound(animation, from, to);
    }
    this.show();
  }

  private show(): void {
    const { node, next, position, moving } = this.replay;
    const { scene } = this.display;
    const progress = position % 1;
    batch(() => {
      const animation =
        next && progress > 0 ? this.films.animationOf(next) : this.films.stillOf(node);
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
}
