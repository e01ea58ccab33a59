import { mix } from '../../../view/curves';
import { type DistanceField, merge, sculpt, tube, type Vector } from '../../../view/meshes/sculpt';
import type { Shape } from '../../../view/stage/solids';

/** A ball with a dimple where its stalk goes in. */
const berry: DistanceField = (x, y, z) =>
  Math.hypot(x / 1.06, y, z) - 0.215 + 0.05 * Math.exp(-(x * x + (y - 0.2) ** 2) / 0.006);

const BERRIES: Vector[] = [
  [-0.2, -0.16, 0],
  [0.19, -0.21, 0.1],
];

export const CHERRY_BERRIES: Shape = {
  finish: 'gloss',
  build: (detail) =>
    merge(BERRIES.map((at) => sculpt(berry, 36 * detail, 8 * detail).translate(...at))),
};

const leaf: DistanceField = (x, y, z) => Math.hypot(x, Math.abs(y) + 0.12, z * 3) - 0.21;

export const CHERRY_STALKS: Shape = {
  finish: 'gloss',
  build: (detail) =>
    merge([
      ...BERRIES.map(([x, y, z]) =>
        tube((t) => [mix(x, 0.06, t * t), mix(y + 0.14, 0.4, t), z + 0.06], 0.03, 8 * detail, 6),
      ),
      sculpt(leaf, 20 * detail, 4 * detail)
        .rotateZ(-0.2)
        .translate(0.23, 0.35, 0.12),
    ]),
};
