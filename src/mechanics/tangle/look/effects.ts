import { easeOut, TURN } from '../../../view/curves';
import type { Effect } from '../../../view/motion/animation';
import { paintLine } from '../../../view/motion/effects/line';
import type { Colour } from '../../../view/palette';
import { blend, CREAM } from '../../../view/palette';
import type { Point } from '../../../view/pose';

/** The four ends of a snapped tangle, whipping outward. */
export const snappedEnds = (at: Point, colour: Colour, start: number): Effect => ({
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
