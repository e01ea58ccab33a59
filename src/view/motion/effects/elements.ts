import { easeOut, mix, scatter, TURN } from '../../curves';
import { blend, type Colour, CREAM } from '../../palette';
import type { Point } from '../../pose';
import type { Effect } from '../animation';
import { paintLine } from './line';

const SYRUP_PINK: Colour = [1, 0.6, 0.8];

/** Chunks of a blocker, thrown up and falling away. */
export const crumbs = (
  at: Point,
  colour: Colour,
  seed: number,
  count: number,
  start: number,
): Effect => ({
  start,
  duration: 0.6,
  paint({ over }, progress) {
    over.add({ figure: 'glow', ...at, size: 1.3, colour, opacity: 0.8 - progress * 3 });
    for (let index = 0; index < count; index++) {
      const angle = (TURN * (index + scatter(seed, index))) / count;
      const reach = mix(0.25, 0.5 + 0.7 * scatter(seed, index + 20), progress);
      const size = mix(0.2, 0.36, scatter(seed, index + 40)) * (1 - progress ** 3);
      over.add({
        figure: 'crystal',
        x: at.x + Math.cos(angle) * reach,
        y: at.y + Math.sin(angle) * reach + progress * (2.2 * progress - 0.9),
        size,
        length: size * 1.4,
        angle: angle + progress * 6,
        colour,
        opacity: 1,
      });
    }
  },
});

/** Drops of syrup, stretched along their flight. */
export const splash = (at: Point, seed: number, start: number): Effect => ({
  start,
  duration: 0.45,
  paint({ over, under }, progress) {
    const opacity = 1 - progress;
    under.add({
      figure: 'frame',
      ...at,
      size: mix(0.95, 1.25, progress),
      colour: SYRUP_PINK,
      opacity,
    });
    for (let index = 0; index < 5; index++) {
      const angle = (TURN * (index + scatter(seed, index))) / 5;
      const reach = mix(0.35, 0.85, easeOut(progress));
      const [x, y] = [at.x + Math.cos(angle) * reach, at.y + Math.sin(angle) * reach];
      const size = 0.2 * (1 - progress ** 2);
      over.add({
        figure: 'crystal',
        x,
        y,
        size,
        length: size * mix(2.2, 1, progress),
        angle,
        colour: SYRUP_PINK,
        opacity: 1,
      });
    }
  },
});

/** The four ends of a cut rope, whipping outward. */
export const snappedRope = (at: Point, colour: Colour, start: number): Effect => ({
  start,
  duration: 0.42,
  paint({ over }, progress) {
    over.add({ figure: 'sparkle', ...at, size: 1.5 * (1 - progress), colour: CREAM, opacity: 1 });
    for (let end = 0; end < 4; end++) {
      const angle = (TURN * (end + 0.5)) / 4;
      const pointAt = (reach: number, curl: number): Point => ({
        x: at.x + Math.cos(angle + curl) * reach,
        y: at.y + Math.sin(angle + curl) * reach + progress * progress * 0.6,
      });
      const gone = 0.55 * easeOut(progress);
      const ends = [pointAt(0.05 + gone, progress * 0.9), pointAt(0.55 + gone, 0)] as const;
      paintLine(over, 'crystal', ends, 0.17, blend(colour, CREAM, 0.15), 1 - progress ** 3);
    }
  },
});
