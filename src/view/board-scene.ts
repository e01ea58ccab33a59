import { type BoardState, gridOf, gridOfState, type Transition } from '../game/board-state';
import { Ground, Loose } from '../game/components';
import type { BoardShape } from '../game/grid';
import { type Cell, cellAt, colOf, type Grid, HOLE, isInside, rowOf, shapeOf } from '../game/grid';
import { pieceHas } from '../game/notation';
import { CaptionLayer } from './captions';
import { clamp } from './curves';
import { placeProps } from './fixtures';
import { FlightLayer } from './flights';
import { isHole, presenceAt } from './holes';
import type { ElementLook, Fixture } from './look';
import { animate, animateDeal } from './motion/animate';
import {
  type Actor,
  type BoardAnimation,
  type Cue,
  progressOf,
  type Readout,
} from './motion/animation';
import { AnimationPlayer } from './motion/player';
import { paintPiece, TAFFY_SHEET } from './paint-piece';
import type { Painter } from './stage/painter';
import { cameraDistance, type Framing } from './stage/renderer';
import type { Sheet } from './stage/sheet';
import { type Scene, type Stage, seconds } from './stage/stage';
import { ARRIVAL_TIME, arrivalAt, type Swing } from './swing';
import { Touch } from './touch';

/** How far the canvas reaches past the board on each side, in cells, so that sparks can spill. */
export const SPILL = 0.4;
/** What a board needs on top of that, if something stands on its upper rim. */
export const HEADROOM = 0.36;

export interface BoardFrame extends Readout {
  readonly busy: boolean;
  /** A won level's bonus is on show. */
  readonly inBonus: boolean;
  /** The sounds that fell due since the last frame. */
  readonly cues: readonly Cue[];
}

/** Something that moves the picture itself, frame by frame, by calling `hold`. */
export interface Driver {
  busy(): boolean;
  advance(elapsed: number): void;
}

/** The match-three board on the stage: an animation, with the player's touch laid over it. */
export class BoardScene implements Scene {
  readonly crowded = true;
  readonly touch = new Touch(seconds);
  readonly captions = new CaptionLayer();
  readonly flights: FlightLayer;
  readonly sheets: readonly Sheet[];
  driver: Driver | null = null;
  /** Paints the pieces in its own way, instead of flat on the tray. */
  viewpoint: ((painter: Painter, actors: readonly Actor[]) => void) | null = null;
  /** Turns the tray, which the page draws, for a camera so many cells away. Without it, nothing swings. */
  swingTray: ((swing: Swing | null, distance: number) => void) | null = null;
  /** How far the board has swung into place, from 0 to 1. */
  private arrival = 1;
  private waits = false;
  private readonly player: AnimationPlayer;
  readonly shape: BoardShape;
  /** In cells. */
  readonly headroom: number;
  readonly spill: number;
  private readonly props;
  private readonly hasHoles: boolean;
  /** Null until the first frame or a deal. */
  private lastPaint: number | null = null;
  private resting = true;

  constructor(
    private readonly stage: Pick<Stage, 'invalidate'>,
    first: BoardState,
    looks: readonly ElementLook[],
    readonly fixtures: readonly Fixture[],
    private readonly onFrame: (frame: BoardFrame) => void,
  ) {
    this.shape = shapeOf(gridOfState(first));
    this.hasHoles = this.shape.holes.includes(1);
    this.props = placeProps(fixtures);
    this.headroom = this.props.some(({ y }) => y < -0.6) ? HEADROOM : 0;
    this.spill = SPILL + this.headroom * 0.75;
    const sheets = [
      ...looks.flatMap((look) => look.sheets),
      ...this.props.map(({ model }) => model.sheet),
    ];
    this.sheets = [TAFFY_SHEET, ...new Set(sheets)];
    this.flights = new FlightLayer(first.cols);
    this.player = new AnimationPlayer(this.animationOf({ before: first, events: [] }));
  }

  get busy(): boolean {
    return this.player.busy || Boolean(this.driver?.busy());
  }

  configure(speed: number, reducedMotion: boolean): void {
    this.player.speed = speed;
    this.touch.reducedMotion = reducedMotion;
  }

  animationOf(transition: Transition): BoardAnimation {
    return animate(transition, this.touch.reducedMotion);
  }

  /** Lets a new board rain in. Its time runs from now, so a slow first frame is not followed by a second wait. */
  deal(boardState: BoardState): void {
    if (this.touch.reducedMotion) return;
    this.player.enqueue(boardState, () => animateDeal(boardState), false);
    this.arrival = 0;
    this.lastPaint ??= seconds();
    this.wake();
  }

  /** While this is on, a new board stays lying back. */
  keepWaiting(waits: boolean): void {
    this.waits = waits;
    if (this.arrival < 1) this.wake();
  }

  /** Puts the board in its place at once, unless it is kept waiting. */
  arrive(): void {
    if (this.waits || this.arrival === 1) return;
    this.arrival = 1;
    this.wake();
  }

