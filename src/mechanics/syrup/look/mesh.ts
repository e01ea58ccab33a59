import type { BufferGeometry } from 'three';
import { mound, shoulder } from '../../../view/meshes/poured';
import { ball, merge } from '../../../view/meshes/sculpt';
import type { Shape } from '../../../view/stage/solids';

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
