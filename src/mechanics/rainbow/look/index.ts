import { run } from '../../../audio/notes';
import type { Sound } from '../../../audio/sounds';
import type { PieceAt } from '../../../game/events';
import type { ComboLook, SpecialLook } from '../../../view/look';
import { type Animator, pointOf } from '../../../view/motion/animator';
import { flare, ring } from '../../../view/motion/effects/sparks';
import { shockWave } from '../../../view/motion/effects/specials';
import { mark, sweep } from '../../../view/motion/strikes';
import { cycleTint, flavourOf, SUN } from '../../../view/palette';
import type { Point } from '../../../view/pose';
import { distance } from '../../../view/pose';
import { t } from '../messages/look';
import { arc } from './effects';
import { PINWHEEL } from './mesh';

const ARC_FLIGHT = 0.16;

const ARCS: Sound = {
  name: 'arcs',
  tones: () => run([5, 7, 8, 10, 12, 13, 15], 0.045, 0.1),
  buzz: 35,
};

/** Sends an arc to each victim, nearest first; returns when the last one strikes. */
function fireArcs(
  animator: Animator,
  from: Point,
  victims: readonly PieceAt[],
  time: number,
): number {
  const away = ({ cell }: PieceAt): number => distance(from, pointOf(cell));
  const gap = Math.min(0.022, 0.26 / Math.max(1, victims.length));
  const last = time + victims.length * gap + ARC_FLIGHT;
  victims
    .toSorted((a, b) => away(a) - away(b))
    .forEach((victim, index) => {
      const start = time + index * gap;
      mark(animator, victim.taffy, start + ARC_FLIGHT);
      if (away(victim) === 0) return;
      animator.effect(
        arc(from, pointOf(victim.cell), cycleTint(index), start, ARC_FLIGHT, last + 0.14),
      );
    });
  animator.effect(flare(from, SUN, 3, time, last - time + 0.2));
  animator.cue(ARCS, time);
  return last;
}

export const strikeKind: ComboLook['fire'] = (animator, { at, core, taffies }, time) => {
  const struck = fireArcs(animator, at, taffies, time);
  animator.burstTimes.set(core.taffy, struck);
  return struck + 0.06;
};

const sweepBoard: ComboLook['fire'] = (animator, { at, taffies }, time) => {
  const reach = Math.max(...taffies.map((taffy) => distance(at, pointOf(taffy.cell))));
  for (let band = 0; band < 6; band++) {
    animator.effect(
      ring(at, cycleTint(band), reach * (1.1 - band * 0.09), time + band * 0.05, 0.75),
    );
  }
  animator.effect(flare(at, SUN, 6, time, 0.7), shockWave(at, reach, time));
  animator.cue('boom', time);
  animator.cue(ARCS, time);
  return sweep(animator, at, taffies, 15, time) + 0.08;
};

export const look: SpecialLook = {
  paint(painter, piece, pose) {
    const { x, y, scale, opacity } = pose;
    painter.under.add({ figure: 'rays', x, y, size: scale * 1.42, colour: SUN, opacity });
    painter.solids(PINWHEEL).add(pose, flavourOf(piece));
  },
  shapes: [PINWHEEL],
  fire(animator, { source, taffies }, time) {
    const struck = fireArcs(animator, pointOf(source.cell), taffies, time);
    animator.burstTimes.set(source.taffy, struck);
    return struck;
  },
  sound: ARCS,
  lessons: { craft: t.craftLesson },
  help: {
    name: t.name,
    effect: t.effect,
    pieces: 'P P P P P',
    result: '*',
  },
  goal: { icon: { pieces: ['*'] }, amount: t.amount, task: t.task },
  combos: {
    'rainbow-plain': {
      lesson: t.plainLesson,
      fire: strikeKind,
    },
    'rainbow-striped': {
      title: t.storm,
      lesson: t.stormLesson,
      help: { effect: t.stormEffect, pair: ['*', 'G-'] },
      fire: strikeKind,
    },
    'rainbow-wrapped': {
      title: t.fireworks,
      lesson: t.fireworksLesson,
      help: { effect: t.fireworksEffect, pair: ['*', 'B+'] },
      fire: strikeKind,
    },
    'rainbow-rainbow': {
      title: t.sweep,
      lesson: t.sweepLesson,
      help: { effect: t.sweepEffect, pair: ['*', '*'] },
      fire: sweepBoard,
    },
  },
};
