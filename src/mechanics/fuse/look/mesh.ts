import type { BufferGeometry } from 'three';
import { mix, TURN } from '../../../view/curves';
import { type DistanceField, merge, sculpt, tube, type Vector } from '../../../view/meshes/sculpt';
import type { Shape } from '../../../view/stage/solids';

// The firecracker leans on the left of its taffy, and leaves the rest in view. Here y runs up.

const LEAN = -0.2;
const [X, Y, Z] = [-0.33, -0.17, 0.3];
const [RADIUS, HALF_LENGTH] = [0.098, 0.235];

const lean = (geometry: BufferGeometry): BufferGeometry =>
  geometry.rotateZ(LEAN).translate(X, Y, Z);

/** An upright cylinder with rounded edges. */
const drum =
  (radius: number, halfLength: number): DistanceField =>
  (x, y, z) => {
    const [out, along] = [Math.hypot(x, z) - radius + 0.025, Math.abs(y) - halfLength + 0.025];
    return (
      Math.hypot(Math.max(out, 0), Math.max(along, 0)) + Math.min(0, Math.max(out, along)) - 0.025
    );
  };

/** The bare stick in the middle of a cell, as it flies off. */
export const LOOSE_STICK: Shape = {
  finish: 'gloss',
  build: (detail) => sculpt(drum(RADIUS, HALF_LENGTH), 40 * detail, 8 * detail),
};

export const STICK: Shape = { finish: 'gloss', build: (detail) => lean(LOOSE_STICK.build(detail)) };

/** A point of the wick, from 0 at the stick to 1 at the end of a long one. */
const wickAt = (along: number): Vector => [
  0.06 * along * along - 0.05 * Math.sin(along * TURN * 0.5),
  HALF_LENGTH - 0.02 + 0.32 * Math.sin(along * 1.5),
  0,
];

export interface Trimmings {
  /** Two paper bands, and the wick. */
  readonly shape: Shape;
  /** Where the wick ends, with y running down. */
  readonly tip: { readonly x: number; readonly y: number };
}

function trimmings(wick: number): Trimmings {
  const [x, y] = wickAt(wick);
  const [cos, sin] = [Math.cos(LEAN), Math.sin(LEAN)];
  const build = (detail: number): BufferGeometry =>
    lean(
      merge([
        ...[-0.13, 0.13].map((at) =>
          sculpt(drum(RADIUS + 0.012, 0.04), 32 * detail, 6 * detail).translate(0, at, 0),
        ),
        tube((along) => wickAt(mix(0, wick, along)), 0.026, 12 * detail, 6),
      ]),
    );
  return {
    shape: { finish: 'matt', build },
    tip: { x: X + x * cos - y * sin, y: -(Y + x * sin + y * cos) },
  };
}

export const LONG_WICK = trimmings(1);
export const SHORT_WICK = trimmings(0.36);

/** The plate that the counter is written on. */
export const plate = (halfWidth: number, radius: number, z: number): Shape => ({
  finish: 'matt',
  build: () =>
    sculpt(
      (x, y, depth) =>
        Math.hypot(Math.max(0, Math.abs(x) - halfWidth + radius), y, depth * 5) - radius,
      48,
      4,
    ).translate(0, 0, z),
});
