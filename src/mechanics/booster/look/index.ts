import { note, run } from '../../../audio/notes';
import type { Sound } from '../../../audio/sounds';
import { clamp, easeOut, hump, mix, TURN } from '../../../view/curves';
import type { Clip, ElementLook } from '../../../view/look';
import type { Effect } from '../../../view/motion/animation';
import { pointOf } from '../../../view/motion/animator';
import { trade, whirl } from '../../../view/motion/clips/moves';
import { between } from '../../../view/motion/effects/line';
import { flare, ring, twinkle } from '../../../view/motion/effects/sparks';
import { shockWave } from '../../../view/motion/effects/specials';
import { mark, SWELL_TIME } from '../../../view/motion/strikes';
import { CREAM, SUN } from '../../../view/palette';
import { type Point, type Pose, poseAt } from '../../../view/pose';
import type { Model } from '../../../view/stage/sheet';
import { t } from '../messages/look';
import type { Booster } from '../rules';
import { ENCORE_MOVES } from '../systems';
import { ARROWS, HAMMER, SHEET, SPOON, STAR } from './models';

const BONK: Sound = {
  name: 'bonk',
  tones: () => [
    { pitch: note(2), to: note(-12), length: 0.22, level: 0.5 },
    { pitch: 1900, to: 400, length: 0.08, level: 0.3, wave: 'noise' },
  ],
  buzz: 45,
};
const SWISH: Sound = {
  name: 'swish',
  tones: () => [
    { pitch: 900, to: 4200, length: 0.28, level: 0.16, wave: 'noise' },
    ...run([7, 10], 0.1, 0.12),
  ],
};
const FANFARE: Sound = {
  name: 'encore',
  tones: () => run([5, 7, 8, 10, 12, 15], 0.075, 0.17, 0.5),
  buzz: [20, 50, 20],
};

/** A tool pops up over the board, does what `act` says, and shrinks away. */
const showing = (
  model: Model,
  start: number,
  duration: number,
  act: (progress: number) => Point & Partial<Pose>,
): Effect => ({
  start,
  duration,
  paint(painter, progress) {
    const { scale = 1, ...pose } = act(progress);
    const size = Math.min(easeOut(progress * 6), easeOut((1 - progress) * 6));
    model.paint(painter, { ...poseAt(0, 0), z: 2, ...pose, scale: scale * size });
  },
});

const SWING = { duration: 0.72, hit: 0.62, length: 1.05 };

const hammerClip: Clip<'hammer'> = (animator, [{ taffies }], time) => {
  const [{ taffy, cell }] = taffies;
  const at = pointOf(cell);
  const hit = time + SWING.duration * SWING.hit;
  // It turns about the end of its handle, which lies toward the middle of the board.
  const side = at.x > animator.centre.x ? -1 : 1;
  animator.effect(
    showing(HAMMER, time, SWING.duration, (progress) => {
      const falling = clamp((progress - 0.42) / (SWING.hit - 0.42)) ** 2;
      const lift =
        (1 - falling) * mix(0.6, 1.25, easeOut(progress / 0.42)) +
        0.25 * hump((progress - SWING.hit) * 3);
      const reach = SWING.length * 0.68;
      return {
        x: at.x + side * (SWING.length - reach * Math.cos(lift)),
        y: Math.max(0.1, at.y - 0.45 - reach * Math.sin(lift) * 0.6),
        scale: 1.9,
        turn: side > 0 ? 0 : Math.PI,
        roll: lift - TURN / 8,
      };
    }),
    ring(at, CREAM, 1.1, hit, 0.3),
    flare(at, SUN, 2.6, hit, 0.3),
    shockWave(at, 0.7, hit),
  );
  animator.cue(BONK, hit);
  mark(animator, taffy, hit);
  return hit + SWELL_TIME;
};

const slipClip: Clip<'slip'> = (animator, [{ taffies }], time) => {
  const middle = between(pointOf(taffies[0].from), pointOf(taffies[0].to), 0.5);
  const spinning = (progress: number): Point & Partial<Pose> => ({
    ...middle,
    scale: 1.9,
    roll: Math.PI * (0.5 - 0.5 * Math.cos(progress * Math.PI)),
  });
  animator.effect(
    showing(ARROWS, time, 0.6, spinning),
    twinkle(middle, taffies[0].taffy, time + 0.3),
  );
  animator.cue(SWISH, time);
  return trade(animator, taffies, time + 0.21) + 0.15;
};

const stirClip: Clip<'stir'> = (animator, [{ taffies }], time) => {
  const { centre } = animator;
  const end = whirl(animator, taffies, time + 0.2);
  animator.effect(
    showing(SPOON, time, end + 0.15 - time, (progress) => {
      const angle = TURN * 1.5 * progress;
      return {
        x: centre.x + Math.cos(angle),
        y: centre.y + 0.8 * Math.sin(angle),
        z: 3,
        scale: 2.8,
        roll: -2.2 + 0.25 * Math.cos(angle),
      };
    }),
  );
  animator.cue('shuffle', time + 0.15);
  return end;
};

const encoreClip: Clip<'encore'> = (animator, [{ moves }], time) => {
  const { centre } = animator;
  const at = { x: centre.x, y: centre.y - 0.7 };
  const banner = { style: 'banner', text: t.encoreBanner({ count: moves }), colour: SUN } as const;
  animator.caption({ ...banner, x: centre.x, y: centre.y + 1, start: time + 0.1, duration: 1.1 });
  animator.effect(
    showing(STAR, time, 1.1, (progress) => ({
      ...at,
      scale: 2.2,
      turn: TURN * easeOut(progress * 1.6),
    })),
    ring(at, SUN, 3, time + 0.1, 0.6),
    twinkle(at, moves, time + 0.3),
  );
  animator.cue(FANFARE, time);
  return time + 0.9;
};

export const look: ElementLook<Booster> = {
  sheets: [SHEET],
  tools: [
    {
      type: 'hammer',
      name: t.hammer,
      effect: t.hammerEffect,
      prompt: t.hammerPrompt,
      model: HAMMER,
      stars: 5,
      lesson: t.hammerLesson,
    },
    {
      type: 'slip',
      name: t.slip,
      effect: t.slipEffect,
      prompt: t.slipPrompt,
      model: ARROWS,
      stars: 21,
      lesson: t.slipLesson,
    },
    {
      type: 'stir',
      name: t.stir,
      effect: t.stirEffect,
      prompt: t.stirPrompt,
      model: SPOON,
      stars: 33,
      lesson: t.stirLesson,
    },
    {
      type: 'encore',
      name: t.encore,
      effect: () => t.encoreEffect({ count: ENCORE_MOVES }),
      prompt: () => t.encorePrompt({ count: ENCORE_MOVES }),
      model: STAR,
      stars: 12,
      lesson: () => t.encoreLesson({ count: ENCORE_MOVES }),
    },
  ],
  clips: {
    hammer: { play: hammerClip, sound: () => BONK },
    slip: { play: slipClip, sound: () => SWISH },
    stir: { play: stirClip, sound: () => 'shuffle' },
    encore: { play: encoreClip, sound: () => FANFARE },
  },
  sounds: [BONK, SWISH, FANFARE],
};
