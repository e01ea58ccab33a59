import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tableauAfter } from '../../src/ecs/tableau';
import { readGameFile } from '../../src/record/read-file';
import { passageOf } from '../../src/record/record';
import { choreograph } from '../../src/view/motion/choreograph';
import { restingPose } from '../../src/view/motion/director';
import { Projector } from '../../src/view/projector';
import { QualityGovernor } from '../../src/view/stage/quality';
import { cascading } from '../fixtures/cascading';
import cases from '../fixtures/cases.json';
import { anyPicks, anySetup, playPicks } from './helpers';

const POSE = ['x', 'y', 'z', 'scale', 'squash', 'tilt', 'turn', 'roll', 'flash', 'opacity'];
const line = (serial, piece, pose) =>
  `${serial} ${piece} ${POSE.map((key) => Math.round(pose[key] * 1000) + 0).join(' ')}`;

const picture = (reel) =>
  [
    ...reel.cast.map(({ serial, piece, pose }) => line(serial, piece, pose)).sort(),
    Math.round(reel.readout.score),
  ].join('\n');

const still = ({ taffies, score }) =>
  [
    ...[...taffies]
      .map(([serial, standee]) => line(serial, standee.piece, restingPose(standee)))
      .sort(),
    score,
  ].join('\n');

const lastPassage = (record) => passageOf(record, record.position);

const anyPassage = fc.oneof(
  fc.constantFrom(...cases).map(({ game }) => lastPassage(readGameFile(game))),
  fc.tuple(anySetup, anyPicks).map(([setup, picks]) => lastPassage(playPicks(setup, picks).record)),
);

const shuffle = () =>
  lastPassage(readGameFile({ mode: 'zen', board: ['R O Y', 'G B P', 'O Y R'] }));

test('seeking a timeline in random order gives the same poses as playing it', () => {
  const FRAMES = 40;
  const order = fc.array(fc.integer({ min: 0, max: FRAMES }), { minLength: 25, maxLength: 25 });
  fc.assert(
    fc.property(anyPassage, fc.boolean(), order, (passage, reducedMotion, frames) => {
      const [played, sought] = [0, 1].map(() => choreograph(passage, reducedMotion));
      const film = Array.from({ length: FRAMES + 1 }, (_, frame) => {
        played.seek((played.duration * frame) / FRAMES);
        return picture(played);
      });
      for (const frame of frames) {
        sought.seek((sought.duration * frame) / FRAMES);
        expect(picture(sought)).toBe(film[frame]);
      }
    }),
    { examples: [[shuffle(), false, [40, 3, 20, 0, 31, 12]]] },
  );
});

test('a reel of any part of a move starts and ends on the boards before and after it', () => {
  fc.assert(
    fc.property(
      anyPassage,
      fc.boolean(),
      fc.nat(),
      fc.nat(),
      ({ before, events }, reduced, a, b) => {
        const cut = [a, b].map((n) => n % (events.length + 1)).sort((x, y) => x - y);
        for (const [from, to] of [[0, events.length], cut]) {
          const part = {
            before: tableauAfter({ before, events: events.slice(0, from) }),
            events: events.slice(from, to),
          };
          const reel = choreograph(part, reduced);
          reel.seek(reel.duration);
          expect(picture(reel)).toBe(still(tableauAfter(part)));
          reel.seek(0);
          expect(picture(reel)).toBe(still(part.before));
        }
      },
    ),
    {
      examples: [
        [shuffle(), false, 0, 0],
        [shuffle(), true, 0, 0],
      ],
    },
  );
});

test.each([false, true])('a cascade without end is cut short (reduced motion: %s)', (reduced) => {
  const [short, long] = [3, 20_000].map((refills) => {
    const passage = lastPassage(readGameFile(cascading(refills)));
    return { passage, reel: choreograph(passage, reduced) };
  });
  const isCut = ({ reel }) => reel.captions.some(({ text }) => text === 'Much later…');
  expect([isCut(short), isCut(long)]).toEqual([false, true]);
  const { passage, reel } = long;
  expect(reel.actors.length).toBeLessThan(3100);
  reel.seek(reel.duration);
  expect(picture(reel)).toBe(still(tableauAfter(passage)));
  reel.seek(0);
  expect(picture(reel)).toBe(still(passage.before));
});

test('with reduced motion nothing travels, and there are no particles', () => {
  fc.assert(
    fc.property(anyPassage, (passage) => {
      const reel = choreograph(passage, true);
      expect(reel.effects).toEqual([]);
      for (let frame = 0; frame <= 20; frame++) {
        reel.seek((reel.duration * frame) / 20);
        expect(
          reel.cast.filter(({ pose }) => pose.x % 1 || pose.y % 1 || pose.scale !== 1),
        ).toEqual([]);
      }
    }),
    { numRuns: 30 },
  );
});

describe('the projector', () => {
  const passage = lastPassage(readGameFile(cases[6].game));
  const make = () => choreograph(passage, false);
  const started = () => {
    const projector = new Projector(make());
    projector.enqueue(passage, make, false);
    projector.advance(0.5);
    return projector;
  };

  test('turns round on the spot when the move that it is showing is undone', () => {
    const projector = started();
    projector.enqueue(passage, make, true);
    expect(projector.reel.time).toBe(0.5);
    expect(projector.advance(0.3)).toEqual([]);
    expect([projector.busy, picture(projector.reel)]).toEqual([false, still(passage.before)]);
  });

  test('hurries when another move waits', () => {
    const [calm, hurried] = [started(), started()];
    hurried.enqueue({}, make, false);
    calm.advance(0.05);
    hurried.advance(0.05);
    expect(hurried.reel.time - 0.5).toBeGreaterThan(3 * (calm.reel.time - 0.5));
  });

  test('shows a long bonus faster than a short one, up to four times its pace', () => {
    const paces = [5, 21, 100].map((length) => {
      const reel = Object.assign(make(), { bonusAt: 0, duration: length });
      const projector = new Projector(reel);
      projector.enqueue(passage, () => reel, false);
      projector.advance(1);
      return reel.time;
    });
    expect(paces).toEqual([2.2, 3, 4]);
  });

  test('finishes everything after one long gap, such as a hidden tab', () => {
    const projector = started();
    for (let move = 0; move < 10; move++) projector.enqueue({}, make, false);
    projector.advance(60);
    expect([projector.busy, picture(projector.reel)]).toEqual([
      false,
      still(tableauAfter(passage)),
    ]);
  });
});

test('automatic quality falls with slow frames, ignores a hiccup, and is sharp at rest', () => {
  const governor = new QualityGovernor(true);
  const best = governor.qualityFor(true);
  for (let frame = 0; frame < 200; frame++) governor.observe(frame % 20 ? 16 : 400);
  expect(governor.qualityFor(true)).toEqual(best);
  for (let frame = 0; frame < 50; frame++) governor.observe(90);
  expect(governor.qualityFor(true).resolution).toBeLessThan(0.6);
  expect(governor.qualityFor(false).resolution).toBe(1);
  governor.choice = 'high';
  expect(governor.qualityFor(true)).toEqual(best);
});
