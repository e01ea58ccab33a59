import type { BufferGeometry } from 'three';
import type { TaffyKind } from '../../../game/kinds';
import { rounded } from '../../../view/meshes/forms';
import { limb, merge, sculpt } from '../../../view/meshes/sculpt';
import { TAFFY_SHAPES } from '../../../view/meshes/shapes';
import { FLAVOURS, flavour } from '../../../view/palette';
import type { Pose } from '../../../view/pose';
import type { Painter } from '../../../view/stage/painter';
import type { Shape } from '../../../view/stage/solids';

// A gull is its taffy, so that its kind can be seen, with a head and two wings. Here y runs up.

const feather = (
  x: number,
  y: number,
  length: number,
  angle: number,
  detail: number,
): BufferGeometry =>
  rounded([length, 0.075, 0.05], 2, 0.6 * detail)
    .rotateZ(angle)
    .translate(x, y, 0);

/** The right wing. It is the same from behind, so half a turn makes it the left one. */
const WING: Shape = {
  finish: 'gloss',
  build: (detail) =>
    merge([
      feather(0.26, 0.17, 0.2, 0.85, detail),
      feather(0.33, 0.11, 0.19, 0.3, detail),
      feather(0.32, 0.02, 0.16, -0.15, detail),
      feather(0.41, 0.27, 0.12, -0.2, detail),
    ]),
};
const WING_TIP: Shape = {
  finish: 'gloss',
  build: (detail) =>
    rounded([0.1, 0.055, 0.065], 2, 0.6 * detail)
      .rotateZ(-0.65)
      .translate(0.51, 0.21, 0),
};
const HEAD: Shape = {
  finish: 'gloss',
  build: (detail) => rounded([0.165, 0.155, 0.15], 2, 0.8 * detail).translate(0, 0.27, 0.16),
};
const BEAK: Shape = {
  finish: 'gloss',
  build: (detail) =>
    sculpt(limb([0, 0, 0.062], [0, -0.1, 0.018], 0.8), 16 * detail, 4 * detail).translate(
      0,
      0.225,
      0.31,
    ),
};
const EYES: Shape = {
  finish: 'gloss',
  build: () =>
    merge(
      [-1, 1].map((side) =>
        rounded([0.028, 0.034, 0.025], 2, 0.4).translate(side * 0.075, 0.31, 0.29),
      ),
    ),
};

const PLUMAGE = flavour(0xffffff, 0xb4c4d8);
const SLATE = flavour(0x8496ac, 0x3d4c60);
const AMBER = flavour(0xffb020, 0xd06a08);
const INK = flavour(0x16202e, 0x05090f);

const BODY_SIZE = 0.76;
const BODY_DROP = 0.1;

/** `flap` lifts the wings, in radians, and `span` spreads them. */
export function paintGull(painter: Painter, kind: TaffyKind, pose: Pose, flap = 0, span = 1): void {
  const { x, y, scale, roll, turn } = pose;
  const drop = BODY_DROP * scale;
  const body = {
    x: x - drop * Math.sin(roll),
    y: y + drop * Math.cos(roll),
    scale: scale * BODY_SIZE,
  };
  painter.solids(TAFFY_SHAPES[kind - 1]).add({ ...pose, ...body }, FLAVOURS[kind]);
  painter.solids(HEAD).add(pose, PLUMAGE);
  painter.solids(BEAK).add(pose, AMBER);
  painter.solids(EYES).add(pose, INK);
  for (const side of [1, -1]) {
    const angles = { turn: side > 0 ? turn : turn + Math.PI, roll: side * roll - flap };
    const wing = { ...pose, ...angles, scale: scale * span * 0.92 };
    painter.solids(WING).add(wing, PLUMAGE);
    painter.solids(WING_TIP).add(wing, SLATE);
  }
}
