import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { soundOf } from '../../src/audio/sounds';
import { createSetup } from '../../src/game/setup';
import { readGameFile } from '../../src/replay/formats/read-file';
import { bestMoveOf, pointsOf } from '../../src/replay/highlights';
import { createRecord, mainLine } from '../../src/replay/record';
import { Session } from '../../src/replay/session';
import { dailyLog } from '../../src/storage/progress/daily-log';
import { cuesOf } from '../../src/studio/files/soundtrack';
import { Footage } from '../../src/studio/footage';
import { FORMATS, HEIGHTS, sizeOf, WIDTH } from '../../src/studio/formats';
import { grown, layoutOf } from '../../src/studio/frames/layout';
import { headlineOf } from '../../src/studio/headline';
import { clipTimeOf, momentAt, moveEnd, planOf, speedThatFits } from '../../src/studio/plan';
import { fileNameOf } from '../../src/ui/game-on-screen';
import { HEADROOM } from '../../src/view/board-scene';
import { pickMove } from './helpers';

const twoSeconds = () => ({ duration: 2, bonusAt: null });
const wish = (from, to, more = {}) => ({ from, to, hasResult: false, limit: 60, ...more });

describe('a plan', () => {
  test('rests before, between and after its moves', () => {
    const plan = planOf(wish(3, 4), 1, twoSeconds);
    expect(plan.seconds).toBeCloseTo(0.5 + 2 + 0.3 + 2 + 0.8);
    expect([0, 1.5, 2.7, 3.3, 5.5].map((time) => momentAt(plan, time))).toEqual([
      { move: 3, time: 0 },
      { move: 3, time: 1 },
      { move: 3, time: 2 },
      { move: 4, time: 0.5 },
      { move: 4, time: 2 },
    ]);
    expect(plan.resultAt).toBeNull();
  });

  test('hurries the moves, but leaves time to read the result', () => {
    const plan = planOf(wish(1, 2, { hasResult: true }), 4, twoSeconds);
    expect(plan.resultAt).toBeCloseTo(0.5 + 4.3 / 4 + 0.3);
    expect(plan.seconds - plan.resultAt).toBeCloseTo(2);
  });

  test.each([1, 2, 4])('at %i× keeps sound and picture together, through a bonus too', (speed) => {
    const plan = planOf(wish(1, 1), speed, () => ({ duration: 22, bonusAt: 1 }));
    expect(plan.seconds).toBeCloseTo(1.3 + (1 + 7) / speed);
    for (const time of [0, 0.5, 1, 9, 22])
      expect(momentAt(plan, clipTimeOf(plan, plan.shots[0], time)).time).toBeCloseTo(time);
  });

  test('is refused beyond the limit, and the slowest speed that fits is offered', () => {
    expect(planOf(wish(1, 26), 1, twoSeconds)).toBeNull();
    expect([25, 26, 60, 110].map((to) => speedThatFits(wish(1, to), twoSeconds))).toEqual([
      1,
      2,
      4,
      undefined,
    ]);
  });

  test.each([500, 100_000])('refuses %i moves after timing few of them', (to) => {
    const timed = new Set();
    const timingOf = (move) => timed.add(move) && twoSeconds();
    expect(speedThatFits(wish(1, to), timingOf)).toBeUndefined();
    expect(timed.size).toBeLessThan(110);
  });
});

test.each([
  ['from', 2, { from: 2, to: 6 }],
  ['from', 8, { from: 8, to: 8 }],
  ['to', 3, { from: 3, to: 3 }],
  ['to', 99, { from: 4, to: 10 }],
  ['from', -5, { from: 1, to: 6 }],
  ['from', Number.NaN, { from: 1, to: 6 }],
  ['to', 7.6, { from: 4, to: 8 }],
])('moves 4 to 6 of 10, with "%s" set to %d, stay a range', (end, move, range) => {
  expect(moveEnd({ from: 4, to: 6 }, end, move, 10)).toEqual(range);
});

