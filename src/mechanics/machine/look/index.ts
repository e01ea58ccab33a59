import { chime, note } from '../../../audio/notes';
import type { Sound } from '../../../audio/sounds';
import { gridOfState } from '../../../game/board-state';
import type { Piece } from '../../../game/grid';
import { rowOf, shapeOf, topOf } from '../../../game/grid';
import { KINDS, NO_KIND } from '../../../game/kinds';
import { describePiece, PARTS } from '../../../game/notation';
import { variantWithSign } from '../../../game/parts';
import { dispenserOf, overColumn } from '../../../view/dispenser';
import type { Clip, ElementLook } from '../../../view/look';
import { pointOf } from '../../../view/motion/animator';
import { ring, twinkle } from '../../../view/motion/effects/sparks';
import { modelsOf } from '../../../view/paint-piece';
import { SUN } from '../../../view/palette';
import type { Model } from '../../../view/stage/sheet';
import type { Machine } from '../field';
import { DRAWING } from './drawing';

const CLUNK: Sound = {
  name: 'clunk',
  tones: () => [
    { pitch: note(-5), to: note(-9), length: 0.09, level: 0.3, wave: 'triangle' },
    { pitch: 1800, to: 700, delay: 0.06, length: 0.06, level: 0.16, wave: 'noise' },
    ...chime(12, 0.12, 0.12, 0.3),
  ],
  buzz: 18,
};

const makeClip: Clip<'make'> = (animator, [{ taffies }], time) => {
  const shape = shapeOf(gridOfState(animator.boardState));
  for (const { taffy, cell, leaves } of taffies) {
    const old = animator.actor(taffy);
    const start = Math.max(old.enters, time + 0.001);
    animator.leave(old, start);
    animator.enter(taffy, leaves, { ...old.pose }, start);
    const { x } = pointOf(cell);
    const spout = { x, y: rowOf(shape, topOf(shape, x) ?? x) - 0.45 };
    animator.effect(ring(spout, SUN, 0.7, time, 0.35), twinkle(spout, taffy, time));
  }
  animator.cue(CLUNK, time);
  return time;
};

/** Where it makes any kind, its window shows this one. */
const SAMPLE = 'B';

function productOf({ sign, kind }: Pick<Machine, 'sign' | 'kind'>): { model: Model; name: string } {
  const made = variantWithSign(PARTS, sign);
  const letter = made?.part.role === 'body' ? '' : (KINDS[kind - 1]?.letter ?? SAMPLE);
  const piece: Piece = letter + sign;
  const name = made && kind === NO_KIND ? made.part.name(made.value) : describePiece(piece);
  return { model: dispenserOf(piece, modelsOf(piece)), name };
}

const ordinal = (count: number): string =>
  count +
  ({ one: 'st', two: 'nd', few: 'rd' }[
    new Intl.PluralRules('en', { type: 'ordinal' }).select(count) as string
  ] ?? 'th');

export const look: ElementLook<'make'> = {
  sheets: [],
  fixturesOf: (level) =>
    (level.machines ?? []).map((machine) => {
      const { model, name } = productOf(machine);
      const which = machine.every === 1 ? 'new taffy' : `${ordinal(machine.every)} new taffy`;
      return overColumn(level, machine.col, model, {
        name: `under a machine: ${name}`,
        advice: `A machine changes every ${which} here: ${name}.`,
      });
    }),
  drawing: {
    ...DRAWING,
    props: [{ model: productOf({ sign: '+', kind: 4 }).model, x: 0, y: -0.03 }],
  },
  clips: { make: { play: makeClip, sound: () => CLUNK, settles: true } },
  sounds: [CLUNK],
  lessons: { spawn: 'Clear taffies under a machine, and now and then it drops what it shows.' },
  help: {
    name: 'Machine',
    effect: 'Now and then it drops what it shows.',
    pieces: '. G+',
    props: [{ model: productOf({ sign: '+', kind: 4 }).model, x: 0, y: -0.03 }],
  },
};
