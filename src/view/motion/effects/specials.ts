import type { Size } from '../../../rules/grid';
import { clamp, hump, mix, scatter, TURN } from '../../curves';
import { type Colour, CREAM, rainbowTint, SUN } from '../../palette';
import { distance, type Point } from '../../pose';
import type { Effect } from '../animation';
import { between, paintLine } from './line';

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

/** Pushes the taffies outward and tips them as it runs over the board. */
export const shockWave = (at: Point, strength: number, start: number): Effect => ({
  start,
  duration: 0.55,
  bend(pose, progress) {
    const away = distance(at, pose);
    if (away < 0.1) return;
    const force = Math.min(0.34, (0.3 * strength) / away);
    const push = (hump(progress * 2.6 - away * 0.17) * force * (1 - progress ** 4)) / away;
    const [dx, dy] = [(pose.x - at.x) * push, (pose.y - at.y) * push];
    pose.x += dx;
    pose.y += dy;
    pose.turn += dx * 2.5;
    pose.tilt += dy * 2.5;
  },
});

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

/** The intake of breath before a combo: light rushes in, and its core swells and spins. */
export const implosion = (at: Point, core: number, start: number, duration: number): Effect => ({
  start,
  duration,
  paint({ over, under }, progress) {
    under.add({
      figure: 'rays',
      ...at,
      size: 3.4 * progress,
      angle: -progress * 2,
      colour: SUN,
      opacity: progress,
    });
    for (let index = 0; index < 14; index++) {
      const angle = (TURN * index) / 14 + progress;
      const reach = mix(1.6, 2.8, scatter(core, index)) * (1 - progress ** 2);
      const [x, y] = [at.x + Math.cos(angle) * reach, at.y + Math.sin(angle) * reach];
      over.add({
        figure: 'sparkle',
        x,
        y,
        size: 0.6,
        colour: rainbowTint(index),
        opacity: progress * 4,
      });
    }
  },
  bend(pose, progress, serial) {
    const swell = hump(progress ** 2);
    if (serial === core) {
      pose.scale *= 1 + 0.9 * swell;
      pose.z += 1.5 * swell;
      pose.roll += TURN * progress ** 2;
      return;
    }
    const pull = (0.2 * swell) / Math.max(1, distance(at, pose) ** 2);
    pose.x += (at.x - pose.x) * pull;
    pose.y += (at.y - pose.y) * pull;
  },
});
