import { describe, expect, test } from 'vitest';
import { eventsOfType } from '../../src/game/events';
import { readLevelFile, writeLevel } from '../../src/replay/formats/level-file';
import { playLevel as play } from './helpers';

const levelOf = (layout, changes) => ({
  moveLimit: 9,
  goals: { red: 50 },
  layout: layout.split('/'),
  ...changes,
});
const OPEN = '. . . ./. . . ./. . . ./. . _ .';

function refusalOf(changes, layout = OPEN) {
  try {
    readLevelFile(levelOf(layout, changes));
  } catch ({ message, place }) {
    return `${message} [${place.cells ?? ''}]`;
  }
}

describe('a pipe', () => {
  test('feeds its exit, into which no new taffy falls', () => {
    const game = play('G Y _ R/B O _ R/P G R O', 'c3-d3', {
      pipes: ['a3>d1'],
      refill: 'YOR///BBB',
    });
    expect(game.board).toBe('R Y _ G/O O _ B/Y G O P');
    expect(game.told('pipe', game.events)).toBe('a3-d1 a3-d1 a3-d1');
  });

  test('gives the cell under its mouth nothing, so that only a slide fills it', () => {
    const game = play('G Y O B/B O P G/R R Y O/P G R Y', 'c4-c3', {
      pipes: ['a2>d1'],
      refill: 'P/BG/R/',
    });
    expect(game.told('slide', game.events)).toBe('b2-a3');
    expect(game.board).toMatch(/^G .*\/B /);
  });

  test('takes a cherry on, to be delivered at the bottom of the next column', () => {
    const level = { pipes: ['a3>d1'], goals: { cherries: 1, score: 9999 }, refill: 'YOR///' };
    const game = play('G Y _ R/B O _ R/C G R O', 'c3-d3', level);
    expect([game.told('deliver', game.events), game.wanted.cherries]).toEqual(['d3', 0]);
  });

  test('is stopped by a piece that cannot move', () => {
    const game = play('G Y _ R/B O _ R/P& G R O', 'c3-d3', { pipes: ['a3>d1'] });
    expect(game.board).toBe('G Y _ ./B O _ ./P& G O .');
  });

  test('allows no slide that would bring a piece round again', () => {
    const game = play('O G Y P/3 B P O/R G Y B/R Y O G/B R G Y', 'b5-a5', { pipes: ['a5>b1'] });
    expect(game.board).toMatch(/\/\. .*\/\. .*\/\. /);
  });

  test.each([
    [['a4>a1'], 'go round for ever through the pipe a4>a1 [a4,a1]'],
    [['a4>b1', 'd4>c1', 'b3>a2'], 'through the pipes a4>b1, b3>a2 [a4,b1,b3,a2]'],
    [['a4>b1', 'a4>d1'], 'two pipes lead out of a4 [a4]'],
    [['a4>b1', 'd4>b1'], 'two pipes lead into b1 [b1]'],
    [['c4>b1'], 'c4, which is a hole [c4]'],
    [['a4>e1'], 'entry 1 of "pipes": e1 is off the board'],
    [['a4 b1'], 'is not a pipe like'],
  ])('%j is refused', (pipes, cause) => {
    expect(refusalOf({ pipes })).toContain(cause);
  });

  test('leaves no gap to fill at the start, and no column closed to cherries', () => {
    expect(refusalOf({ pipes: ['a3>d3'] }, '. . . ./. . . ./. . . 0')).toContain('d3 is a gap');
    expect(refusalOf({ pipes: ['a4>b1'], cherries: { more: 1, columns: 'b' } })).toContain(
      'column b, which only a pipe fills',
    );
  });
});

