import type { Size } from '../game/grid';
import { clamp, hump } from './curves';
import type { Point } from './pose';

/** How the whole board stands before the camera, turned about its middle. Angles are in radians. */
export interface Swing {
  /** Its top leans away. */
  readonly tilt: number;
  /** Its right side leans away. */
  readonly turn: number;
  readonly zoom: number;
}

/** In seconds. */
export const ARRIVAL_TIME = 0.85;

/** From 1 to 0, a little too far and back. */
const settle = (progress: number): number => (1 - progress) ** 2 * (1 - 1.9 * progress);

/** A new board lies as on a counter, and rises to face the player. */
export const arrivalAt = ({ rows, cols }: Size, progress: number): Swing => ({
  tilt: 0.72 * settle(progress ** 2.2),
  // The ends of a wide board would swing off the canvas.
  turn: -0.34 * clamp(rows / cols) * settle(progress ** 1.6),
  zoom: 1 - 0.22 * (1 - progress ** 2.2) ** 2,
});

/** The board gives way under a combo, whose place runs from -1 to 1 each way, and rocks back. */
export function leanAt({ x, y }: Point, progress: number): Swing {
  const rock = Math.sin(progress * 1.8 * Math.PI) * (1 - progress);
  return {
    // Even one in the very middle tips it.
    tilt: (y > 0 ? -0.1 - 0.1 * y : 0.1 - 0.1 * y) * rock,
    turn: 0.2 * x * rock,
    zoom: 1 + 0.02 * hump(progress) ** 2,
  };
}

/** From 0 when it faces the player to about 1 as it arrives. */
export const slantOf = ({ tilt, turn }: Swing): number => Math.hypot(tilt, turn) / 0.8;
