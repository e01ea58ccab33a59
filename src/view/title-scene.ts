import { clamp, easeOut, hump, scatter, TURN } from './curves';
import { paintTaffy } from './paint-piece';
import { CREAM } from './palette';
import { distance, type Point, poseAt } from './pose';
import type { Painter } from './stage/painter';
import type { Framing } from './stage/renderer';
import { type Scene, type Stage, seconds } from './stage/stage';

const HEIGHT = 4;
/** How long the taffies go on swaying after the last input. */
const LIVELY_TIME = 4.5;
const HOP_TIME = 0.7;

/** Either side of the logo: across as a share of the room there, down in cells, and size. */
const TAFFIES = (
  [
    ['R', -0.12, -0.75, 1.35],
    ['G-', -0.2, 0.95, 1.1],
    ['Y', -0.58, 0.05, 1.25],
    ['P+', -0.92, -0.95, 0.95],
    ['B', -0.98, 1.05, 0.8],
    ['*', 0.14, -0.85, 1.3],
    ['O', 0.2, 0.9, 1.35],
    ['B|', 0.6, -0.05, 1.1],
    ['P', 0.93, 1, 0.95],
    ['G', 0.98, -1.1, 0.75],
  ] as const
).map(([piece, across, y, scale]) => ({ piece, across, y, scale }));

/** The taffies that float round the logo. They watch the pointer, hop when touched, and settle. */
export class TitleScene implements Scene {
  private readonly born = seconds();
  private stirredAt = this.born;
  private lastPaint = this.born;
  private readonly hops = TAFFIES.map(() => Number.NEGATIVE_INFINITY);
  private halfWidth = HEIGHT;
  private pointer: Point = { x: 0, y: 0 };
  private gaze: Point = { x: 0, y: 0 };
  /** Runs slower as they settle, so they stop wherever they are without a jerk. */
  private swayTime = 0;

  constructor(
    private readonly stage: Stage,
    private readonly still: boolean,
  ) {}

  /** `across` and `down` go from 0 to 1 over the canvas. */
  point(across: number, down: number): void {
    if (this.still) return;
    const now = seconds();
    this.pointer = { x: (across * 2 - 1) * this.halfWidth, y: (down - 0.5) * HEIGHT };
    this.stirredAt = now;
    TAFFIES.forEach((_, index) => {
      const touched = distance(this.placeOf(index), this.pointer) < 0.6;
      if (touched && now - this.hops[index] > HOP_TIME) this.hops[index] = now;
    });
    this.stage.invalidate();
  }

  framing(aspect: number): Framing {
    this.halfWidth = (aspect * HEIGHT) / 2;
    return { x: 0, y: 0, height: HEIGHT };
  }

  paint(painter: Painter, now: number): boolean {
    const elapsed = Math.min(now - this.lastPaint, 0.1);
    const liveliness = this.still ? 0 : clamp((this.stirredAt + LIVELY_TIME - now) / 1.5);
    const follow = 1 - Math.exp(-elapsed * 6);
    this.lastPaint = now;
    this.swayTime += elapsed * liveliness;
    this.gaze = {
      x: this.gaze.x + (this.pointer.x - this.gaze.x) * follow,
      y: this.gaze.y + (this.pointer.y - this.gaze.y) * follow,
    };

    TAFFIES.forEach(({ piece, scale }, index) => {
      const { x, y, size } = this.placeOf(index);
      const arrival = this.still ? 1 : clamp((now - this.born - index * 0.05) / 0.7);
      const hop = clamp((now - this.hops[index]) / HOP_TIME);
      const sway = this.swayTime * 1.7 + index * 2.1;
      const pose = poseAt(x * easeOut(arrival), y + 0.1 * Math.sin(sway) - 0.25 * hump(hop));
      pose.scale = size * scale * (easeOut(arrival) + 0.2 * hump(arrival));
      pose.roll = (scatter(7, index) - 0.5) * 0.7 + 0.12 * Math.sin(sway * 0.7);
      pose.turn = 0.3 * Math.sin(sway * 0.8) + clamp((this.gaze.x - x) * 0.07, -0.4, 0.4);
      pose.turn += TURN * (easeOut(arrival) + easeOut(hop));
      pose.tilt = clamp((this.gaze.y - y) * 0.1, -0.4, 0.4);
      paintTaffy(painter, piece, pose, 0.16);
      const glint = { x: pose.x + 0.5 * pose.scale, y: pose.y - 0.45 * pose.scale };
      const twinkle = 0.45 * pose.scale * Math.max(0, Math.sin(sway * 1.3));
      painter.over.add({ figure: 'sparkle', ...glint, size: twinkle, colour: CREAM, opacity: 1 });
    });
    return liveliness > 0;
  }

  /** Beside the logo where there is room; on a narrow screen, in a ring around it. */
  private placeOf(index: number): Point & { size: number } {
    const { across, y } = TAFFIES[index];
    const room = this.halfWidth - 3.3;
    if (room > 1.6)
      return { x: Math.sign(across) * 2.6 + across * Math.min(room, 3.4), y, size: 1 };
    const angle = TURN * ((index + 0.5) / TAFFIES.length + 0.25);
    const reach = Math.min(this.halfWidth - 0.45, 2.9);
    return { x: reach * Math.cos(angle), y: 1.58 * Math.sin(angle), size: 0.62 };
  }
}
