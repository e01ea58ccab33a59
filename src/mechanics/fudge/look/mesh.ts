import { clamp } from '../../../view/curves';
import { BLOCKER_SIZE, mound, shoulder } from '../../../view/meshes/poured';
import type { Shape } from '../../../view/stage/solids';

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
