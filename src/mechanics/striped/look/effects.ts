import type { Size } from '../../../game/grid';
import { clamp, hump } from '../../../view/curves';
import type { Effect } from '../../../view/motion/animation';
import { paintLine } from '../../../view/motion/effects/line';
import type { Colour } from '../../../view/palette';
import { CREAM } from '../../../view/palette';
import type { Point } from '../../../view/pose';

/** In cells a second. */
export const BEAM_SPEED = 30;

/** A striped taffy's two comets, and the band of light that they leave along the row or column. */
export function beam(
  from: Point,
  across: boolean,
  size: Size,
  colour: Colour,
  start: number,
): Effect {
  const duration = 0.46;
  const [origin, length] = across ? [from.x, size.cols] : [from.y, size.rows];
  const pointAt = (along: number): Point =>
    across ? { x: along, y: from.y } : { x: from.x, y: along };
  return {
    start,
    duration,
    paint({ over }, progress) {
      const travelled = 0.4 + progress * duration * BEAM_SPEED;
      const heads = [origin - travelled, origin + travelled];
      const [first, last] = heads.map((along) => pointAt(clamp(along, -0.7, length - 0.3)));
      const fading = 1 - clamp((progress - 0.4) / 0.6);
      paintLine(over, 'beam', [first, last], 0.95 * fading, colour, 0.92);
      for (const along of heads) {
        const opacity = clamp(Math.min(along + 0.6, length - 0.4 - along) * 2);
        over.add({ figure: 'glow', ...pointAt(along), size: 1.6, colour, opacity });
        over.add({ figure: 'sparkle', ...pointAt(along), size: 1.9, colour: CREAM, opacity });
      }
    },
    // The neighbouring lines are pushed aside as it passes.
    bend(pose, progress) {
      const [along, aside] = across ? [pose.x, pose.y - from.y] : [pose.y, pose.x - from.x];
      if (Math.abs(aside) < 0.5 || Math.abs(aside) > 1.5) return;
      const passed = (progress * duration - Math.abs(along - origin) / BEAM_SPEED) / 0.2;
      pose[across ? 'y' : 'x'] += Math.sign(aside) * 0.13 * hump(passed) * (1 - progress ** 4);
    },
  };
}
