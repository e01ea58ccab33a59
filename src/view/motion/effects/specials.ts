import { hump, mix, scatter, TURN } from '../../curves';
import { cycleTint, SUN } from '../../palette';
import { distance, type Point } from '../../pose';
import type { Effect } from '../animation';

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
        colour: cycleTint(index),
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
