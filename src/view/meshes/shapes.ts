import type { BufferGeometry } from 'three';
import type { Piece } from '../../game/grid';
import { recipeOf } from '../../game/notation';
import { mix, TURN } from '../curves';
import type { Shape } from '../stage/solids';
import { type DistanceField, limb, loft, melt, sculpt } from './sculpt';

// Each shape fills most of a cell, which is 1 across. Here y runs up.

export const sculpted =
  (field: DistanceField, spokes: number): Shape['build'] =>
  (detail) =>
    sculpt(field, Math.round((spokes * detail) / 10) * 10, Math.round(10 * detail));

/** A ball whose sides are lifted into lobes, which leaves a cleft above and a point below. */
const heart: DistanceField = (x, y, z) => {
  // The fold is crisp at the outline and melts away toward the front.
  const fold = Math.sqrt(x * x + 0.0016 + 0.5 * z * z);
  const lift = fold * (0.95 - 1.1 * fold);
  return Math.hypot(x / 0.43, (y + 0.11 - lift) / 0.335, z / 0.26) - 1;
};

const arms = [0, 1, 2, 3, 4].map((arm) => {
  const angle = TURN * (0.25 + arm / 5);
  return limb(
    [0, -0.03, 0.235],
    [0.395 * Math.cos(angle), 0.395 * Math.sin(angle) - 0.03, 0.078],
    0.95,
  );
});
const star: DistanceField = (x, y, z) =>
  arms.reduce((body, arm) => melt(body, arm(x, y, z), 0.035), 1);

const pillow: DistanceField = (x, y, z) =>
  (Math.abs(x / 0.375) ** 4.2 + Math.abs(y / 0.375) ** 4.2) ** 0.6 + Math.abs(z / 0.27) ** 1.8 - 1;

const swirl: DistanceField = (x, y, z) => Math.hypot(x, y, z * 1.35) - 0.405;

const gumdrop: DistanceField = (x, y, z) => {
  const up = y + 0.085;
  const sides = [-up, 0.866 * x + 0.5 * up, -0.866 * x + 0.5 * up];
  // A soft maximum of the distances past three edges gives a triangle with round corners.
  const spread = Math.log(sides.reduce((sum, side) => sum + Math.exp(side * 8), 0) / 3) / 8;
  return (Math.max(spread, 0) / 0.178) ** 1.3 + Math.abs(z / 0.27) ** 2 - 1;
};

/** A sweet with two crimped ends: a lathe along its length, laid on the diagonal. */
function twist(detail: number): BufferGeometry {
  const around = detail > 0.7 ? 36 : 18;
  const bodyRings = Math.round(8 * detail);
  const half: [along: number, radius: number, fan: number][] = [];
  for (let ring = 0; ring <= bodyRings; ring++) {
    const angle = (ring / bodyRings) * 1.32;
    half.push([0.315 * Math.sin(angle), 0.268 * Math.cos(angle), 0]);
  }
  half.push([0.335, 0.06, 0.3], [0.42, 0.15, 0.85], [0.49, 0.215, 1], [0.52, 0.18, 1], [0.5, 0, 1]);
  const mirrored = half.slice(1).map(([along, radius, fan]) => [-along, radius, fan]);
  const profile = [...mirrored.reverse(), ...half];

  const geometry = loft(
    around,
    profile.length - 1,
    (step, ring) => {
      const [along, radius, fan] = profile[ring];
      const angle = (step / around) * TURN;
      const fluted = radius * (1 + 0.17 * fan * Math.cos(angle * 9));
      const across = fluted * Math.cos(angle);
      const curl = 1 - fan * 1.6 * across * across;
      return [along * curl, across, -fluted * Math.sin(angle) * mix(0.95, 0.6, fan)];
    },
    true,
  );
  return geometry.scale(0.95, 1, 1).rotateZ(TURN / 8);
}

/** In the order of `KINDS`. */
export const TAFFY_SHAPES: readonly Shape[] = [
  { build: sculpted(heart, 60), finish: 'streaks' },
  { build: twist, finish: 'streaks' },
  { build: sculpted(star, 90), finish: 'streaks' },
  { build: sculpted(pillow, 50), finish: 'streaks' },
  { build: sculpted(swirl, 50), finish: 'spiral' },
  { build: sculpted(gumdrop, 55), finish: 'streaks' },
];

export const shapeOfTaffy = (piece: Piece): Shape => TAFFY_SHAPES[recipeOf(piece).kind - 1];
