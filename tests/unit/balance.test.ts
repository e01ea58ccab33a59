import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { estimateOf, percent } from '../../src/bot/balance/tally';
import { playTrial, setupOf } from '../../src/bot/balance/trial';
import { starsOf } from '../../src/bot/balance/tune';
import { playGame } from '../../src/bot/bots';
import { BOARDWALK } from '../../src/replay/formats/boardwalk';
import { readLevelFile, writeLevel } from '../../src/replay/formats/level-file';
import { toTheEnd } from '../../src/replay/playing';

const cli = (line, input) =>
  spawnSync(process.execPath, ['dist/cli/main.js', ...line.split(' ')], {
    input: JSON.stringify(input),
    encoding: 'utf8',
  });
const json = (line, input) => JSON.parse(cli(`${line} --json`, input).stdout);

const LEVEL = writeLevel(BOARDWALK[35]);

describe('balance', () => {
  test.each(['greedy', 'novice'])(
    'agrees with simulate at other move limits, for the %s bot',
    (bot) => {
      const options = `--bot ${bot} --games 40 --seed x`;
      const { byMoveLimit, winRate, games } = json(`balance - ${options}`, LEVEL);
      expect([games, byMoveLimit[LEVEL.moveLimit - 1].winRate]).toEqual([40, winRate]);
      const rates = [12, 16, 30].map((moveLimit) => {
        const { wins } = json(`simulate --level - ${options}`, { ...LEVEL, moveLimit });
        expect(byMoveLimit[moveLimit - 1]).toMatchObject({ moveLimit, winRate: wins / 40 });
        return wins;
      });
      expect(rates[2]).toBeGreaterThan(rates[0]);
    },
  );

  test('takes a link, names the goals that fail, and warns', () => {
    const level = {
      moveLimit: 3,
      goals: { red: 99, score: 1 },
      pipes: ['a3>e1'],
      layout: ['. . . . .', '. . . . .', '. _ . . .', '. _ . . .'],
    };
    const link = cli('link -', level).stdout.trim();
    expect(link).toMatch(/^#\/level\/[\w-]+$/);
    expect(json(`balance ${link} --games 5`)).toMatchObject({
      winRate: 0,
      missed: { red: 1, score: 0 },
      warnings: ['nothing refills a4 once it is cleared'],
    });
    expect(cli(`balance ${link} --games 5 --aim easy`, { ...level }).stderr).toContain(
      'does not win that often',
    );
  });

  test('with an aim, finds the lowest limit that meets it, and plots the curve', () => {
    const { moveLimit, winRate, byMoveLimit, stars } = json('balance 36 --games 60 --aim 80%');
    expect([byMoveLimit[moveLimit - 2].winRate < 0.8, winRate >= 0.8]).toEqual([true, true]);
    expect(stars[0] < stars[1] && stars[1] < stars[2]).toBe(true);
    expect(cli('balance 1 --games 10').stdout).toMatch(/100% \|.*@+#+\n(.*\n){9} {2}0% \+-+\n/);
  });

  test.each([
    ['balance', 2, 'balance needs one level'],
    ['balance 1 --aim 0', 2, '--aim must be'],
    ['balance 99', 1, 'there is no level 99'],
    ['link nowhere.json', 1, 'nowhere.json: no such file'],
  ])('%s is refused', (line, status, words) =>
    expect(cli(line)).toMatchObject({ status, stderr: expect.stringContaining(words) }),
  );
});

test('link gives a replay its address too', () => {
  const link = cli('link assets/sample.taffy.json').stdout.trim();
  expect(json(`run ${link}`).score).toBe(json('run assets/sample.taffy.json').score);
});

test('the novice plays better than chance, and worse than greedy', () => {
  const [random, novice, greedy] = ['random', 'novice', 'greedy'].map(
    (bot) => json(`simulate --level 5 --bot ${bot} --games 150`).wins,
  );
  expect([random < novice, novice < greedy]).toEqual([true, true]);
});

test('a trial is the game that its bot plays, and tells what was left at the limit', () => {
  const level = readLevelFile({
    moveLimit: 1,
    goals: { syrup: 'all' },
    layout: ['3= . . . .', '. . . . .', '. . . . .', '. . . . 3=', '2 . . . .'],
  });
  const series = { level, bot: 'novice', seed: 's' };
  const trial = toTheEnd(playTrial(series, 3));
  expect(trial).toMatchObject({
    ...playGame(setupOf(series, 3), 'novice', 1),
    missed: ['syrup'],
    left: [0, 19],
  });
});

test('uncertainty is Wilson’s, and rounding never claims always or never', () => {
  const { low, high } = estimateOf(81, 263);
  expect([low, high]).toEqual([expect.closeTo(0.2553, 4), expect.closeTo(0.3662, 4)]);
  expect([0, 0.002, 0.998, 1].map(percent)).toEqual(['0%', '1%', '99%', '100%']);
});

test('stars are round, rise, and can be reached, however alike or small the scores', () =>
  expect(
    [
      [60, 60, 60],
      [1250, 1260, 1290],
      [2110, 3450, 4020, 7777],
    ].map(starsOf),
  ).toEqual([
    [40, 50, 60],
    [1000, 1100, 1200],
    [2100, 3400, 7700],
  ]));
