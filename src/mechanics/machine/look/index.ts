import { chime, note } from '../../../audio/notes';
import type { Sound } from '../../../audio/sounds';
import { gridOfState } from '../../../game/board-state';
import type { Piece } from '../../../game/grid';
import { rowOf, shapeOf, topOf } from '../../../game/grid';
import { LETTERS, NO_KIND } from '../../../game/kinds';
import { describePiece, PARTS } from '../../../game/notation';
import { nameOfVariant, type Variant, variantWithSign } from '../../../game/parts';
import type { Words } from '../../../language/language';
import { dispenserOf, overColumn } from '../../../view/dispenser';
import type { Clip, ElementLook } from '../../../view/look';
import { pointOf } from '../../../view/motion/animator';
import { ring, twinkle } from '../../../view/motion/effects/sparks';
import { modelsOf } from '../../../view/paint-piece';
import { SUN } from '../../../view/palette';
import type { Model } from '../../../view/stage/sheet';
import type { Machine } from '../field';
import { t } from '../messages/look';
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

/** Where it makes any kind, its window shows a fan of three, as a goal's icon does. */
const FAN = { size: 0.42, aside: 0.38 };

function fanOf(made: Variant, sign: string): Model {
  // Three counters could not be read, so only the taffy in front has an attachment.
  const mark = made.part.role === 'mark' ? sign : '';
  const behind = ['R', 'G'].flatMap((letter, side) =>
    modelsOf(letter + mark).map((model) => ({
      ...model,
      offset: { x: (2 * side - 1) * FAN.aside, y: 0 },
    })),
  );
  return dispenserOf(`any ${sign}`, [...behind, ...modelsOf(`Y${sign}`)], FAN.size);
}

function productOf({ sign, kind }: Pick<Machine, 'sign' | 'kind'>): { model: Model; name: Words } {
  const made = variantWithSign(PARTS, sign);
  if (made && made.part.role !== 'body' && kind === NO_KIND)
    return { model: fanOf(made, sign), name: () => nameOfVariant(made) };
  const piece: Piece = (made?.part.role === 'body' ? '' : LETTERS[kind]) + sign;
  return { model: dispenserOf(piece, modelsOf(piece)), name: () => describePiece(piece) };
}

export const look: ElementLook<'make'> = {
  sheets: [],
  fixturesOf: (level) =>
    (level.machines ?? []).map((machine) => {
      const { model, name } = productOf(machine);
      const { every } = machine;
      return overColumn(level, machine.col, model, {
        name: () => t.cell({ product: name() }),
        advice: () => (every === 1 ? t.adviceOnAll : t.advice)({ every, product: name() }),
      });
    }),
  drawing: {
    ...DRAWING,
    props: [{ model: productOf({ sign: '+', kind: 4 }).model, x: 0, y: -0.03 }],
  },
  clips: { make: { play: makeClip, sound: () => CLUNK, settles: true } },
  sounds: [CLUNK],
  lessons: { spawn: t.lesson },
  help: {
    name: t.name,
    effect: t.effect,
    pieces: '. G+',
    props: [{ model: productOf({ sign: '+', kind: 4 }).model, x: 0, y: -0.03 }],
  },
};
