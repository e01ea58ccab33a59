import type { BufferGeometry } from 'three';
import { mix } from '../curves';
import { merge, sculpt, tube } from './sculpt';

// Plain forms, for looks to build with. The sizes are half the width, height and depth.

/** From an egg at a `squareness` of 2 to nearly a box at 10. */
export const rounded = (
  [width, height, depth]: readonly [number, number, number],
  squareness: number,
  detail: number,
): BufferGeometry =>
  sculpt(
    (x, y, z) =>
      (Math.abs(x / width) ** squareness + Math.abs(y / height) ** squareness) ** (2 / squareness) +
      (z / depth) ** 2 -
      1,
    Math.round(10 * detail) * 4,
    Math.round(6 * detail),
  );

/** An arrowhead that points to the right. */
export const chevron = (size: number, radius: number): BufferGeometry =>
  merge([
    ...[-1, 1].map((side) =>
      tube((t) => [mix(-size / 2, size / 2, t), side * size * (1 - t), 0], radius, 1, 10),
    ),
    ...[-1, 0, 1].map((side) =>
      rounded([radius, radius, radius], 2, 0.5).translate(
        side ? -size / 2 : size / 2,
        side * size,
        0,
      ),
    ),
  ]);
