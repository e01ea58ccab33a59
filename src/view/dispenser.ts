import { colOf, rowOf, shapeOf, topOf } from '../game/grid';
import type { Level } from '../game/level';
import type { Fixture } from './look';
import { rounded } from './meshes/forms';
import { merge } from './meshes/sculpt';
import { flavour } from './palette';
import { createSheet, type Model, meshes } from './stage/sheet';
import type { Shape } from './stage/solids';

// A hopper on the rim, with a window that shows what it drops into its column.

const CASING: Shape = { finish: 'gloss', build: (detail) => rounded([0.45, 0.31, 0.2], 5, detail) };
const WINDOW: Shape = {
  finish: 'matt',
  build: (detail) => rounded([0.31, 0.26, 0.07], 4, detail).translate(0, 0.01, 0.18),
};
const BRASS: Shape = {
  finish: 'gloss',
  build: (detail) =>
    merge([
      rounded([0.36, 0.075, 0.12], 5, detail).translate(0, -0.31, 0),
      ...[-1, 1].map((side) =>
        rounded([0.04, 0.04, 0.05], 2, detail).translate(side * 0.375, 0, 0.14),
      ),
    ]),
};

const HOUSING = meshes(
  [CASING, flavour(0x39c6c9, 0x0d6b7c)],
  [WINDOW, flavour(0x123a55, 0x071c2c)],
  [BRASS, flavour(0xffd66b, 0xb9771a)],
);

const known = new Map<string, Model>();

/** `contents` are shown in the window, at `size`. There is one model for each `key`. */
export function dispenserOf(key: string, contents: readonly Model[], size = 0.54): Model {
  const model =
    known.get(key) ??
    createSheet('fixture', [
      {
        side: 1.04,
        paint(painter, pose) {
          HOUSING.paint(painter, pose);
          for (const [index, { paint, offset }] of contents.entries()) {
            const [x, y] = [pose.x + (offset?.x ?? 0) * size, pose.y + (offset?.y ?? 0) * size];
            paint(painter, { ...pose, x, y, z: 0.3 + 0.08 * index, scale: size });
          }
        },
      },
    ]).models[0];
  known.set(key, model);
  return model;
}

/** How far above its column's highest cell a dispenser stands. */
const DISPENSER_HEIGHT = 0.8;

export function overColumn(
  { layout }: Level,
  col: number,
  model: Model,
  words: Pick<Fixture, 'name' | 'advice'>,
): Fixture {
  const cell = topOf(shapeOf(layout), col) ?? col;
  const at = { x: colOf(layout, cell), y: rowOf(layout, cell) - DISPENSER_HEIGHT };
  return { cell, ...words, props: [{ model, ...at }] };
}
