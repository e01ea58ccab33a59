import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { STRETCH_LOOKS } from '../../src/page/scenery/stretch-looks';
import { readGameFile } from '../../src/replay/formats/read-file';
import { transitionOf } from '../../src/replay/record';
import { STRETCH_NAMES } from '../../src/ui/levels/stretches';
import { SPILL } from '../../src/view/board-scene';
import { animate } from '../../src/view/motion/animate';
import { aimCamera } from '../../src/view/stage/renderer';
import { arrivalAt, leanAt } from '../../src/view/swing';

const side = fc.integer({ min: 3, max: 12 });
const share = fc.double({ min: 0, max: 1, noNaN: true });

/** Where the camera sees the four corner pieces, in cells from the board's middle. */
function cornersSeen(rows, cols, swing) {
  const [width, height] = [cols + 2 * SPILL, rows + 2 * SPILL];
  const camera = new PerspectiveCamera();
  aimCamera(camera, { x: 0, y: 0, height }, width / height, swing);
  camera.updateMatrixWorld();
  return [-1, 1].flatMap((across) =>
    [-1, 1].map((up) => {
      const at = new Vector3((across * (cols - 1)) / 2, (up * (rows - 1)) / 2, 0);
      const { x, y } = at.clone().project(camera);
      return { at, x: (x * width) / 2, y: (y * height) / 2 };
    }),
  );
}

test('an arriving board stays on the canvas, and ends exactly in its place', () => {
  fc.assert(
    fc.property(side, side, share, (rows, cols, progress) => {
      for (const { x, y } of cornersSeen(rows, cols, arrivalAt({ rows, cols }, progress))) {
        expect(Math.abs(x) + 0.5).toBeLessThan(cols / 2 + SPILL);
        expect(Math.abs(y) + 0.5).toBeLessThan(rows / 2 + SPILL);
      }
      for (const { at, x, y } of cornersSeen(rows, cols, arrivalAt({ rows, cols }, 1)))
        expect(Math.hypot(x - at.x, y - at.y)).toBeCloseTo(0);
    }),
    { numRuns: 1000 },
  );
});

test('a leaning board keeps each piece over its own cell, so a tap still finds it', () => {
  fc.assert(
    fc.property(side, side, share, share, share, (rows, cols, across, down, progress) => {
      const swing = leanAt({ x: 2 * across - 1, y: 2 * down - 1 }, progress);
      for (const { at, x, y } of cornersSeen(rows, cols, swing))
        expect(Math.max(Math.abs(x - at.x), Math.abs(y - at.y))).toBeLessThan(0.45);
    }),
    { numRuns: 1000 },
  );
});

test('the board leans into a combo, but not with reduced motion', () => {
  const board = ['* * R O', 'G B P Y', 'O Y R G', 'B P G O'];
  const record = readGameFile({ mode: 'rush', board, moves: ['a1-b1'] });
  const leans = (reducedMotion) =>
    animate(transitionOf(record, record.position), reducedMotion).effects.some(
      ({ swing }) => swing,
    );
  expect([leans(false), leans(true)]).toEqual([true, false]);
});

test('each stretch but the first has all of its pictures', () => {
  const files = readdirSync('assets/scenery/stretches');
  expect(STRETCH_LOOKS).toHaveLength(STRETCH_NAMES.length);
  for (const { name, accents } of STRETCH_LOOKS.slice(1)) {
    for (const part of ['wide', 'left', 'right', 'trim', ...accents.map(({ art }) => art)])
      expect(files).toContain(`${name}-${part}.svg`);
  }
});
