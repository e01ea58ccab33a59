import { clamp, hump } from '../../../view/curves';
import type { Effect } from '../../../view/motion/animation';
import { between, paintLine } from '../../../view/motion/effects/line';
import type { Colour } from '../../../view/palette';
import type { Point } from '../../../view/pose';

/** A rainbow's ribbon to one victim. It flies for `flight` seconds and lingers until `end`. */
export function arc(
  from: Point,
  to: Point,
  colour: Colour,
  start: number,
  flight: number,
  end: number,
): Effect {
  const segments = 10;
  const bow = (to.x + to.y) % 2 === 0 ? 0.16 : -0.16;
  const pointAt = (share: number): Point => {
    const { x, y } = between(from, to, share);
    const aside = hump(share) * bow;
    return { x: x - (to.y - from.y) * aside, y: y + (to.x - from.x) * aside };
  };
  return {
    start,
    duration: end - start,
    paint({ over }, progress) {
      const elapsed = progress * (end - start);
      const head = clamp(elapsed / flight);
      const opacity = clamp((end - start - elapsed) / 0.12);
      for (let index = 0; index < segments; index++) {
        const ends = [
          pointAt((head * index) / segments),
          pointAt((head * (index + 1.04)) / segments),
        ] as const;
        paintLine(over, 'thread', ends, 0.19, colour, opacity);
      }
      over.add({
        figure: 'sparkle',
        ...pointAt(head),
        size: 1,
        angle: elapsed * 6,
        colour,
        opacity,
      });
    },
  };
}
