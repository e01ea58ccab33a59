import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stateAfter } from '../../src/game/board-state';
import { MECHANICS } from '../../src/game/mechanics';
import { readGameFile } from '../../src/replay/formats/read-file';
import { transitionOf } from '../../src/replay/record';
import { loadLooks } from '../../src/view/looks';
import { animate } from '../../src/view/motion/animate';
import { restingPose } from '../../src/view/motion/animator';
import { AnimationPlayer } from '../../src/view/motion/player';
import { QualityGovernor } from '../../src/view/stage/quality';
import { cascading } from '../fixtures/cascading';
import cases from '../fixtures/cases.json';
import { anyPicks, anySetup, playPicks } from './helpers';

await loadLooks(MECHANICS);

const POSE = ['x', 'y', 'z', 'scale', 'squash', 'tilt', 'turn', 'roll', 'flash', 'opacity'];
const line = (serial, piece, pose) =>
  `${serial} ${piece} ${POSE.map((key) => Math.round(pose[key] * 1000) + 0).join(' ')}`;

const picture = (animation) =>
  [
    ...animation.visible.map(({ serial, piece, pose }) => line(serial, piece, pose)).sort(),
    Math.round(animation.readout.score),
  ].join('\n');

const still = ({ pieces, score }) =>
  [
    ...[...pieces]
      .map(([serial, pieceState]) => line(serial, pieceState.piece, restingPose(pieceState)))
      .sort(),
    score,
  ].join('\n');

const lastTransition = (record) => transitionOf(record, record.position);

const anyTransition = fc.oneof(
  fc.constantFrom(...cases).map(({ game }) => lastTransition(readGameFile(game))),
  fc
    .tuple(anySetup, anyPicks)
    .map(([setup, picks]) => lastTransition(playPicks(setup, picks).record)),
);

const shuffle = () =>
  lastTransition(readGameFile({ mode: 'zen', board: ['R O Y', 'G B P', 'O Y R'] }));

test('seeking a timeline in random order gives the same poses as playing it', () => {
  const FRAMES = 40;
  const order = fc.array(fc.integer({ min: 0, max: FRAMES }), { minLength: 25, maxLength: 25 });
  fc.assert(
    fc.property(anyTransition, fc.boolean(), order, (transition, reducedMotion, frames) => {
      const [played, sought] = [0, 1].map(() => animate(transition, reducedMotion));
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

test('an animation of any part of a move starts and ends on the boards before and after it', () => {
  fc.assert(
    fc.property(
      anyTransition,
      fc.boolean(),
      fc.nat(),
      fc.nat(),
      ({ before, events }, reduced, a, b) => {
        const cut = [a, b].map((n) => n % (events.length + 1)).sort((x, y) => x - y);
        for (const [from, to] of [[0, events.length], cut]) {
          const part = {
            before: stateAfter({ before, events: events.slice(0, from) }),
            events: events.slice(from, to),
          };
          const animation = animate(part, reduced);
          animation.seek(animation.duration);
          expect(picture(animation)).toBe(still(stateAfter(part)));
          animation.seek(0);
          expect(picture(animation)).toBe(still(part.before));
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
    const transition = lastTransition(readGameFile(cascading(refills)));
    return { transition, animation: animate(transition, reduced) };
  });
  const isCut = ({ animation }) => animation.captions.some(({ text }) => text === 'Much later…');
  expect([isCut(short), isCut(long)]).toEqual([false, true]);
  const { transition, animation } = long;
  expect(animation.actors.length).toBeLessThan(1300);
  animation.seek(animation.duration);
  expect(picture(animation)).toBe(still(stateAfter(transition)));
  animation.seek(0);
  expect(picture(animation)).toBe(still(transition.before));
});

test('with reduced motion nothing travels, and there are no particles', () => {
  fc.assert(
    fc.property(anyTransition, (transition) => {
      const animation = animate(transition, true);
      expect(animation.effects).toEqual([]);
      for (let frame = 0; frame <= 20; frame++) {
        animation.seek((animation.duration * frame) / 20);
        expect(
          animation.visible.filter(({ pose }) => pose.x % 1 || pose.y % 1 || pose.scale !== 1),
        ).toEqual([]);
      }
    }),
    { numRuns: 30 },
  );
});

describe('the player', () => {
  const transition = lastTransition(readGameFile(cases[6].game));
  const make = () => animate(transition, false);
  const started = () => {
    const player = new AnimationPlayer(make());
    player.enqueue(transition, make, false);
    player.advance(0.5);
    return player;
  };

  test('turns round on the spot when the move that it is showing is undone', () => {
    const player = started();
    player.enqueue(transition, make, true);
    expect(player.animation.time).toBe(0.5);
    expect(player.advance(0.3)).toEqual([]);
    expect([player.busy, picture(player.animation)]).toEqual([false, still(transition.before)]);
  });

  test('hurries when another move waits', () => {
    const [calm, hurried] = [started(), started()];
    hurried.enqueue({}, make, false);
    calm.advance(0.05);
    hurried.advance(0.05);
    expect(hurried.animation.time - 0.5).toBeGreaterThan(3 * (calm.animation.time - 0.5));
  });

  test('shows a long bonus faster than a short one, up to four times its pace', () => {
    const paces = [5, 21, 100].map((length) => {
      const animation = Object.assign(make(), { bonusAt: 0, duration: length });
      const player = new AnimationPlayer(animation);
      player.enqueue(transition, () => animation, false);
      player.advance(1);
      return animation.time;
    });
    expect(paces).toEqual([2.2, 3, 4]);
  });

  test('finishes everything after one long gap, such as a hidden tab', () => {
    const player = started();
    for (let move = 0; move < 10; move++) player.enqueue({}, make, false);
    player.advance(60);
    expect([player.busy, picture(player.animation)]).toEqual([
      false,
      still(stateAfter(transition)),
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
