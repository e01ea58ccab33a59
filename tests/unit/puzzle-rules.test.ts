import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Special } from '../../src/game/components';
import { wantedByName } from '../../src/game/goals';
import { pieceHas, recipeOf } from '../../src/game/notation';
import { readLevelFile, writeLevel } from '../../src/replay/formats/level-file';
import { readGameFile } from '../../src/replay/formats/read-file';
import { writeGameFile } from '../../src/replay/formats/write-file';
import { anyPuzzleSetup } from './any-puzzle';
import { anyPicks, playLevel, playPicks } from './helpers';

const PUZZLE = { puzzle: true, goals: { taffies: 'all' } };
const play = (layout, moves, more) => playLevel(layout, moves, { ...PUZZLE, ...more });
const open = (layout, more) => () =>
  readLevelFile({ ...PUZZLE, layout: layout.split('/'), ...more });

describe('in a puzzle', () => {
  test('nothing enters, and an empty board wins without a bonus', () => {
    const { board, status, score, wanted } = play('0 0 0/B R B/R B R', 'b2-b3');
    expect({ board, status, score, wanted }).toEqual({
      board: '. . ./. . ./. . .',
      status: 'won',
      score: 60,
      wanted: { taffies: 0 },
    });
  });

  test('a special that is left over must go too, and no move left is a loss', () => {
    const { board, record, wanted } = play('0 0 0 0/0 0 R 0/R R B R', 'c2-c3');
    expect(board).toMatch(/^\. \. \. \.\/\. \. B \.\/\. \. R. \.$/);
    expect(wanted).toEqual({ taffies: 2 });
    expect(record.position.ending).toEqual({ status: 'lost', reason: 'no move left' });
  });

  test('nothing slides under a blocker', () => {
    expect(play('0 0 0 G 0/0 0 0 B 3/R R B R 0', 'c3-d3').board).toBe(
      '. . . G ./. . . B 3/. . . B .',
    );
  });

  test('there are no boosters', () => {
    expect(() => play('0 0 0/B R B/R B R', ['hammer a3'])).toThrow('cannot be played in a puzzle');
  });

  test('the goal "taffies" always lacks as many as are left, and the seed changes nothing', () => {
    fc.assert(
      fc.property(anyPuzzleSetup, anyPicks, (setup, picks) => {
        const { grid, world } = playPicks(setup, picks);
        const left = grid.pieces.filter((it) => recipeOf(it).kind > 0 || pieceHas(it, Special));
        if (setup.level.goals.taffies) expect(wantedByName(world).taffies).toBe(left.length);
        expect(playPicks({ ...setup, seed: 'other' }, picks).grid).toEqual(grid);
      }),
      { numRuns: 40 },
    );
  });
});

describe('a puzzle’s file', () => {
  test.each([
    ['0 0 0/. R B/R B R', {}, 'a2 has no colour; write 0 for an empty cell'],
    ['0 0 0/@3 R B/R B R', {}, 'a2 has no colour'],
    ['0 0 0/F R B/R B R', {}, 'cannot have fudge'],
    ['0 0 0/B R B/R B R', { gulls: true }, 'cannot have gulls'],
    ['0 0 0/B R B/R B R', { machines: [{ column: 'a', makes: '+' }] }, 'cannot have machines'],
    ['0 0 0/B R B/R B R', { cherries: { more: 1, columns: 'a' } }, 'cannot have further cherries'],
    ['B 0 0/0 R B/R B R', {}, 'a2 is a gap, but taffies would fall into it'],
    ['0 0 0/B R B/R B R', { goals: { green: 3 } }, 'the layout has no green'],
    ['. . ./. . ./. . .', { puzzle: false, moveLimit: 5 }, '"taffies" needs "puzzle": true'],
    ['. . ./. . ./. . .', { puzzle: false, goals: { red: 3 } }, '"moveLimit" is missing'],
  ])('%s with %j is refused', (layout, more, cause) => {
    expect(open(layout, more)).toThrow(cause);
  });

  test('needs no move limit, and is written as version 2', () => {
    const level = open('0 0 0/B R B/R B R', { puzzle: 'true' })();
    expect(readLevelFile(writeLevel(level))).toEqual(level);
    const file = writeGameFile(
      readGameFile({ mode: 'rush', level: writeLevel(level), moves: ['b2-b3'] }),
    );
    expect(file.version).toBe(2);
    expect(readGameFile(file).position.ending.status).toBe('won');
  });
});
