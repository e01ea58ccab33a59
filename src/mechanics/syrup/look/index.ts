import { note } from '../../../audio/notes';
import type { Sound } from '../../../audio/sounds';
import type { Clip, ElementLook } from '../../../view/look';
import { pointOf } from '../../../view/motion/animator';
import { replaceHit, struckAt } from '../../../view/motion/strikes';
import { flavour } from '../../../view/palette';
import { createSheet, meshes } from '../../../view/stage/sheet';
import { t } from '../messages/look';
import drop from './drop.svg';
import { splash } from './effects';
import { SYRUP_PUDDLES } from './mesh';

/** By the layers left, from 1. */
const SHEET = createSheet('ground', [
  meshes([SYRUP_PUDDLES[0], flavour(0xcb7bb0, 0x7d3274)]),
  meshes([SYRUP_PUDDLES[1], flavour(0xffd9ea, 0xe070a8)]),
]);

const SLURP: Sound = {
  name: 'slurp',
  tones: () =>
    [0, 1, 2].map((drop) => ({
      pitch: note(1 + 2 * drop),
      to: note(7 + 2 * drop),
      delay: 0.045 * drop,
      length: 0.07,
      level: 0.11,
    })),
};

const wipeClip: Clip<'wipe'> = (animator, [{ taffies }], time) => {
  const pieceStates = [...animator.boardState.pieces];
  for (const hit of taffies) {
    const at = pointOf(hit.cell);
    const above = pieceStates.find(
      ([, { row, col, marked }]) => marked && row === at.y && col === at.x,
    );
    const start = struckAt(animator, above?.[0] ?? hit.taffy, time);
    replaceHit(animator, hit, { scale: 0.8, flash: 0.6 }, start);
    animator.effect(splash(at, hit.taffy, start));
  }
  animator.cue(SLURP, time);
  return time;
};

export const look: ElementLook<'wipe'> = {
  sheets: [SHEET],
  modelsOf: (layers) => [SHEET.models[layers - 1]],
  clips: { wipe: { play: wipeClip, sound: () => SLURP } },
  sounds: [SLURP],
  advice: t.advice,
  lessons: { wipe: t.lesson },
  help: { name: t.name, effect: t.effect, pieces: '~ =' },
  goal: {
    // On its own, a cell of syrup would look like one more kind of taffy.
    icon: { url: drop },
    amount: t.amount,
    task: t.task,
  },
};
