import { note } from '../../../audio/notes';
import type { Sound } from '../../../audio/sounds';
import type { Clip, ElementLook } from '../../../view/look';
import { pointOf } from '../../../view/motion/animator';
import { replaceHit, struckAt } from '../../../view/motion/strikes';
import { flavour } from '../../../view/palette';
import { createSheet, meshes } from '../../../view/stage/sheet';
import { t } from '../messages/look';
import { snappedEnds } from './effects';
import { TANGLE_LACES } from './mesh';

const LIQUORICE = flavour(0x8a72a6, 0x0d0714);
const SHEET = createSheet('over', [meshes([TANGLE_LACES, LIQUORICE])]);

const SNAP: Sound = {
  name: 'snap',
  tones: () => [
    { pitch: note(-3), to: note(7), length: 0.2, level: 0.2, wave: 'triangle' },
    { pitch: 2600, length: 0.04, level: 0.3, wave: 'noise' },
  ],
};

const untieClip: Clip<'untie'> = (animator, [{ taffies }], time) => {
  for (const hit of taffies) {
    const start = struckAt(animator, hit.taffy, time);
    replaceHit(animator, hit, { scale: 1.25, flash: 0.5 }, start);
    animator.burstTimes.delete(hit.taffy);
    animator.effect(snappedEnds(pointOf(hit.cell), LIQUORICE.tint, start));
    animator.cue(SNAP, start);
  }
  return time;
};

export const look: ElementLook<'untie'> = {
  sheets: [SHEET],
  modelsOf: () => SHEET.models,
  clips: { untie: { play: untieClip, sound: () => SNAP } },
  sounds: [SNAP],
  advice: t.advice,
  lessons: { untie: t.lesson },
  help: { name: t.name, effect: t.effect, pieces: 'G& R&' },
};
