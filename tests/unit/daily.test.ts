import { expect, test } from 'vitest';
import { playGame } from '../../src/bot/bots';
import { lesserRivals } from '../../src/bot/rivals';
import { createSetup } from '../../src/game/setup';
import { ghostOf, scoreAfter, scoreAt } from '../../src/replay/ghost';
import { addDays } from '../../src/storage/dates';
import { dailyLog, medalOf } from '../../src/storage/progress/daily-log';
import { describeMedal, describeWait, praiseOf, resultText } from '../../src/ui/daily/daily-words';
import { describeLead } from '../../src/ui/race/lead';

test('silver is the greedy bot’s game, and bronze the novice’s first that stays below it', () => {
  let luckyDays = 0;
  for (let day = 0; day < 16; day++) {
    const setup = createSetup({ mode: 'rush', seed: addDays('2027-01-01', day) });
    const { bronze, silver } = lesserRivals(setup);
    expect([bronze.length, silver.length]).toEqual([26, 26]);
    expect(silver[25]).toBe(playGame(setup, 'greedy', 25).score);
    expect(bronze[25]).toBeLessThan(silver[25]);
    const first = playGame(setup, 'novice', 25).score;
    if (first < silver[25]) expect(bronze[25]).toBe(first);
    else luckyDays++;
  }
  expect(luckyDays).toBeGreaterThan(0);
});

const rivals = { bronze: [0, 2000], silver: [0, 3500], gold: [0, 9000] };
const scored = (score, more) => ({ result: { score, stars: 1, assisted: false }, ...more });

test.each([
  [1680, '320 short of bronze', null],
  [2000, 'Bronze medal!', 'One bot beaten!'],
  [8990, 'Silver medal!', 'Two bots beaten!'],
  [9000, 'Gold medal!', 'All bots beaten!'],
])('%i points are "%s"', (score, words, title) => {
  expect(praiseOf(score, scored(0, { rivals }))).toBe(title);
  expect(describeMedal(scored(score, { rivals }))).toBe(words);
});

test('a later attempt wins no medal, and loses none', () => {
  expect(describeMedal(scored(2210, { rivals }), 1140)).toBe('You keep your bronze');
  expect(describeMedal(scored(1140, { rivals }), 9500)).toBe('Just for practice');
});

test('a day from before the rivals keeps its result and its par, which is gold', () => {
  const old = { onTheDay: true, ...scored(8500), par: 8200 };
  expect(medalOf(old)).toBe('gold');
  dailyLog.absorb([
    ['2026-12-01', old],
    ['2026-12-01', { onTheDay: false, rivals }],
  ]);
  expect(dailyLog.get('2026-12-01')).toEqual({ ...old, rivals });
  expect(medalOf(dailyLog.get('2026-12-01'))).toBe('gold');
  expect(medalOf({ onTheDay: true, rivals })).toBeNull();
});

test('the shared text has the medal and a square for each move', () => {
  const scores = [0, 30, 90, 290, 790, 849, 3600];
  const day = { rivals, result: { score: 3600, stars: 1, assisted: true, scores } };
  expect(resultText('2026-12-01', day, 2, 'page/').split('\n')).toEqual([
    'Taffy Tangle 2026-12-01',
    '★☆☆ 3,600 🥈 Silver (assisted)',
    '⬜🟨🟧🟥⬜',
    '🟥',
    '2 days in a row',
    'page/#/daily/2026-12-01',
  ]);
  expect(resultText('2026-12-01', scored(900), 1, '')).toBe(
    'Taffy Tangle 2026-12-01\n★☆☆ 900\n#/daily/2026-12-01',
  );
});

test.each([
  ['00:00:00', '24 h'],
  ['16:47:30', '7 h 13 min'],
  ['23:59:59', '1 min'],
])('at %s the next board comes in %s', (time, words) => {
  expect(describeWait(new Date(`2026-12-01T${time}`))).toBe(words);
});

test('a ghost runs by swaps or by the clock, and rests at its last score', () => {
  const ghost = ghostOf([
    { action: null, score: 0, thinkMs: null },
    { action: { type: 'swap' }, score: 30, thinkMs: 1000 },
    { action: { type: 'hammer' }, score: 50, thinkMs: 500 },
    { action: { type: 'swap' }, score: 200, thinkMs: 1500 },
  ]);
  expect([0, 1, 2, 9].map((moves) => scoreAfter(ghost, moves))).toEqual([0, 50, 200, 200]);
  expect([0, 999, 2999, 3000].map((ms) => scoreAt(ghost, ms))).toEqual([0, 0, 50, 200]);
  expect([1340, 0, -20].map(describeLead)).toEqual(['1,340 ahead', 'Tied', '20 behind']);
});
