import { easeOut, hump, mix, scatter, TURN } from '../../../view/curves';
import type { Effect } from '../../../view/motion/animation';
import { type Colour, CREAM, SUN } from '../../../view/palette';
import { type Point, poseAt } from '../../../view/pose';
import { LOOSE_STICK } from './mesh';
import { SCARLET } from './models';

const EMBER: Colour = [1, 0.55, 0.15];
const STEAM: Colour = [0.9, 0.93, 0.97];
export const SMOKE: Colour = [0.36, 0.34, 0.4];

/** The spark flares up, and spits as it eats its way along the wick. */
export const sputter = (at: Point, seed: number, start: number, duration: number): Effect => ({
  start,
  duration,
  paint({ over }, progress) {
    const size = 0.4 + 0.6 * hump(progress);
    over.add({ figure: 'glow', ...at, size, colour: EMBER, opacity: hump(progress) });
    over.add({
      figure: 'sparkle',
      ...at,
      size,
      angle: progress * 3,
      colour: SUN,
      opacity: hump(progress) * 3,
    });
    for (let index = 0; index < 9; index++) {
      // Each has half the time, and they leave one after another.
      const age = 2 * progress - index / 9;
      if (age <= 0 || age >= 1) continue;
      const angle = -TURN * mix(-0.05, 0.55, scatter(seed, index));
      const reach = mix(0.35, 0.7, scatter(seed, index + 20)) * easeOut(age);
      const [x, y] = [
        at.x + Math.cos(angle) * reach,
        at.y + Math.sin(angle) * reach + 0.25 * age * age,
      ];
      const colour = index % 2 ? SUN : CREAM;
      over.add({ figure: 'sparkle', x, y, size: 0.3 * (1 - age), angle, colour, opacity: 1 });
    }
  },
});

/** Puffs that swell, rise and thin out. */
export const smoke = (
  at: Point,
  reach: number,
  colour: Colour,
  seed: number,
  start: number,
): Effect => ({
  start,
  duration: 0.6 + 0.3 * reach,
  paint({ over }, progress) {
    for (let index = 0; index < 7; index++) {
      const angle = (TURN * (index + scatter(seed, index))) / 7;
      const out = reach * mix(0.4, 1, scatter(seed, index + 20)) * easeOut(progress);
      over.add({
        figure: 'shadow',
        x: at.x + Math.cos(angle) * out,
        y: at.y + Math.sin(angle) * out - 0.5 * progress,
        size: reach * mix(0.7, 1.7, easeOut(progress)),
        colour,
        opacity: 0.85 * (1 - progress),
      });
    }
  },
});

/** A firecracker that has been put out hops off its taffy, in a little steam. */
export const dud = (at: Point, seed: number, start: number): Effect[] => [
  smoke({ x: at.x - 0.15, y: at.y - 0.35 }, 0.35, STEAM, seed, start),
  {
    start,
    duration: 0.6,
    paint(painter, progress) {
      const pose = poseAt(
        at.x - 0.3 - 0.5 * progress,
        at.y + 0.1 + progress * (2.6 * progress - 2.4),
      );
      const tumbled = {
        z: 1,
        roll: 0.3 - 6 * progress,
        tilt: 2 * progress,
        scale: 1.15 * (1 - progress ** 4),
      };
      painter.solids(LOOSE_STICK).add({ ...pose, ...tumbled }, SCARLET);
    },
  },
];
