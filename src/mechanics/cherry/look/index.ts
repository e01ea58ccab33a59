import { run } from '../../../audio/notes';
import type { Sound } from '../../../audio/sounds';
import type { BoardShape } from '../../../game/grid';
import { colOf, isBottom, rowOf } from '../../../game/grid';
import { dispenserOf, overColumn } from '../../../view/dispenser';
import type { Clip, ElementLook } from '../../../view/look';
import { pointOf } from '../../../view/motion/animator';
import { flare, ring, twinkle } from '../../../view/motion/effects/sparks';
import { flavour, SUN } from '../../../view/palette';
import { createSheet, meshes } from '../../../view/stage/sheet';
import { t } from '../messages/look';
import { DRAWING } from './drawing';
import { CHERRY_BERRIES, CHERRY_STALKS } from './mesh';

const SHEET = createSheet('over', [
  meshes(
    [CHERRY_BERRIES, flavour(0xff4a5e, 0xa80c30)],
    [CHERRY_STALKS, flavour(0x9be04a, 0x3c8a1c)],
  ),
]);

const DELIVERED: Sound = {
  name: 'cherry',
  tones: () => run([5, 8, 10, 15], 0.07, 0.17, 0.6),
  buzz: [15, 40, 15],
};

const deliverClip: Clip<'deliver'> = (animator, [{ taffies }], time) => {
  let end = time;
  for (const { taffy, cell } of taffies) {
    const [actor, at] = [animator.actor(taffy), pointOf(cell)];
    const lifted = animator.tween(actor.pose, { scale: 1.45, z: 1, turn: Math.PI * 2 }, time, 0.3);
    animator.leave(actor, lifted);
    animator.effect(
      flare(at, SUN, 2.8, time, 0.5),
      ring(at, SUN, 1.2, time, 0.4),
      twinkle(at, taffy, time),
    );
    end = Math.max(end, lifted);
  }
  animator.cue(DELIVERED, time);
  return end;
};

const ARROW = 'h.07v.1h.11l-.145 .14l-.145 -.14h.11z';

/** An arrow under each cell from which a cherry leaves. */
const exitArrows = (shape: BoardShape): string =>
  [...shape.holes.keys()]
    .filter((cell) => !shape.holes[cell] && isBottom(shape, cell))
    .map((cell) => `M${colOf(shape, cell) + 0.465} ${rowOf(shape, cell) + 0.94}${ARROW}`)
    .join('');

export const look: ElementLook<'deliver'> = {
  sheets: [SHEET],
  modelsOf: () => SHEET.models,
  fixturesOf: (level) =>
    (level.cherries?.columns ?? []).map((col) =>
      overColumn(level, col, dispenserOf('C', SHEET.models), {
        name: t.entry,
        advice: t.entryAdvice,
      }),
    ),
  drawing: { ...DRAWING, props: [{ model: dispenserOf('C', SHEET.models), x: 0, y: -0.03 }] },
  clips: { deliver: { play: deliverClip, sound: () => DELIVERED } },
  sounds: [DELIVERED],
  advice: t.advice,
  lessons: { fall: t.lesson },
  help: { name: t.name, effect: t.effect, pieces: 'C C' },
  goal: {
    icon: { pieces: ['C'] },
    amount: t.amount,
    task: t.task,
    // Red ones would pass for hearts, and be lost on a red rim.
    rimMarks: { path: exitArrows, colour: '#14903a' },
  },
};
