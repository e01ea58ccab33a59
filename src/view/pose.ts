/** How a solid stands. Lengths are in cells, with y running down as rows do; angles in radians. */
export interface Pose {
  x: number;
  y: number;
  /** Toward the viewer. */
  z: number;
  scale: number;
  /** Above 1 is wide and flat, below 1 is tall and thin. */
  squash: number;
  /** About the horizontal, the vertical and the viewing axis. */
  tilt: number;
  turn: number;
  roll: number;
  /** From 0 to 1, which is all white. */
  flash: number;
  opacity: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const poseAt = (x: number, y: number): Pose => ({
  x,
  y,
  z: 0,
  scale: 1,
  squash: 1,
  tilt: 0,
  turn: 0,
  roll: 0,
  flash: 0,
  opacity: 1,
});

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
