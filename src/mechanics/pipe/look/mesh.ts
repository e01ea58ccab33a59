import type { BufferGeometry } from 'three';
import { TURN } from '../../../view/curves';
import { chevron, rounded } from '../../../view/meshes/forms';
import { merge } from '../../../view/meshes/sculpt';
import type { Shape } from '../../../view/stage/solids';

/** A short, wide tube with a lip at the end that faces its cell: up for a mouth, down for an exit. */
const collar = (up: number): Shape => ({
  finish: 'gloss',
  build: (detail): BufferGeometry =>
    merge([
      rounded([0.39, 0.125, 0.16], 7, detail).translate(0, -0.03 * up, 0),
      up > 0
        ? rounded([0.485, 0.1, 0.26], 2.8, detail).translate(0, 0.13, 0)
        : rounded([0.44, 0.062, 0.26], 4, detail).translate(0, -0.1, 0),
    ]),
});

export const MOUTH = collar(1);
export const EXIT = collar(-1);

/** A mouth gapes, which tells it from an exit. */
export const THROAT: Shape = {
  finish: 'matt',
  build: (detail) => rounded([0.39, 0.062, 0.03], 2.6, detail).translate(0, 0.135, 0.27),
};

/** Beside the studs, to show that pieces go down through both ends. */
export const ARROWS: Shape = {
  finish: 'matt',
  build: () =>
    merge(
      [-1, 1].map((side) =>
        chevron(0.045, 0.017)
          .rotateZ(-TURN / 4)
          .translate(side * 0.29, 0, 0),
      ),
    ),
};

/** Tell pipes apart for those who cannot tell their colours. */
export const studs = (count: number): Shape => ({
  finish: 'gloss',
  build: (detail) =>
    merge(
      Array.from({ length: count }, (_, index) =>
        rounded([0.044, 0.044, 0.04], 2, detail).translate((index - (count - 1) / 2) * 0.11, 0, 0),
      ),
    ),
});
