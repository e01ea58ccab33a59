import { playSound } from '../audio/sounds';
import { clamp, easeOut, hump, mix, TURN } from '../view/curves';
import { twinkle } from '../view/motion/effects/sparks';
import { paintShadow } from '../view/paint-piece';
import { FLAVOURS, flavour, SUN } from '../view/palette';
import { distance, type Point, type Pose, poseAt } from '../view/pose';
import type { Painter } from '../view/stage/painter';
import type { Framing } from '../view/stage/renderer';
import { type Scene, type Stage, seconds } from '../view/stage/stage';
import { type Act, DROP_TIME, dropIn, fadeIn, TOSS_TIME, toss } from './acts';
import { type Mark, type Moves, markOfTurn, resultOf } from './rules';
import { COIN, CROSS, RING, ROPE } from './shapes';

/** How far the canvas reaches past the board on each side, in squares. */
export const SPILL = 0.2;

const LOOKS = {
  X: { shape: CROSS, flavour: FLAVOURS[1] },
  O: { shape: RING, flavour: FLAVOURS[5] },
};
const LIQUORICE = flavour(0x40304a, 0x0d0814);
const GOLD = flavour(0xffdc5c, 0xc98a00);
const CHEER_TIME = 1;

/** Two upright, then two across, which lie on top. */
const BARS: Pose[] = [0.5, 1.5].flatMap((at) => [
  { ...poseAt(at, 1), roll: TURN / 4 },
  { ...poseAt(1, at), z: 0.09 },
]);

const pointOf = (square: number): Point => ({ x: square % 3, y: Math.floor(square / 3) });

/** The Tic-Tac-Toe board on the stage. Told the moves, it animates its way to them. */
export class TicTacToeScene implements Scene {
  reducedMotion = false;
  /** The mark that a click would place, shown faintly. */
  private preview: { square: number; mark: Mark } | null = null;
  private marks: { square: number; mark: Mark; act: Act }[] = [];
  private coin: Act | null = null;
  private lines: readonly (readonly number[])[] = [];
  /** How long the winning line has been celebrated. */
  private cheer = 0;
  private lastPaint = seconds();

  constructor(
    private readonly stage: Stage,
    private readonly onProgress: (state: { moving: boolean; tossing: boolean }) => void,
  ) {}

  private get moving(): boolean {
    const cheering = this.lines.length > 0 && this.cheer < CHEER_TIME;
    return cheering || this.coin !== null || this.marks.some(({ act }) => !act.done);
  }

  show(moves: Moves): void {
    this.change(() => {
      for (const placed of this.marks) placed.act.direction = -1;
      moves.forEach((square, turn) => {
        const mark = markOfTurn(turn);
        const { x, y } = pointOf(square);
        const placed = this.marks.find((other) => other.square === square && other.mark === mark);
        if (placed) placed.act.direction = 1;
        else this.marks.push({ square, mark, act: (this.reducedMotion ? fadeIn : dropIn)(x, y) });
      });
      const lines = resultOf(moves)?.lines ?? [];
      if (String(lines) !== String(this.lines))
        this.cheer = this.reducedMotion ? CHEER_TIME : -DROP_TIME;
      this.lines = lines;
    });
  }

  /** The coin lands showing `mark`; null takes it away. */
  toss(mark: Mark | null): void {
    this.change(() => {
      this.coin = mark && toss(mark === 'O', this.reducedMotion);
    });
    if (mark) playSound('shuffle');
  }

  hover(square: number | null, mark: Mark): void {
    if (square === (this.preview?.square ?? null) && mark === (this.preview?.mark ?? mark)) return;
    this.change(() => {
      this.preview = square === null ? null : { square, mark };
    });
  }

  framing(): Framing {
    return { x: 1, y: 1, height: 3 + 2 * SPILL };
  }

