import type { BufferGeometry } from 'three';
import { clamp, TURN } from '../curves';
import { loft } from './sculpt';

// For things that are poured into a cell.

/** 1 on the edge of a square with round corners, 0 in its middle. */
const squareness = (x: number, y: number, power: number): number =>
  (Math.abs(x) ** power + Math.abs(y) ** power) ** (1 / power);

/** A surface over a rounded square; `height` gets the share of the way from its middle to its edge. */
export function mound(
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

export const shoulder = (out: number, from: number): number =>
  Math.sqrt(1 - clamp((out - from) / (1 - from)) ** 2);

/** Leaves a margin in which the ground under a blocker shows. */
export const BLOCKER_SIZE = 0.92;
