import { easeOut, mix, scatter, TURN } from '../../../view/curves';
import type { Effect } from '../../../view/motion/animation';
import type { Colour } from '../../../view/palette';
import type { Point } from '../../../view/pose';

const SYRUP_PINK: Colour = [1, 0.6, 0.8];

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
