import { note } from '../../../audio/notes';
import type { Sound } from '../../../audio/sounds';
import { KINDS } from '../../../game/kinds';
import type { Clip, ComboLook, ElementLook } from '../../../view/look';
import { pointOf } from '../../../view/motion/animator';
import { crumbs, flare, ring } from '../../../view/motion/effects/sparks';
import { mark, SWELL_TIME, sweep } from '../../../view/motion/strikes';
import { CREAM, FLAVOURS, flavourOf, SUN } from '../../../view/palette';
import { createSheet, FRAME } from '../../../view/stage/sheet';
import { strikeKind } from '../../rainbow/look';
import { t } from '../messages/look';
import { paintGull } from './bird';
import { FLIGHT_TIME, flight } from './flight';

const SHEET = createSheet(
  'taffies',
  KINDS.map((_, index) => ({
    side: FRAME,
    paint(painter, pose) {
      const { x, y, scale, opacity } = pose;
      const glow = { x, y, size: scale * 1.4, colour: FLAVOURS[index + 1].tint };
      painter.under.add({ figure: 'glow', ...glow, opacity: opacity * 0.7 });
      paintGull(painter, index + 1, pose);
    },
  })),
);

const CRY: Sound = {
  name: 'gull',
  tones: () =>
    [0, 0.17].flatMap((delay) => [
      { pitch: note(11), to: note(14), delay, length: 0.05, level: 0.1, wave: 'triangle' as const },
      {
        pitch: note(14),
        to: note(10),
        delay: delay + 0.045,
        length: 0.15,
        level: 0.12,
        wave: 'triangle' as const,
      },
    ]),
};

const PECK: Sound = {
  name: 'peck',
  tones: () => [
    { pitch: note(6), to: note(-4), length: 0.1, level: 0.28 },
    { pitch: 3200, to: 900, length: 0.07, level: 0.16, wave: 'noise' },
  ],
  buzz: 22,
};

/** Between the gulls of a flock. */
const STAGGER = 0.07;

const flyClip: Clip<'fly'> = (animator, flights, time) => {
  let last = time;
  for (const [index, { source, carries, taffies }] of flights.entries()) {
    // One that another gull hits waits for that.
    const hitAt = (animator.hitTimes.get(source.taffy) ?? 0) + SWELL_TIME;
    const [start, [victim]] = [Math.max(time + index * STAGGER + 0.002, hitAt), taffies];
    const [from, to] = [pointOf(source.cell), pointOf(victim.cell)];
    for (const { taffy } of carries ? [source, carries] : [source]) {
      const actor = animator.actor(taffy);
      animator.leave(actor, Math.min(actor.leaves, Math.max(actor.enters, start)));
    }
    const side = (source.taffy + index) % 2 === 0 ? 1 : -1;
    const journey = { from, to, side, gull: source.piece, cargo: carries?.piece };
    const end = start + FLIGHT_TIME;
    last = Math.max(last, end);
    animator.effect(
      flight(journey, animator.boardState, start),
      crumbs(from, CREAM, source.taffy, 4, start),
      ring(to, SUN, 0.8, end - 0.35, 0.35),
      flare(to, flavourOf(source.piece).tint, 2.4, end, 0.3),
      crumbs(to, CREAM, victim.taffy, 6, end),
    );
    mark(animator, victim.taffy, end);
    if (index < 3) animator.cue(CRY, start);
    animator.cue(PECK, end);
  }
  return last;
};

const takeOff: ComboLook['fire'] = (animator, { at, tint, taffies }, time) => {
  animator.effect(flare(at, tint, 3, time, 0.4));
  return sweep(animator, at, taffies, 20, time) + SWELL_TIME;
};

export const look: ElementLook<'fly'> = {
  sheets: [SHEET],
  modelsOf: (_, kind) => [SHEET.models[kind - 1]],
  clips: { fly: { play: flyClip, sound: () => CRY } },
  sounds: [CRY, PECK],
  advice: t.advice,
  lessons: {
    craft: t.craftLesson,
    fly: t.advice,
  },
  help: {
    name: t.name,
    effect: t.effect,
    pieces: 'O O/O O',
    result: 'O^',
  },
  goal: { icon: { pieces: ['G^', 'B^', 'R^'] }, amount: t.amount, task: t.task },
  combos: {
    'gull-gull': {
      title: t.flock,
      lesson: t.flockLesson,
      help: { effect: t.flockEffect, pair: ['R^', 'B^'] },
      fire: takeOff,
    },
    'gull-striped': {
      title: t.airMail,
      lesson: t.airMailLesson,
      help: { effect: t.airMailEffect, pair: ['G^', 'R-'] },
      fire: takeOff,
    },
    'gull-wrapped': {
      title: t.parcel,
      lesson: t.parcelLesson,
      help: { effect: t.parcelEffect, pair: ['Y^', 'P+'] },
      fire: takeOff,
    },
    'rainbow-gull': {
      title: t.frenzy,
      lesson: t.frenzyLesson,
      help: { effect: t.frenzyEffect, pair: ['*', 'P^'] },
      fire: strikeKind,
    },
  },
};
