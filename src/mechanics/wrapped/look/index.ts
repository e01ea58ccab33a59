import type { SpecialLook } from '../../../view/look';
import { shapeOfTaffy } from '../../../view/meshes/shapes';
import { pointOf } from '../../../view/motion/animator';
import { ring } from '../../../view/motion/effects/sparks';
import { explode, sweep } from '../../../view/motion/strikes';
import type { Flavour } from '../../../view/palette';
import { blend, CREAM, flavourOf, NIGHT, SUN } from '../../../view/palette';
import type { Pose } from '../../../view/pose';
import type { Painter } from '../../../view/stage/painter';
import { fireCross } from '../../striped/look';
import { t } from '../messages/look';
import { WRAPPER_SHAPE } from './mesh';

const SCALE_IN_WRAPPER = 0.78;

/** The foil behind a wrapped taffy, which makes it the brightest square on the board. */
function paintPacketBack(painter: Painter, pose: Pose, { tint, shade }: Flavour): void {
  const { x, y, scale, squash, turn, tilt, roll, opacity } = pose;
  const [length, size] = [squash * Math.abs(Math.cos(turn)), Math.abs(Math.cos(tilt)) / squash];
  // Yellow would be lost on pale foil, so it lies on dark.
  const colour = tint[1] > 0.85 ? blend(shade, NIGHT, 0.25) : blend(tint, CREAM, 0.75);
  painter.under.add({ figure: 'glow', x, y, size: scale * 1.5, colour: tint, opacity });
  painter.under.add({
    figure: 'crystal',
    x,
    y,
    length: length * scale,
    size: size * scale,
    angle: roll,
    colour,
    opacity,
  });
  painter.under.add({
    figure: 'shadow',
    x,
    y: y + 0.05,
    size: scale * 0.86,
    colour: blend(shade, NIGHT, 0.3),
    opacity: opacity * 0.8,
  });
}

export const look: SpecialLook = {
  paint(painter, piece, pose) {
    const flavour = flavourOf(piece);
    paintPacketBack(painter, pose, flavour);
    painter
      .solids(shapeOfTaffy(piece))
      .add({ ...pose, scale: pose.scale * SCALE_IN_WRAPPER }, flavour);
    painter.solids(WRAPPER_SHAPE).add(pose, flavour);
  },
  shapes: [WRAPPER_SHAPE],
  fire(animator, { source: { cell, piece }, taffies }, time) {
    explode(animator, pointOf(cell), flavourOf(piece).tint, 1.75, time);
    return sweep(animator, pointOf(cell), taffies, 14, time);
  },
  sound: 'boom',
  lessons: {
    craft: t.craftLesson,
    blast: t.blastLesson,
  },
  help: {
    name: t.name,
    effect: t.effect,
    pieces: 'B B B/B/B',
    result: 'B+',
  },
  goal: { icon: { pieces: ['G+', 'R+', 'B+'] }, amount: t.amount, task: t.task },
  combos: {
    'striped-wrapped': {
      title: t.bigPull,
      lesson: t.bigPullLesson,
      help: { effect: t.bigPullEffect, pair: ['B|', 'O+'] },
      fire: (animator, scene, time) => fireCross(animator, scene, 1, time),
    },
    'wrapped-wrapped': {
      title: t.quake,
      lesson: t.quakeLesson,
      help: { effect: t.quakeEffect, pair: ['P+', 'R+'] },
      fire(animator, { at, tint, taffies }, time) {
        explode(animator, at, tint, 3, time);
        animator.effect(ring(at, SUN, 4.2, time + 0.12, 0.42));
        return sweep(animator, at, taffies, 13, time) + 0.08;
      },
    },
  },
};
