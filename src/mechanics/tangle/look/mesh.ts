import type { BufferGeometry } from 'three';
import { hump, mix, TURN } from '../../../view/curves';
import { ball, merge, tube } from '../../../view/meshes/sculpt';
import type { Shape } from '../../../view/stage/solids';

/** From the middle of a cell to a knot. */
const REACH = 0.44;
const QUARTERS = [0, 1, 2, 3].map((quarter) => (quarter * TURN) / 4);

/** Two strands twisted together, from knot to knot over one corner of a taffy. */
function lace(angle: number, detail: number): BufferGeometry[] {
  return [0, Math.PI].map((phase) =>
    tube(
      (t) => {
        const twist = t * TURN * 2 + phase;
        const out = REACH * Math.SQRT1_2 + 0.03 * hump(t) + 0.026 * Math.cos(twist);
        const along = mix(-REACH, REACH, t) * Math.SQRT1_2;
        return [along, out, 0.26 + 0.1 * hump(t) + 0.026 * Math.sin(twist)];
      },
      0.042,
      26 * detail,
      6,
    ).rotateZ(angle + TURN / 8),
  );
}

/** One mesh of a net. It leaves the taffy's face clear, so that stripes and wrappers show. */
export const TANGLE_LACES: Shape = {
  finish: 'gloss',
  build: (detail) =>
    merge(
      QUARTERS.flatMap((angle) => [
        ...lace(angle, detail),
        ball(REACH - 0.015, 0, 0.3, 0.088, detail / 2 + 0.5).rotateZ(angle),
      ]),
    ),
};
