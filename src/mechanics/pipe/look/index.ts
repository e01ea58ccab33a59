import { note } from '../../../audio/notes';
import type { Sound } from '../../../audio/sounds';
import { makeCell } from '../../../game/cell-names';
import { type Cell, colOf, rowOf, type Size } from '../../../game/grid';
import type { Clip, ElementLook, Prop } from '../../../view/look';
import { pointOf } from '../../../view/motion/animator';
import { flavour } from '../../../view/palette';
import { type Point, poseAt } from '../../../view/pose';
import { createSheet, meshes } from '../../../view/stage/sheet';
import { t } from '../messages/look';
import { DRAWING } from './drawing';
import { ARROWS, EXIT, MOUTH, studs, THROAT } from './mesh';

/** Past these a colour comes again, with other studs. */
const COLOURS = [
  flavour(0xff5fa8, 0xa81560),
  flavour(0x14c4d6, 0x06687f),
  flavour(0x8fcf1e, 0x3f7a08),
  flavour(0xff9a3c, 0xb0500a),
  flavour(0x8d7bff, 0x4230b0),
  flavour(0xb07a4a, 0x5e3718),
  flavour(0xe5231b, 0x7d0a08),
  flavour(0x1f5ff0, 0x0a2a8c),
  flavour(0x8a97a3, 0x414c58),
];
const WHITE = flavour(0xffffff, 0xe8e4f0);
const DARK = flavour(0x0c1626, 0x03070e);
const MOST_STUDS = 4;

const SHEET = createSheet('fixture', [
  ...COLOURS.map((colour) => meshes([MOUTH, colour], [THROAT, DARK])),
  ...COLOURS.map((colour) => meshes([EXIT, colour])),
  ...Array.from({ length: MOST_STUDS }, (_, index) =>
    meshes([studs(index + 1), WHITE], [ARROWS, WHITE]),
  ),
]);

/** One end of a pipe on the edge of a cell: `side` is 1 for the mouth below it, -1 for the exit above. */
function propsOf(pipe: number, { x, y }: Point, side: number): Prop[] {
  const colour = pipe % COLOURS.length;
  // No two pipes have both their colour and their studs in common.
  const marks = (colour + Math.floor(pipe / COLOURS.length)) % MOST_STUDS;
  return [
    { model: SHEET.models[colour + (side > 0 ? 0 : COLOURS.length)], x, y: y + side * 0.49 },
    { model: SHEET.models[2 * COLOURS.length + marks], x, y: y + side * 0.545 },
  ];
}

const pointAt = (size: Size, cell: Cell): Point => ({ x: colOf(size, cell), y: rowOf(size, cell) });

const SLURP: Sound = {
  name: 'slurp',
  tones: () => [
    { pitch: note(4), to: note(-2), length: 0.08, level: 0.13 },
    { pitch: note(0), to: note(8), delay: 0.07, length: 0.09, level: 0.13 },
  ],
};

const HALF_TIME = 0.075;
const SQUEEZED = { scale: 0.45, squash: 1.5 };

/** It begins as soon as its pieces reach the mouths, so that a column streams through. */
const pipeClip: Clip<'pipe'> = (animator, [{ taffies }], time) => {
  const earliest = animator.fellAt ?? time;
  let [start, end] = [earliest, earliest];
  for (const { taffy, from, to } of taffies) {
    const [old, exit] = [animator.actor(taffy), pointOf(to)];
    const inside = { y: pointOf(from).y + 0.5, ...SQUEEZED };
    const gone = animator.tween(
      old.pose,
      inside,
      Math.max(earliest, old.enters),
      HALF_TIME,
      'none',
    );
    animator.leave(old, gone);
    const { pose } = animator.enter(
      taffy,
      old.piece,
      { ...poseAt(exit.x, exit.y - 0.5), ...SQUEEZED },
      gone,
    );
    end = Math.max(
      end,
      animator.tween(pose, { y: exit.y, scale: 1, squash: 1 }, gone, HALF_TIME, 'none'),
    );
    start = Math.max(start, gone - HALF_TIME);
  }
  animator.cue(SLURP, start);
  animator.landedAt = Math.max(animator.landedAt ?? end, end);
  return start;
};

export const look: ElementLook<'pipe'> = {
  sheets: [SHEET],
  fixturesOf: ({ pipes = [], layout }) =>
    pipes.flatMap(({ from, to }, pipe) => {
      const [mouth, exit] = [makeCell(layout, from), makeCell(layout, to)];
      return [
        {
          cell: from,
          name: () => t.mouth({ exit }),
          advice: t.mouthAdvice,
          props: propsOf(pipe, pointAt(layout, from), 1),
        },
        {
          cell: to,
          name: () => t.exit({ mouth }),
          advice: t.exitAdvice,
          props: propsOf(pipe, pointAt(layout, to), -1),
        },
      ];
    }),
  drawing: { ...DRAWING, props: propsOf(0, { x: 0, y: -0.45 }, 1) },
  clips: { pipe: { play: pipeClip, sound: () => SLURP, settles: true } },
  sounds: [SLURP],
  lessons: { pipe: t.lesson },
  help: {
    name: t.name,
    effect: t.effect,
    pieces: 'Y Y',
    props: [...propsOf(0, { x: 0, y: -0.18 }, 1), ...propsOf(0, { x: 1, y: 0.18 }, -1)],
  },
};
