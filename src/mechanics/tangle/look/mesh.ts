import type { BufferGeometry } from 'three';
import { mix, TURN } from '../../../view/curves';
import { ball, merge, tube } from '../../../view/meshes/sculpt';
import type { Shape } from '../../../view/stage/solids';

/** Two strands twisted together, lying over a taffy from corner to corner. */
function lace(angle: number, lift: number, detail: number): BufferGeometry[] {
  return [0, Math.PI].map((phase) =>
    tube(
      (t) => {
        const twist = t * TURN * 3.5 + phase;
        const arch = Math.sqrt(1 - (2 * t - 1) ** 4);
        return [mix(-0.6, 0.6, t), 0.028 * Math.cos(twist), lift * arch + 0.028 * Math.sin(twist)];
      },
      0.044,
      48 * detail,
      6,
    ).rotateZ(angle),
  );
}

export const TANGLE_LACES: Shape = {
  finish: 'gloss',
  build: (detail) =>
    merge([
      ...lace(TURN / 8, 0.36, detail),
      ...lace(-TURN / 8, 0.4, detail),
      ...[-1, 1].flatMap((x) =>
        [-1, 1].map((y) => ball(x * 0.4, y * 0.4, 0.2, 0.08, detail / 2 + 0.5)),
      ),
    ]),
};