  paint(painter: Painter, now: number): boolean {
    this.advance(now - this.lastPaint);
    this.lastPaint = now;

    for (const bar of BARS) {
      painter.solids(ROPE).add(bar, LIQUORICE);
      const shadow = { x: bar.x + 0.02, y: bar.y + 0.05, length: 3, size: 0.22, angle: bar.roll };
      painter.under.add({ figure: 'shadow', ...shadow, colour: LIQUORICE.shade, opacity: 0.22 });
    }
    for (const line of this.lines) this.paintWin(painter, line);
    for (const { square, mark, act } of this.marks) {
      const pose = this.cheering(square, act.pose);
      paintShadow(painter, { ...pose, scale: pose.scale * 0.85 }, mark === 'X' ? 0.2 : 0.07);
      paintMark(painter, mark, pose);
    }
    if (this.preview) {
      const { x, y } = pointOf(this.preview.square);
      paintMark(painter, this.preview.mark, { ...poseAt(x, y), scale: 0.85, flash: 0.72 });
    }
    if (this.coin) paintCoin(painter, this.coin.pose);
    return this.moving;
  }

  private change(apply: () => void): void {
    if (!this.moving) this.lastPaint = seconds();
    apply();
    this.onProgress({ moving: this.moving, tossing: this.coin !== null });
    this.stage.invalidate();
  }

  private advance(elapsed: number): void {
    const passes = (act: Act, time: number): boolean => {
      const before = act.time;
      act.advance(elapsed);
      return before < Math.min(time, act.duration) && act.time >= Math.min(time, act.duration);
    };
    for (const { act, mark } of this.marks)
      if (passes(act, DROP_TIME)) playSound('pop', mark === 'X' ? 0 : 2);
    if (this.coin && passes(this.coin, TOSS_TIME)) playSound('star');
    this.marks = this.marks.filter(({ act }) => act.direction > 0 || !act.done);
    if (this.coin?.done) this.coin = null;
    this.cheer = Math.min(CHEER_TIME, this.cheer + elapsed);
    this.onProgress({ moving: this.moving, tossing: this.coin !== null });
  }

  /** The winning marks spin one after another and stay larger; the rest pale. */
  private cheering(square: number, resting: Pose): Pose {
    if (this.lines.length === 0) return resting;
    const place = Math.max(...this.lines.map((line) => line.indexOf(square)));
    const progress = clamp((this.cheer - Math.max(0, place) * 0.15) / 0.7);
    if (place < 0)
      return { ...resting, flash: 0.45 * progress, scale: resting.scale * mix(1, 0.88, progress) };
    const scale = resting.scale * (1 + 0.1 * progress + 0.25 * hump(progress));
    return {
      ...resting,
      scale,
      z: resting.z + 0.5 * hump(progress),
      turn: TURN * easeOut(progress),
    };
  }

  private paintWin(painter: Painter, line: readonly number[]): void {
    const [from, to] = [pointOf(line[0]), pointOf(line[2])];
    const along = (share: number): Point => ({
      x: mix(from.x, to.x, share),
      y: mix(from.y, to.y, share),
    });
    const reach = easeOut(this.cheer / 0.5);
    if (reach === 0) return;
    // A golden rope is laid over the three.
    const middle = along(0.5);
    const roll = Math.atan2(to.y - from.y, to.x - from.x);
    const scale = (reach * (distance(from, to) + 0.75)) / 2.88;
    painter.solids(ROPE).add({ ...poseAt(middle.x, middle.y), z: 0.25, roll, scale }, GOLD);
    line.forEach((square, place) => {
      const at = pointOf(square);
      const progress = clamp((this.cheer - place * 0.15) / 0.7);
      painter.under.add({
        figure: 'rays',
        ...at,
        size: 1.3 * easeOut(progress),
        colour: SUN,
        opacity: 0.9,
      });
      twinkle(at, square, 0).paint?.(painter, progress);
    });
  }
}

function paintMark(painter: Painter, mark: Mark, pose: Pose): void {
  if (pose.opacity > 0) painter.solids(LOOKS[mark].shape).add(pose, LOOKS[mark].flavour);
}

/** A gold coin with a cross on its face and a ring on its back. */
function paintCoin(painter: Painter, pose: Pose): void {
  paintShadow(painter, { ...pose, scale: pose.scale * 1.25 }, 0.3);
  painter.solids(COIN).add(pose, GOLD);
  const side = Math.cos(pose.tilt) > 0 ? 1 : -1;
  const lift = 0.09 * pose.scale * side;
  const face = { y: pose.y + lift * Math.sin(pose.tilt), z: pose.z + lift * Math.cos(pose.tilt) };
  paintMark(painter, side > 0 ? 'X' : 'O', { ...pose, ...face, scale: pose.scale * 0.85 });
}
