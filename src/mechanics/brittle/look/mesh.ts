import type { BufferGeometry } from 'three';
import { mix } from '../../../view/curves';
import { BLOCKER_SIZE } from '../../../view/meshes/poured';
import {
  type DistanceField,
  loft,
  melt,
  merge,
  sculpt,
  type Vector,
} from '../../../view/meshes/sculpt';
import type { Shape } from '../../../view/stage/solids';

type Corner = readonly [x: number, y: number];

/** A flat piece with bevelled edges and a sharp facet on every side. */
function shard(corners: readonly Corner[], lean: number): BufferGeometry {
  const middle = [0, 1].map(
    (axis) => corners.reduce((sum, at) => sum + at[axis], 0) / corners.length,
  );
  const rings = [
    [1, 0.16],
    [0.17, 0.15],
    [0.03, 0.07],
    [0, -0.1],
  ];
  const geometry = loft(
    corners.length,
    rings.length - 1,
    (index, ring) => {
      const [inset, z] = rings[ring];
      const [x, y] = corners[index].map((along, axis) => mix(along, middle[axis], inset));
      return [x, y, z + lean * (x - middle[0] - y + middle[1])];
    },
    true,
  )
    .scale(BLOCKER_SIZE, BLOCKER_SIZE, 1)
    .toNonIndexed();
  geometry.computeVertexNormals();
  return geometry;
}

/** By the hits left, from 1: in pieces, split, and whole. Corners go anticlockwise. */
const SHARDS: readonly (readonly Corner[])[][] = [
  [
    [
      [-0.02, 0.44],
      [-0.4, 0.45],
      [-0.45, 0.38],
      [-0.44, 0.08],
      [-0.08, 0.03],
      [0.02, 0.2],
    ],
    [
      [0.44, 0.4],
      [0.38, 0.45],
      [0.05, 0.43],
      [0.09, 0.19],
      [0, 0.02],
      [0.45, -0.06],
    ],
    [
      [-0.07, -0.04],
      [-0.45, 0],
      [-0.44, -0.39],
      [-0.36, -0.45],
      [-0.14, -0.43],
      [-0.02, -0.24],
    ],
    [
      [0.43, -0.13],
      [0.01, -0.05],
      [0.05, -0.25],
      [-0.06, -0.45],
      [0.38, -0.44],
      [0.45, -0.37],
    ],
  ],
  [
    [
      [0.12, 0.47],
      [-0.4, 0.47],
      [-0.47, 0.4],
      [-0.47, -0.4],
      [-0.4, -0.47],
      [-0.17, -0.47],
      [0.03, -0.12],
      [-0.07, 0.1],
    ],
    [
      [0.47, 0.4],
      [0.4, 0.47],
      [0.17, 0.47],
      [-0.02, 0.1],
      [0.08, -0.12],
      [-0.12, -0.47],
      [0.4, -0.47],
      [0.47, -0.4],
    ],
  ],
  [
    [
      [0.48, 0.41],
      [0.41, 0.48],
      [-0.41, 0.48],
      [-0.48, 0.41],
      [-0.48, -0.41],
      [-0.41, -0.48],
      [0.41, -0.48],
      [0.48, -0.41],
    ],
  ],
];

export const BRITTLE_SLABS: readonly Shape[] = SHARDS.map((shards, stage) => ({
  finish: 'streaks',
  build: () =>
    merge(shards.map((corners, index) => shard(corners, stage < 2 ? 0.12 * (index % 3) - 0.1 : 0))),
}));

/** One peanut for each hit left: where it lies, and at what angle. */
const PEANUTS: readonly (readonly Vector[])[] = [
  [[0.22, 0.19, 0.9]],
  [
    [-0.22, 0.1, 1.2],
    [0.24, -0.12, 1.8],
  ],
  [
    [-0.17, 0.19, 0.5],
    [0.22, 0.08, 2],
    [-0.07, -0.21, -0.3],
  ],
];

const peanut: DistanceField = (x, y, z) =>
  melt(Math.hypot(x - 0.07, y, z) - 0.088, Math.hypot(x + 0.07, y, z) - 0.08, 0.05);

export const BRITTLE_PEANUTS: readonly Shape[] = PEANUTS.map((peanuts) => ({
  finish: 'matt',
  build: (detail) =>
    merge(
      peanuts.map(([x, y, angle]) =>
        sculpt(peanut, 28 * detail, 6 * detail)
          .rotateZ(angle)
          .translate(x, y, 0.17),
      ),
    ),
}));
