import { describe, expect, test } from 'vitest';
import { eventsOfType } from '../../src/game/events';
import { findGroups } from '../../src/game/groups';
import { readGameFile } from '../../src/replay/formats/read-file';
import { writeGameFile } from '../../src/replay/formats/write-file';
import { playLevel, sessionOf } from './helpers';

const play = (layout, move, level) => playLevel(layout, move, { gulls: true, ...level });
const crafted = ({ events }) =>
  eventsOfType(events, 'craft')[0].taffies.map(({ cell, piece }) => `${cell} ${piece}`);

/** The gull on a1 is matched by c2-c1. The last two rows are the test's own. */
const flying = (rows, level) => play(`R^ R Y O G/G B R P O/${rows}`, 'c2-c1', level);

describe('a square', () => {
  test('counts as a run of four, and leaves a gull on the swapped cell', () => {
    const game = play('R R Y O/R B R G/B Y G P', 'c2-b2');
    expect([game.told('match'), game.points, crafted(game)]).toEqual([
      'a1 b1 a2 b2',
      60,
      ['b2 R^'],
    ]);
  });

  test('is no move without gulls', () => {
    expect(() => playLevel('R R Y O/R B R G/B Y G P', 'c2-b2')).toThrow('makes no match');
  });

  test.each([
    ['a line of three', 'R R Y O/R G R B/B R G P', 'b3-b2', 'b2 R^'],
    ['four in a row', 'R R Y O/R G R R/B R G P', 'b3-b2', 'b2 R|'],
    ['four in a column', 'R R Y/R G R/B R G/O R P', 'c2-b2', 'b2 R-'],
    ['five in a row', 'Y R R O B/R R G R R/B O R P Y', 'c3-c2', 'c2 *'],
    ['crossing runs', 'O B R Y/G R R B/R R G R/B O Y P', 'd3-c3', 'c3 R+'],
  ])('with %s makes the stronger special', (_, layout, move, special) => {
    expect(crafted(play(layout, move))).toEqual([special]);
  });

  test('is left by no deal, and is refused in a given board', () => {
    for (let seed = 0; seed < 40; seed++) {
      const { world } = sessionOf({ mode: 'zen', seed, rules: { gulls: true, kinds: 4 } });
      expect(findGroups(world.board)).toEqual([]);
    }
    expect(() => play('R R Y/R R G/B Y G', '')).toThrow('already holds a run at a1, b1, a2, b2');
  });
});

describe('a gull flies to', () => {
  test.each([
    ['the shortest fuse', 'B Y@9 G 1 P~/O G B Y@4 O', { syrup: 'all' }, 'd4'],
    ['syrup that is wanted', 'B Y G 1 P~/O G B Y O', { syrup: 'all' }, 'e3'],
    ['a colour that is wanted', 'B Y G 1 Y/O G B Y O', { purple: 9 }, 'd2'],
    ['brittle that is wanted', 'B Y G& 2 Y/O G B Y O', { brittle: 'all' }, 'd3'],
    ['what holds up a cherry', 'B Y G 1 C/O G B Y O', { cherries: 1 }, 'e4'],
    ['a blocker', 'B Y G P& Y~/O G B Y O', { score: 9999 }, 'd3'],
    [
      'a blocker, once this wave has met a goal',
      'B Y G F Y/O G B R O',
      { red: 3, score: 9999 },
      'd3',
    ],
  ])('%s', (_, rows, goals, target) => {
    expect(flying(rows, { goals }).told('fly')).toBe(target);
  });

  test('a blocker that the group does not crack anyway', () => {
    expect(play('R^ R Y 2 G/G B R P O/B Y G O 1', 'c2-c1').told('fly')).toBe('e3');
  });

  test('a cell that no blast of the wave reaches, and sets off what it hits', () => {
    const game = play('R^ R- Y O G@2/G B R P O/B Y G O P/O G B Y P|', 'c2-c1', {
      goals: { striped: 5 },
    });
    expect([game.told('fly'), game.told('blast')]).toEqual(['e4', 'd1 e1 e2 e3']);
  });

  test('any taffy by a stream of its own, which shifts no refill', () => {
    const targets = new Set();
    for (let seed = 0; seed < 12; seed++) {
      const board = ['R^ R Y O G', 'G B R P O', 'B Y G O P'];
      const file = { mode: 'zen', seed, rules: { gulls: true }, board, moves: ['c2-c1'] };
      targets.add(eventsOfType(readGameFile(file).position.events, 'fly')[0].taffies[0].cell);
    }
    expect(targets.size).toBeGreaterThan(4);
  });
});

describe('a combo of a gull', () => {
  const combo = (pair, level) =>
    play(`${pair} Y O G/G B R P O/B Y G 1 P/1 G B Y 1`, 'a1-b1', level);

  test('and a gull sends three, each to another cell', () => {
    const game = combo('R^ B^', { goals: { gulls: 9 } });
    expect([game.told('fly').split(' ').sort(), game.wanted.gulls]).toEqual([
      ['a4', 'd3', 'e4'],
      7,
    ]);
  });

  test.each([
    ['G-', 'a3 b3 c3 d3 e3'],
    ['G+', 'c2 d2 e2 c3 d3 e3 c4 d4 e4'],
  ])('and %s fires that at the target', (special, area) => {
    const { events } = play(`R^ ${special} Y O G/G B R P O/B Y G 1 P/O G B Y O`, 'a1-b1');
    expect(eventsOfType(events, 'fly')[0].carries.piece).toBe(special);
    expect(eventsOfType(events, 'blast')[0].area.join(' ')).toBe(area);
  });

  test('and a rainbow turns that kind into gulls, which all fly', () => {
    const game = combo('* B^');
    expect(game.told('transform')).toBe('b2 a3 c4');
    expect(new Set(game.told('fly').split(' ')).size).toBe(4);
  });
});

test('the goals count each special that is set off, but not one that is only freed', () => {
  const goals = { striped: 5, wrapped: 5, rainbows: 5 };
  const { events } = playLevel('R- R Y G+ P|&/B O R Y */G Y B P O', 'c2-c1', { goals });
  const counted = eventsOfType(events, 'collect').slice(0, 3);
  expect(counted.map(({ goal, cells }) => `${goal} ${cells}`)).toEqual([
    'striped a1',
    'wrapped d1',
    'rainbows e2',
  ]);
});

test('a file has version 2 only if it needs it', () => {
  const versionOf = (file) => writeGameFile(readGameFile(file)).version;
  const level = { moveLimit: 5, goals: { red: 9 }, layout: Array(5).fill('. . . . .') };
  expect(
    writeGameFile(readGameFile({ mode: 'zen', rules: { gulls: false } })).rules,
  ).not.toHaveProperty('gulls');
  expect(
    [
      { mode: 'zen', rules: { gulls: true } },
      { mode: 'rush', level: { ...level, gulls: true } },
      { mode: 'rush', level: { ...level, goals: { wrapped: 1 } } },
      { mode: 'rush', level: { ...level, gulls: false, pipes: [], belts: [], machines: [] } },
    ].map(versionOf),
  ).toEqual([2, 2, 2, 1]);
});

test('a gull, or its goal, is refused where gulls are off', () => {
  expect(() => playLevel('R Y B/G R^ O/B Y G', '')).toThrow(
    'b2 is a gull, which needs "gulls": true',
  );
  expect(() => playLevel('. . ./. . ./. . .', '', { goals: { gulls: 1 } })).toThrow(
    'needs "gulls"',
  );
  expect(() => readGameFile({ mode: 'classic', rules: { gulls: true } })).toThrow('"specials"');
});