describe('a belt', () => {
  const top = 'R R Y O/G B R G';
  const run = (rows, level) =>
    play(`${top}/${rows}`, 'c2-c1', { refill: 'OYB/PGO/BPG/RY', belts: ['a4 b4 c4 d4'], ...level });

  test('moves whatever stands on it once, the last to the first, and leaves the syrup', () => {
    expect(run('B Y G P/O~ 2 B& Y').board).toMatch(/\/Y~ O 2 B&$/);
  });

  test('plays the runs that it makes as further waves, and does not move again', () => {
    const game = run('B Y P G/O Y G B');
    expect(eventsOfType(game.events, 'convey')).toHaveLength(1);
    const [, second] = eventsOfType(game.events, 'match');
    expect([second.wave, second.taffies.map(({ cell }) => cell)]).toEqual([2, ['d2', 'd3', 'd4']]);
  });

  test('moves before fudge spreads and fuses burn, and not after a swap that wins', () => {
    const types = (level) => run('B Y G P@5/O F B Y', level).events.map(({ type }) => type);
    expect(types().filter((type) => /convey|spread|burn/.test(type))).toEqual([
      'convey',
      'spread',
      'burn',
    ]);
    expect(types({ goals: { red: 3 } })).not.toContain('convey');
  });

  test('delivers a cherry that it brings to the bottom', () => {
    const game = run('B Y G C/O G B Y', { belts: ['d3 d4'], goals: { cherries: 1 } });
    expect(game.status).toBe('won');
  });

  test.each([
    [['a1 b1 d1'], 'broken between b1 and d1, which share no edge [b1,d1]'],
    [['b4 c4'], 'c4, which is a hole [c4]'],
    [['a1 b1', 'b2 b1'], 'entry 2 of "belts": b1 is on a belt already [b1]'],
    [['a1'], 'two cells or more'],
    [['a1 belt'], '"belt" is not a cell'],
  ])('%j is refused', (belts, cause) => {
    expect(refusalOf({ belts })).toContain(cause);
  });
});

describe('a machine', () => {
  /** Three new taffies, G, B and P, enter column a. */
  const run = (machine, last = 'O Y G', level = {}) =>
    play(`R Y O/R O B/G R Y/${last}`, 'b3-a3', {
      refill: 'GBP//',
      machines: [{ column: 'a', every: 2, atOnce: 2, ...machine }],
      ...level,
    });
  const column = ({ board }) =>
    board
      .split('/')
      .map((row) => row.split(' ')[0])
      .join(' ');

  test.each([
    [{ makes: '@9' }, 'P B@9 G O'],
    [{ makes: 'R@9' }, 'P R@9 G O'],
    [{ makes: '+' }, 'P B+ G O'],
    [{ makes: '*' }, 'P * G O'],
    [{ makes: '|', every: 1 }, 'P B| G| O'],
  ])('%j changes the new taffies whose turn it is', (machine, expected) => {
    expect(column(run(machine))).toBe(expected);
  });

  test('makes none while the board holds enough', () => {
    expect(column(run({ makes: '@9', atOnce: 1 }, 'O Y B@5'))).toBe('P B G O');
  });

  test('rests in a long cascade, which it would otherwise feed for ever', () => {
    const { record } = run({ makes: 'R@9', every: 1, atOnce: 9 });
    expect(record.position.summary.waves).toBe(13);
  });

  test('makes a fuse that does not burn in its first move, and lets a goal want any number', () => {
    const game = run({ makes: '@1' }, 'O Y B@5', { goals: { fuses: 20 } });
    expect([game.status, game.shuffled.match(/@\d/g).sort()]).toEqual(['playing', ['@1', '@4']]);
  });

  test.each([
    [{ pipes: ['a4>b1'] }, {}, 'no new taffy enters b1, which a pipe fills [b1]'],
    [{}, { column: 'e' }, 'one letter from a to d'],
    [{}, { makes: 'C' }, 'makes a fused taffy or a special'],
    [{}, { makes: 'R*' }, 'makes a fused taffy or a special'],
    [{}, { makes: '@0' }, 'a fuse is 1 to 99 moves long'],
    [{}, { makes: '^' }, 'has not switched on'],
    [{}, { every: 0 }, 'a whole number from 1 to 99'],
  ])('%j %j is refused', (level, machine, cause) => {
    const machines = [{ column: 'b', makes: '@9', ...machine }];
    expect(refusalOf({ ...level, machines })).toContain(cause);
  });

  test('is refused over a column of holes, and over another machine', () => {
    const machine = { column: 'a', makes: '+' };
    expect(refusalOf({ machines: [machine] }, '_ . . ./_ . . ./_ . . .')).toContain('has no cells');
    expect(refusalOf({ machines: [machine, machine] })).toContain('two machines');
  });
});

test('fixtures as people type them give the same level, which is written back as it is read', () => {
  const clean = {
    gulls: true,
    pipes: ['a4>d1'],
    belts: ['a2 b2 c2'],
    machines: [{ column: 'b', makes: 'R-', every: 4, atOnce: 2 }],
  };
  const typed = {
    gulls: 'TRUE',
    pipes: [' A4 -> D1 '],
    belts: ['A2, b2,c2'],
    machines: [{ column: ' B', makes: 'r–', every: '4', atOnce: 2 }],
  };
  expect(writeLevel(readLevelFile(levelOf(OPEN, typed)))).toMatchObject(clean);
});