  /** Shows a transition after whatever is showing now. `subject` identifies it for a later rewind. */
  play(subject: object, transition: Transition, direction: 'forwards' | 'backwards'): void {
    this.player.enqueue(subject, () => this.animationOf(transition), direction === 'backwards');
    this.wake();
  }

  /** Shows one moment of an animation, at once. */
  hold(animation: BoardAnimation, time: number): void {
    this.player.hold(animation, time);
    this.wake();
  }

  hurry(): void {
    this.player.hurry();
  }

  /** Jumps to the end of everything that is waiting to be shown. */
  skip(): void {
    this.player.advance(Number.MAX_SAFE_INTEGER);
    this.wake();
  }

  /** Asks for a frame; needed after any change to `touch`. */
  wake(): void {
    this.report([]);
    if (this.resting && this.lastPaint !== null) this.lastPaint = seconds();
    this.resting = false;
    this.stage.invalidate();
  }

  /** The serial number of what the player sees on each cell at this moment; null if it is fixed. */
  taffiesShown(): Map<Cell, number | null> {
    const shown = new Map<Cell, number | null>();
    for (const [cell, hole] of this.shape.holes.entries()) if (hole) shown.set(cell, null);
    for (const [cell, { serial, piece }] of this.actorsByCell()) {
      if (!pieceHas(piece, Ground)) shown.set(cell, pieceHas(piece, Loose) ? serial : null);
    }
    return shown;
  }

  gridShown(): Grid {
    const { shape } = this;
    const shown = this.actorsByCell().map(([cell, { piece }]) => ({
      row: rowOf(shape, cell),
      col: colOf(shape, cell),
      piece,
    }));
    const grid = gridOf(shape, shown);
    return {
      ...grid,
      pieces: grid.pieces.map((piece, cell) => (shape.holes[cell] ? HOLE : piece)),
    };
  }

  private actorsByCell(): [Cell, Actor][] {
    return this.player.animation.visible.flatMap((actor): [Cell, Actor][] => {
      const [row, col] = [Math.round(actor.pose.y), Math.round(actor.pose.x)];
      const isCell = isInside(this.shape, row, col) && !isHole(this.shape, row, col);
      return isCell ? [[cellAt(this.shape, row, col), actor]] : [];
    });
  }

  framing(): Framing {
    const { rows, cols } = this.shape;
    return { x: (cols - 1) / 2, y: (rows - 1) / 2, height: rows + 2 * this.spill };
  }

  paint(painter: Painter, now: number): boolean {
    // Real time, however long the frame took: after a hidden tab, the animation is simply over.
    const elapsed = now - (this.lastPaint ?? now);
    this.lastPaint = now;
    if (this.driver?.busy()) this.driver.advance(elapsed);
    this.report(this.player.advance(elapsed));
    const touched = this.touch.update(now, elapsed);

    const { animation } = this.player;
    if (this.viewpoint) {
      this.arrival = 1;
      this.swingBy(painter, null);
      this.viewpoint(painter, animation.visible);
      this.resting = !this.busy;
      return this.busy;
    }
    const effects = animation.effects.flatMap((effect) => {
      const progress = progressOf(effect, animation.time);
      return progress === null ? [] : { effect, progress };
    });
    if (!this.swingTray || this.touch.reducedMotion) this.arrival = 1;
    if (!this.waits)
      this.arrival = clamp(this.arrival + (elapsed * this.player.speed) / ARRIVAL_TIME);
    const [lean = null] = effects.flatMap(({ effect, progress }) => effect.swing?.(progress) ?? []);
    this.swingBy(painter, this.arrival < 1 ? arrivalAt(this.shape, this.arrival) : lean);
    painter.hideAbove(-0.62);
    for (const { model, pose } of this.props) painter.cards(model.sheet).add(model, pose);
    this.touch.paint(painter, now);
    for (const { serial, piece, pose: planned } of animation.visible) {
      if (planned.y < -1.05) continue;
      const pose = { ...planned };
      if (pieceHas(piece, Loose)) {
        if (this.hasHoles) pose.scale *= presenceAt(this.shape, planned);
        for (const { effect, progress } of effects) effect.bend?.(pose, progress, serial);
        this.touch.bend(pose, serial, now);
      }
      if (pose.scale > 0) paintPiece(painter, piece, pose);
    }
    for (const { effect, progress } of effects) effect.paint?.(painter, progress);
    this.flights.update(animation);
    this.captions.update(animation, this.touch.reducedMotion);

    this.resting = !this.busy && !touched && (this.waits || this.arrival === 1);
    return !this.resting;
  }

  private swingBy(painter: Painter, swing: Swing | null): void {
    if (!this.swingTray) return;
    const framing = this.framing();
    const aspect = (this.shape.cols + 2 * this.spill) / framing.height;
    painter.swingBy(swing);
    this.swingTray(swing, cameraDistance(framing, aspect, swing));
  }

  private report(cues: readonly Cue[]): void {
    const { readout, inBonus } = this.player.animation;
    this.onFrame({
      score: Math.round(readout.score),
      moves: Math.round(readout.moves),
      wanted: readout.wanted,
      busy: this.busy,
      inBonus,
      cues,
    });
  }
}
