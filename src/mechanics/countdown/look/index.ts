import { chime } from '../../../audio/notes';
import type { Sound } from '../../../audio/sounds';
import type { Clip, ElementLook } from '../../../view/look';
import { ring } from '../../../view/motion/effects/sparks';
import { shockWave } from '../../../view/motion/effects/specials';
import { SUN } from '../../../view/palette';
import { t } from '../messages/look';

const ALARM: Sound = {
  name: 'alarm',
  tones: () =>
    Array.from({ length: 9 }, (_, stroke) =>
      chime(12 + (stroke % 2), stroke * 0.06, 0.13, stroke === 8 ? 0.7 : 0.14),
    ).flat(),
  buzz: [40, 40, 40, 40, 80],
};

const timeClip: Clip<'time'> = (animator, _events, time) => {
  const { centre } = animator;
  const banner = { style: 'banner', text: t.timeUp(), colour: SUN } as const;
  animator.caption({ ...banner, ...centre, start: time, duration: 1.2 });
  animator.effect(ring(centre, SUN, 4, time, 0.6), shockWave(centre, 3, time));
  animator.cue(ALARM, time);
  return time + 1;
};

export const look: ElementLook<'time'> = {
  sheets: [],
  clips: { time: { play: timeClip, sound: () => ALARM } },
  sounds: [ALARM],
};
