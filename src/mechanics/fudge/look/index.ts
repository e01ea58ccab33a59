import { note } from '../../../audio/notes';
import type { Sound } from '../../../audio/sounds';
import type { Clip, ElementLook } from '../../../view/look';
import { pointOf } from '../../../view/motion/animator';
import { flavour } from '../../../view/palette';
import { poseAt } from '../../../view/pose';
import { createSheet, meshes } from '../../../view/stage/sheet';
import { t } from '../messages/look';
import { FUDGE_BLOCK } from './mesh';

const CHOCOLATE = flavour(0x7d4528, 0x2b120a);
const SHEET = createSheet('over', [meshes([FUDGE_BLOCK, CHOCOLATE])]);

const SQUELCH: Sound = {
  name: 'squelch',
  tones: () => [
    { pitch: 700, to: 220, length: 0.18, level: 0.35, wave: 'noise' },
    { pitch: note(-2), to: note(-7), length: 0.16, level: 0.22 },
  ],
};

const GULP: Sound = {
  name: 'gulp',
  tones: () => [
    { pitch: note(0), to: note(-8), length: 0.26, level: 0.3 },
    { pitch: note(-8), to: note(-3), delay: 0.24, length: 0.12, level: 0.26 },
  ],
};

const spreadClip: Clip<'spread'> = (animator, [{ from, fudge, taffies }], time) => {
  const [source, at] = [pointOf(from), pointOf(fudge.cell)];
  const oozing = {
    ...poseAt(source.x, source.y),
    scale: 0.7,
    squash: source.y === at.y ? 1.25 : 0.8,
    z: -0.01,
  };
  const { pose } = animator.enter(fudge.taffy, fudge.piece, oozing, time + 0.001);
  const arrival = animator.tween(pose, at, time, 0.3, 'sine.inOut');
  animator.tween(pose, { scale: 1, squash: 1, z: 0 }, time + 0.15, 0.3, 'back.out(3)');
  const swallowed = animator.actor(taffies[0].taffy);
  animator.leave(
    swallowed,
    animator.tween(swallowed.pose, { scale: 0, roll: 1.5 }, time + 0.05, 0.25, 'power1.in'),
  );
  animator.cue(GULP, time);
  return arrival + 0.15;
};

export const look: ElementLook<'spread'> = {
  sheets: [SHEET],
  modelsOf: () => SHEET.models,
  clips: { spread: { play: spreadClip, sound: () => GULP } },
  sounds: [SQUELCH, GULP],
  debris: () => ({ colour: CHOCOLATE.tint, sound: SQUELCH }),
  advice: t.advice,
  lessons: { crack: t.lesson },
  help: { name: t.name, effect: t.effect, pieces: 'F F' },
};
