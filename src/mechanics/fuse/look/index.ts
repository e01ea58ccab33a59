import { chime, note } from '../../../audio/notes';
import type { Sound } from '../../../audio/sounds';
import type { Clip, ElementLook } from '../../../view/look';
import { MARKED, pointOf } from '../../../view/motion/animator';
import { burst, crumbs, ring } from '../../../view/motion/effects/sparks';
import { explode, replaceHit, struckAt } from '../../../view/motion/strikes';
import { SUN } from '../../../view/palette';
import { poseAt } from '../../../view/pose';
import { type FuseEvent, lengthIn } from '../events';
import { t } from '../messages/look';
import { dud, SMOKE, smoke, sputter } from './effects';
import firecracker from './firecracker.svg';
import { COUNTERS, CRACKERS, modelsOf, SCARLET, sparkOf, URGENT } from './models';

const SIZZLE: Sound = {
  name: 'sizzle',
  tones: () =>
    [0, 0.07, 0.16].map((delay) => ({
      pitch: 6200,
      delay,
      length: 0.2,
      level: 0.1,
      wave: 'noise',
    })),
};

const ALARM: Sound = {
  name: 'fuse alarm',
  tones: () => [...SIZZLE.tones(0), ...chime(11, 0.12, 0.14, 0.14), ...chime(11, 0.28, 0.14, 0.2)],
  buzz: [14, 90, 14],
};

const FIZZLE: Sound = {
  name: 'fizzle',
  tones: () => [
    { pitch: 5200, to: 900, length: 0.35, level: 0.22, wave: 'noise' },
    ...chime(7, 0.12, 0.12),
    ...chime(10, 0.2, 0.12),
  ],
};

const BANG: Sound = {
  name: 'bang',
  tones: () => [
    { pitch: note(-3), to: note(-16), length: 0.8, level: 0.6 },
    ...[0, 0.11, 0.19, 0.32].map((delay) => ({
      pitch: 2400,
      to: 500,
      delay,
      length: 0.12,
      level: 0.4,
      wave: 'noise' as const,
    })),
  ],
  buzz: [70, 40, 110],
};

const BURN_TIME = 0.42;

const soundOfBurning = (taffies: readonly { leaves: string }[]): Sound =>
  taffies.some(({ leaves }) => lengthIn(leaves) <= URGENT) ? ALARM : SIZZLE;

/** Each spark flares, and at its height the taffy jumps and shows its new count. */
const burnClip: Clip<'burn'> = (animator, [{ taffies }], time) => {
  const counted = time + BURN_TIME / 3;
  for (const burnt of taffies) {
    const at = pointOf(burnt.cell);
    const isUrgent = lengthIn(burnt.leaves) <= URGENT;
    const spark = sparkOf(poseAt(at.x, at.y), lengthIn(burnt.piece));
    animator.effect(sputter(spark, burnt.taffy, time, BURN_TIME));
    replaceHit(animator, burnt, isUrgent ? { scale: 1.3, roll: 0.25 } : { scale: 1.15 }, counted);
    if (isUrgent) animator.effect(ring(at, SCARLET.tint, 1, counted, 0.4));
  }
  animator.cue(soundOfBurning(taffies), time);
  return time + BURN_TIME;
};

const defuseClip: Clip<'defuse'> = (animator, [{ taffies }], time) => {
  for (const { taffy, cell, leaves } of taffies) {
    const [at, start] = [pointOf(cell), struckAt(animator, taffy, time)];
    animator.leave(animator.actor(taffy), start);
    animator.enter(taffy, leaves, { ...poseAt(at.x, at.y), ...MARKED }, start);
    animator.effect(...dud(at, taffy, start));
    animator.cue(FIZZLE, start);
  }
  return time;
};

/** More would only hide the board, and slow the frame. */
const MOST_EXPLOSIONS = 4;

const explodeClip: Clip<'explode'> = (animator, [{ taffies }], time) => {
  const bang = time + 0.35;
  for (const [index, { taffy, cell, piece }] of taffies.entries()) {
    const [at, { pose }] = [pointOf(cell), animator.actor(taffy)];
    animator.tween(pose, { scale: 1.7, flash: 0.9, z: 1 }, time, bang - time, 'power2.in');
    animator.tween(pose, { scale: 1, flash: 0, z: 0 }, bang, 0.5, 'elastic.out');
    if (index >= MOST_EXPLOSIONS) continue;
    explode(animator, at, SCARLET.tint, 3, bang);
    animator.effect(
      smoke(at, 1.4, SMOKE, taffy, bang),
      burst(at, piece, taffy, 12, bang),
      crumbs(at, SCARLET.tint, taffy, 9, bang),
    );
  }
  const { centre, boardState } = animator;
  const y = boardState.rows * (pointOf(taffies[0].cell).y < centre.y ? 0.74 : 0.14);
  animator.caption({
    style: 'banner',
    text: t.bang(),
    colour: SUN,
    x: centre.x,
    y,
    start: bang,
    duration: 1,
  });
  animator.cue(BANG, bang);
  return bang + 1;
};

export const look: ElementLook<FuseEvent> = {
  sheets: [CRACKERS, COUNTERS],
  modelsOf,
  clips: {
    burn: { play: burnClip, sound: ({ taffies }) => soundOfBurning(taffies) },
    defuse: { play: defuseClip, sound: () => FIZZLE },
    explode: { play: explodeClip, sound: () => BANG },
  },
  sounds: [SIZZLE, ALARM, FIZZLE, BANG],
  warning: t.warning,
  lessons: { defuse: t.lesson },
  help: { name: t.name, effect: t.effect, pieces: 'B@9 Y@2' },
  goal: { icon: { url: firecracker }, amount: t.amount, task: t.task },
};
