import { clamp, TURN } from '../../../view/curves';
import type { DistanceField } from '../../../view/meshes/sculpt';
import { sculpted } from '../../../view/meshes/shapes';
import type { Shape } from '../../../view/stage/solids';

const pinwheel: DistanceField = (x, y, z) => {
  const radius = Math.hypot(x, y);
  // The same twist as the colours in candy.frag, so that each lobe has one.
  const lobes = Math.hypot(Math.sin((Math.atan2(y, x) + radius * 0.55 * TURN) * 3), 0.2);
  return Math.hypot(radius, z * 1.3) - (0.375 + 0.085 * lobes * clamp(radius / 0.42) ** 6);
};

export const PINWHEEL: Shape = { build: sculpted(pinwheel, 110), finish: 'pinwheel' };
