import type { BufferGeometry } from 'three';
import { TURN } from '../view/curves';
import { type DistanceField, limb, loft, melt, sculpt } from '../view/meshes/sculpt';
import type { Shape } from '../view/stage/solids';

const arm = limb([0, 0, 0.115], [0.205, 0.205, 0.115], 1);
const cross: DistanceField = (x, y, z) =>
  melt(melt(arm(x, y, z), arm(-x, -y, z), 0.002), melt(arm(-x, y, z), arm(x, -y, z), 0.002), 0.07);

const coin: DistanceField = (x, y, z) =>
  (Math.hypot(x, y) / 0.5) ** 14 + Math.abs(z / 0.06) ** 4 - 1;

function ring(): BufferGeometry {
  const [around, through] = [48, 14];
  return loft(
    around,
    through,
    (step, turn) => {
      const [angle, bend] = [(step / around) * TURN, (turn / through) * TURN];
      // Its seam is at the back.
      const radius = 0.235 - 0.105 * Math.sin(bend);
      return [radius * Math.cos(angle), radius * Math.sin(angle), -0.105 * Math.cos(bend)];
    },
    true,
  );
}

/** A twisted rope of liquorice, lying across, a little under three squares long. */
function rope(): BufferGeometry {
  const [around, along] = [18, 90];
  const ends = [0, 0.6, 0.9];
  return loft(
    around,
    along,
    (step, station) => {
      const fromEnd = Math.min(station, along - station);
      const x =
        Math.sign(station - along / 2) *
        (1.44 - Math.max(fromEnd * 0.015, ((fromEnd - 2) / (along / 2 - 2)) * 1.44));
      const radius =
        0.062 * (ends[fromEnd] ?? 1) * (1 + 0.17 * Math.cos((step / around) * TURN * 3));
      const angle = (step / around) * TURN + x * 8;
      return [x, radius * Math.cos(angle), -radius * Math.sin(angle)];
    },
    true,
  );
}

export const CROSS: Shape = { build: () => sculpt(cross, 88, 10), finish: 'streaks' };
export const RING: Shape = { build: ring, finish: 'streaks' };
export const ROPE: Shape = { build: rope, finish: 'streaks' };
export const COIN: Shape = { build: () => sculpt(coin, 56, 14), finish: 'streaks' };
