import { note } from '../../../audio/notes';
import type { Sound } from '../../../audio/sounds';
import { makeCell } from '../../../game/cell-names';
import { areAdjacent, type Cell, colOf, EMPTY, rowOf } from '../../../game/grid';
import type { Level } from '../../../game/level';
import { hump, mix } from '../../../view/curves';
import type { Clip, ElementLook, Fixture, Prop } from '../../../view/look';
import { chevron, rounded } from '../../../view/meshes/forms';
import { merge } from '../../../view/meshes/sculpt';
import type { Effect } from '../../../view/motion/animation';
import { pointOf } from '../../../view/motion/animator';
import { flavour } from '../../../view/palette';
import { distance, type Point, poseAt } from '../../../view/pose';
import { createSheet, type Model, meshes } from '../../../view/stage/sheet';
import type { Shape } from '../../../view/stage/solids';
import { type Belt, stepsOf } from '../field';
import { t } from '../messages/look';
import { DRAWING } from './drawing';

const SLAT_PLACES = [-0.4, -0.2, 0, 0.2, 0.4];
const BED: Shape = { finish: 'matt', build: (detail) => rounded([0.5, 0.49, 0.05], 24, detail) };
const SLATS: Shape = {
  finish: 'gloss',
  build: (detail) =>
    merge(SLAT_PLACES.map((x) => rounded([0.085, 0.44, 0.06], 8, detail).translate(x, 0, 0.06))),
};
/** The belt's edges and the gaps between its slats, which show through what is spilt on it. */
const GAPS: Shape = {
  finish: 'matt',
  build: (detail) =>
    merge([
      ...SLAT_PLACES.map((x) => rounded([0.013, 0.47, 0.02], 8, detail).translate(x - 0.1, 0, 0)),
      ...[-0.475, 0.475].map((y) => rounded([0.51, 0.025, 0.02], 24, detail).translate(0, y, 0)),
    ]),
};
const ARROW: Shape = { finish: 'gloss', build: () => chevron(0.13, 0.04).translate(0, 0, 0.1) };
const ARROW_EDGE: Shape = { finish: 'matt', build: () => chevron(0.13, 0.07) };
/** An open belt turns over one of these at each end. */
const DRUM: Shape = { finish: 'gloss', build: (detail) => rounded([0.075, 0.47, 0.1], 4, detail) };

const NAVY = flavour(0x14283a, 0x081420);
const TRACKS = createSheet('floor', [meshes([BED, NAVY], [SLATS, flavour(0x70879c, 0x34485c)])]);
const RIDGES = createSheet('ridges', [meshes([GAPS, NAVY])]);
const ARROWS = createSheet('fixture', [
  { ...meshes([ARROW_EDGE, NAVY], [ARROW, flavour(0xffffff, 0xd8dee8)]), side: 0.5 },
  meshes([DRUM, flavour(0xffd66b, 0xb9771a)]),
]);
const [[TRACK], [POINTER, ROLLER]] = [TRACKS.models, ARROWS.models];

const headingOf = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

/** On the edge of a cell that a heading leads to, or with a negative `side` comes from. */
const onEdge = (model: Model, { x, y }: Point, roll: number, side = 1): Prop => ({
  model,
  x: x + 0.5 * side * Math.cos(roll),
  y: y + 0.5 * side * Math.sin(roll),
  roll,
});

function fixturesOfBelt({ layout }: Level, belt: Belt): Fixture[] {
  const at = (cell: Cell): Point => ({ x: colOf(layout, cell), y: rowOf(layout, cell) });
  const isRing = belt.length > 2 && areAdjacent(layout, belt[0], belt[belt.length - 1]);
  return stepsOf(belt).map(({ from, to }, index) => {
    // An open belt runs straight on at its end, and comes back underneath.
    const isEnd = !isRing && index === belt.length - 1;
    const roll = isEnd ? headingOf(at(belt[index - 1]), at(from)) : headingOf(at(from), at(to));
    const inlet = !isRing && index === 0 ? [onEdge(ROLLER, at(from), roll, -0.9)] : [];
    const isCovered = (layout.ground?.[from] ?? EMPTY) !== EMPTY;
    const ridges = isCovered ? [{ model: RIDGES.models[0], ...at(from), roll }] : [];
    return {
      cell: from,
      name: () => t.cell({ next: makeCell(layout, to) }),
      advice: isEnd ? t.endAdvice : t.advice,
      props: [
        { model: TRACK, ...at(from), roll },
        isEnd ? onEdge(ROLLER, at(from), roll, 0.9) : onEdge(POINTER, at(from), roll),
        ...inlet,
        ...ridges,
      ],
    };
  });
}

const WHIRR: Sound = {
  name: 'whirr',
  tones: () => [
    { pitch: note(-8), to: note(-6), length: 0.34, level: 0.14, wave: 'triangle' },
    ...[0, 0.08, 0.16, 0.24, 0.33].map((delay) => ({
      pitch: 1400,
      delay,
      length: 0.03,
      level: 0.12,
      wave: 'noise' as const,
    })),
  ],
  buzz: 16,
};

const RUN_TIME = 0.36;

/** A length of track that runs along under its piece. */
const running = (from: Point, to: Point, start: number): Effect => ({
  start,
  duration: RUN_TIME,
  paint(painter, progress) {
    const share = 0.5 - 0.5 * Math.cos(progress * Math.PI);
    const pose = poseAt(mix(from.x, to.x, share), mix(from.y, to.y, share));
    const looks = { roll: headingOf(from, to), flash: 0.15 * hump(progress) };
    painter.cards(TRACKS).add(TRACK, { ...pose, ...looks });
  },
});

const conveyClip: Clip<'convey'> = (animator, [{ taffies }], time) => {
  let end = time;
  for (const { taffy, from, to } of taffies) {
    const [old, start, stop] = [animator.actor(taffy), pointOf(from), pointOf(to)];
    if (distance(start, stop) === 1) {
      end = Math.max(end, animator.tween(old.pose, stop, time, RUN_TIME, 'sine.inOut'));
      animator.effect(running(start, stop, time));
      continue;
    }
    const gone = animator.tween(old.pose, { scale: 0 }, time, RUN_TIME / 2, 'power1.in');
    animator.leave(old, gone);
    const { pose } = animator.enter(
      taffy,
      old.piece,
      { ...poseAt(stop.x, stop.y), scale: 0 },
      gone,
    );
    end = Math.max(end, animator.tween(pose, { scale: 1 }, gone, RUN_TIME / 2));
  }
  animator.cue(WHIRR, time);
  animator.fellAt = null;
  animator.landedAt = null;
  return end + 0.06;
};

export const look: ElementLook<'convey'> = {
  sheets: [TRACKS, RIDGES, ARROWS],
  fixturesOf: (level) => (level.belts ?? []).flatMap((belt) => fixturesOfBelt(level, belt)),
  drawing: {
    ...DRAWING,
    props: [{ model: TRACK, x: 0, y: 0 }, onEdge(POINTER, { x: -0.5, y: 0 }, 0)],
  },
  clips: { convey: { play: conveyClip, sound: () => WHIRR } },
  sounds: [WHIRR],
  lessons: { convey: t.lesson },
  help: {
    name: t.name,
    effect: t.effect,
    pieces: 'O .',
    props: [0, 1]
      .map((x): Prop => ({ model: TRACK, x, y: 0 }))
      .concat(onEdge(POINTER, { x: 0.5, y: 0 }, 0)),
  },
};
