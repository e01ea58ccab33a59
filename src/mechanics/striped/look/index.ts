import { note } from '../../../audio/notes';
import type { Sound } from '../../../audio/sounds';
import type { Piece } from '../../../game/grid';
import { recipeOf } from '../../../game/notation';
import type { ComboScene, SpecialLook } from '../../../view/look';
import { shapeOfTaffy } from '../../../view/meshes/shapes';
import { type Animator, pointOf } from '../../../view/motion/animator';
import { explode, sweep } from '../../../view/motion/strikes';
import { flavourOf, SUN } from '../../../view/palette';
import { t } from '../messages/look';
import { ACROSS } from '../rules';
import { BEAM_SPEED, beam } from './effects';

const BEAM: Sound = {
  name: 'beam',
  tones: () => [
    { pitch: 600, to: 6000, length: 0.36, level: 0.24, wave: 'noise' },
    { pitch: note(3), to: note(13), length: 0.3, level: 0.1, wave: 'triangle' },
  ],
  buzz: 28,
};

/** Fires the row and the column through `at`, and `reach` more on either side. */
export function fireCross(
  animator: Animator,
  { at, tint, taffies }: ComboScene,
  reach: number,
  time: number,
): number {
  const size = animator.boardState;
  for (let offset = -reach; offset <= reach; offset++) {
    const [x, y] = [at.x + offset, at.y + offset];
    const colour = offset === 0 ? tint : SUN;
    if (y >= 0 && y < size.rows) animator.effect(beam({ x: at.x, y }, true, size, colour, time));
    if (x >= 0 && x < size.cols) animator.effect(beam({ x, y: at.y }, false, size, colour, time));
  }
  animator.cue(BEAM, time);
  explode(animator, at, tint, 1.1 + 0.9 * reach, time);
  return sweep(animator, at, taffies, BEAM_SPEED, time) + 0.06;
}

const directionOf = (piece: Piece): number => recipeOf(piece).variants[0].value;

export const look: SpecialLook = {
  paint(painter, piece, pose) {
    const { x, y, scale, opacity } = pose;
    const flavour = flavourOf(piece);
    const glow = { figure: 'glow', x, y, size: scale * 1.5, colour: flavour.tint } as const;
    painter.under.add({ ...glow, opacity: opacity * 0.8 });
    const acrossStripes = directionOf(piece) === ACROSS ? { x: 0, y: 1 } : { x: 1, y: 0 };
    painter.solids(shapeOfTaffy(piece)).add(pose, flavour, acrossStripes);
  },
  shapes: [],
  fire(animator, { source: { cell, piece }, taffies }, time) {
    const [from, across] = [pointOf(cell), directionOf(piece) === ACROSS];
    animator.effect(beam(from, across, animator.boardState, flavourOf(piece).tint, time));
    animator.cue(BEAM, time);
    return sweep(animator, from, taffies, BEAM_SPEED, time);
  },
  sound: BEAM,
  lessons: {
    craft: t.craftLesson,
    blast: t.blastLesson,
  },
  help: {
    name: t.name,
    effect: t.effect,
    pieces: 'G G G G',
    result: 'G|',
  },
  goal: { icon: { pieces: ['R-', 'G|', 'B-'] }, amount: t.amount, task: t.task },
  combos: {
    'striped-striped': {
      title: t.crossfire,
      lesson: t.crossfireLesson,
      help: { effect: t.crossfireEffect, pair: ['R-', 'G|'] },
      fire: (animator, scene, time) => fireCross(animator, scene, 0, time),
    },
  },
};
