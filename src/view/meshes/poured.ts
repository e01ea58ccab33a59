import type { BufferGeometry } from 'three';
import { clamp, TURN } from '../curves';
import type { Shape } from '../stage/solids';
import { BLOCKER_SIZE } from './brittle';
import { ball, loft, merge } from './sculpt';

// Fudge and syrup, which are both poured into a cell.

/** 1 on the edge of a square with round corners, 0 in its middle. */
const squareness = (x: number, y: number, power: number): number =>
  (Math.abs(x) ** power + Math.abs(y) ** power) ** (1 / power);

/** A surface over a rounded square; `height` gets the share of the way from its middle to its edge. */
function mound(
  reach: (angle: number) => number,
  stations: readonly number[],
  height: (out: number, x: number, y: number) => number,
  spokes: number,
): BufferGeometry {
  return loft(
    spokes,
    stations.length - 1,
    (spoke, ring) => {
      const angle = (TURN * spoke) / spokes;
      const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
      const radius = (Math.max(stations[ring], 0.001) * reach(angle)) / squareness(dx, dy, 7);
      return [dx * radius, dy * radius, height(stations[ring], dx * radius, dy * radius)];
    },
    true,
  );
}

const shoulder = (out: number, from: number): number =>
  Math.sqrt(1 - clamp((out - from) / (1 - from)) ** 2);

/** A soft block, with the ripples that a fork left in it. */
export const FUDGE_BLOCK: Shape = {
  finish: 'gloss',
  build(detail) {
    const count = 24 * detail;
    const stations = [
      ...Array.from({ length: count }, (_, ring) => (0.88 * ring) / count),
      0.88,
      0.94,
      0.98,
      1,
    ];
    const ripple = (x: number, y: number): number =>
      Math.sin((y + 0.07 * Math.sin(x * 9) + x * 0.3) * 24);
    return mound(
      () => 0.485 * BLOCKER_SIZE,
      stations,
      (out, x, y) => 0.2 * shoulder(out, 0.72) + 0.022 * ripple(x, y) * clamp((0.86 - out) * 6),
      80 * detail,
    );
  },
};

const puddle = (size: number, wobble: number): BufferGeometry =>
  mound(
    (angle) => size * (1 - wobble + wobble * Math.cos(angle * 8 + Math.sin(angle * 3))),
    [0, 0.78, 0.86, 0.93, 0.98, 1],
    (out) => 0.09 * shoulder(out, 0.78),
    64,
  ).translate(0, 0, -0.12);

const bubbles = (): BufferGeometry[] => [
  ball(-0.33, -0.33, -0.05, 0.05, 0.5),
  ball(0.34, 0.31, -0.05, 0.045, 0.5),
  ball(0.25, 0.37, -0.05, 0.025, 0.5),
];

/** By the layers left, from 1. The second is poured on top of the first. */
export const SYRUP_PUDDLES: readonly Shape[] = [
  { finish: 'gloss', ground: true, build: () => merge([puddle(0.505, 0.025), ...bubbles()]) },
  {
    finish: 'gloss',
    ground: true,
    build: () => merge([puddle(0.5, 0.004), puddle(0.45, 0.04), ...bubbles()]),
  },
];
