import { note } from '../../../audio/notes';
import type { Sound } from '../../../audio/sounds';
import { KINDS } from '../../../game/kinds';
import { type Clip, type ComboLook, type ElementLook, settingOffLook } from '../../../view/look';
import { pointOf } from '../../../view/motion/animator';
import { crumbs, flare, ring } from '../../../view/motion/effects/sparks';
import { mark, SWELL_TIME, sweep } from '../../../view/motion/strikes';
import { CREAM, FLAVOURS, flavourOf, SUN } from '../../../view/palette';
import { createSheet, FRAME } from '../../../view/stage/sheet';
import { strikeKind } from '../../rainbow/look';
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
  advice: 'Match a gull, and it flies to where it helps most.',
  lessons: {
    craft: 'Make a square of four to hatch one of my cousins.',
    fly: 'Match a gull, and it flies to where it helps most.',
  },
  help: {
    name: 'A square of four: gull',
    effect: 'Where gulls are on. Match it, and it flies to where it helps most.',
    pieces: 'O O/O O',
    result: 'O^',
  },
  goal: settingOffLook(['G^', 'B^', 'R^'], 'gull', 'gulls'),
  combos: {
    'gull-gull': {
      title: 'Flock',
      lesson: 'Swap two gulls, and three take off.',
      help: { effect: 'Three gulls fly.', pair: ['R^', 'B^'] },
      fire: takeOff,
    },
    'gull-striped': {
      title: 'Air mail',
      lesson: 'Swap a gull with a striped taffy to have it flown where it helps most.',
      help: { effect: 'The gull carries it off, and there it fires.', pair: ['G^', 'R-'] },
      fire: takeOff,
    },
    'gull-wrapped': {
      title: 'Parcel drop',
      lesson: 'Swap a gull with a wrapped taffy to have it dropped where it helps most.',
      help: { effect: 'The same, with a bang.', pair: ['Y^', 'P+'] },
      fire: takeOff,
    },
    'rainbow-gull': {
      title: 'Feeding frenzy',
      lesson: 'Swap a rainbow with a gull to turn its whole colour into gulls.',
      help: { effect: 'That colour turns into gulls.', pair: ['*', 'P^'] },
      fire: strikeKind,
    },
  },
};