test.each(['square', 'upright'])('any board fits a %s frame, below the score', (shape) => {
  for (let rows = 3; rows <= 12; rows++) {
    for (let cols = 3; cols <= 12; cols++) {
      const { board, cell, scoreboard } = layoutOf(shape, { rows, cols }, HEADROOM);
      const { x, y, width, height } = grown(board, 0.17 * cell);
      expect(y - HEADROOM * cell).toBeGreaterThan(scoreboard.y + scoreboard.height);
      expect(Math.min(x, WIDTH - x - width, HEIGHTS[shape] - y - height)).toBeGreaterThan(0);
    }
  }
  // Video encoders take no odd sizes.
  for (const format of Object.keys(FORMATS))
    expect(Object.values(sizeOf(format, shape)).map((side) => side % 2)).toEqual([0, 0]);
});

test('a result counts swaps, as the results card does', () => {
  const layout = ['R R Y O', 'G B R G', 'B Y G P', 'O G B Y'];
  const level = { moveLimit: 9, goals: { score: 1_000_000 }, layout };
  const record = readGameFile({ mode: 'rush', level, moves: ['c2-c1', 'hammer b3'] });
  expect(new Footage(record, mainLine(record))).toMatchObject({ length: 2, swaps: 1 });
});

describe('of the sample game', () => {
  const record = readGameFile(JSON.parse(readFileSync('assets/sample.taffy.json', 'utf8')));
  const line = mainLine(record);
  const footage = new Footage(record, line);

  test('the best move is the one that scored most', () => {
    const points = line.slice(1).map(({ score, parent }) => score - parent.score);
    expect(bestMoveOf(line).ply).toBe(points.indexOf(Math.max(...points)) + 1);
    expect(pointsOf(bestMoveOf(line))).toBe(Math.max(...points));
  });

  test.each(['video', 'gif'])('all of it fits a %s', (format) => {
    const whole = wish(1, footage.length, { hasResult: true, limit: FORMATS[format].limit });
    expect(speedThatFits(whole, footage.timingOf)).toBeDefined();
  });

  test('a clip of it all ends on its score, with a fanfare, and has fewer sounds when it is fast', () => {
    const whole = wish(1, footage.length, { hasResult: true, limit: 600 });
    const [plan, fast] = [1, 4].map((speed) => planOf(whole, speed, footage.timingOf));
    const { move, time } = momentAt(plan, plan.seconds);
    const animation = footage.animationOf(move);
    animation.seek(time);
    expect(animation.readout.score).toBe(line.at(-1).score);

    const cues = cuesOf(footage, plan);
    expect(cues.filter(({ sound }) => soundOf(sound).name === 'swap')).toHaveLength(25);
    expect(cues.at(-1)).toMatchObject({ sound: 'win', time: plan.resultAt });
    expect(cuesOf(footage, fast).length).toBeLessThan(cues.length);
  });
});

test('a result that missed its target is headed by its medal, and never as lost', () => {
  const backup = JSON.parse(readFileSync('tests/fixtures/frozen-storage/v2/daily.json', 'utf8'));
  const record = readGameFile(JSON.parse(backup.games[0].file));
  const footage = new Footage(record, mainLine(record));
  expect(footage.ending.status).toBe('lost');
  expect(headlineOf(footage).title).toBe('Final score');
  dailyLog.absorb(Object.entries(backup.daily.days));
  expect(headlineOf(footage).title).toBe('Silver medal!');
  expect(headlineOf(new Footage(record, mainLine(record).slice(0, 3))).title).toBe('So far');
});

test('the end of time is no move to choose', () => {
  const setup = createSetup({ mode: 'blitz', seed: '7' });
  const session = new Session(createRecord(setup));
  for (let move = 0; move < 2; move++) session.play(pickMove(session.world, 0));
  session.play({ type: 'time' });
  const footage = new Footage(session.record, mainLine(session.record));
  expect([footage.length, footage.moves]).toEqual([3, 2]);
});

test('the files of a daily game are named after it', () => {
  const setup = createSetup({ mode: 'rush', seed: '2026-12-01' });
  expect(fileNameOf(createRecord(setup, { origin: 'daily' }))).toBe('daily-2026-12-01');
  expect(fileNameOf(createRecord(setup))).toBe('rush-2026-12-01');
});
