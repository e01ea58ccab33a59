import type { BufferGeometry } from 'three';
import { mix, TURN } from '../../../view/curves';
import { chevron, rounded } from '../../../view/meshes/forms';
import { merge, tube } from '../../../view/meshes/sculpt';
import { TAFFY_SHAPES } from '../../../view/meshes/shapes';
import { flavour } from '../../../view/palette';
import { createSheet, type Drawing, meshes } from '../../../view/stage/sheet';
import type { Shape } from '../../../view/stage/solids';

const gloss = (build: (detail: number) => BufferGeometry): Shape => ({ finish: 'gloss', build });

/** A tool lies on the diagonal, where a cell has the most room. */
const slanted = (build: (detail: number) => BufferGeometry): Shape =>
  gloss((detail) => build(detail).rotateZ(TURN / 8));

const [WOOD, CORAL, CREAM] = [
  flavour(0xf0b866, 0xa8641c),
  flavour(0xff4f70, 0xa81038),
  flavour(0xfffaf0, 0xd8c8a8),
];
const [SILVER, SEA, GOLD] = [
  flavour(0xa9bdd6, 0x44607e),
  flavour(0x2fc4d0, 0x086a80),
  flavour(0xffd23c, 0xc98a06),
];

const hammer = meshes(
  [slanted((detail) => rounded([0.06, 0.4, 0.06], 5, detail).translate(0, -0.14, 0)), WOOD],
  [slanted((detail) => rounded([0.29, 0.18, 0.18], 6, detail).translate(0, 0.2, 0)), CORAL],
  [
    slanted((detail) =>
      merge(
        [-1, 1].map((side) =>
          rounded([0.065, 0.205, 0.21], 4, detail).translate(side * 0.26, 0.2, 0),
        ),
      ),
    ),
    CREAM,
  ],
);

/** An arrow that bends over the top to the right, or with half a turn under it to the left. */
const bentArrow = (turns: number): Shape =>
  gloss((detail) => {
    const at = (share: number): number => mix(0.45, 0.1, share) * TURN;
    const arc = tube(
      (t) => [0.33 * Math.cos(at(t)), 0.33 * Math.sin(at(t)), 0],
      0.068,
      14 * detail,
      10,
    );
    const head = chevron(0.135, 0.064)
      .translate(0.02, 0, 0)
      .rotateZ(at(1) - TURN / 4)
      .translate(0.33 * Math.cos(at(1)), 0.33 * Math.sin(at(1)), 0);
    return merge([arc, head]).rotateZ(turns * TURN);
  });

const slip = meshes([bentArrow(0), SEA], [bentArrow(0.5), GOLD]);

const spoon = meshes(
  [
    slanted((detail) =>
      merge([
        rounded([0.21, 0.27, 0.08], 2, detail).translate(0, 0.28, 0),
        rounded([0.05, 0.3, 0.05], 4, detail).translate(0, -0.1, 0),
      ]),
    ),
    SILVER,
  ],
  [slanted((detail) => rounded([0.085, 0.21, 0.08], 3, detail).translate(0, -0.36, 0)), SEA],
);

const PLUS = gloss((detail) =>
  merge([
    rounded([0.19, 0.058, 0.05], 4, detail),
    rounded([0.058, 0.19, 0.05], 4, detail),
  ]).translate(0, -0.03, 0.24),
);
const star: Drawing = meshes([{ ...TAFFY_SHAPES[2], finish: 'gloss' }, GOLD], [PLUS, CORAL]);

export const SHEET = createSheet(
  'over',
  [hammer, slip, spoon, star].map((each) => ({ ...each, side: 1.2 })),
);
export const [HAMMER, ARROWS, SPOON, STAR] = SHEET.models;
