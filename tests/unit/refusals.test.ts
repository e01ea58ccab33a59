import { expect, test } from 'vitest';
import { readGameFile } from '../../src/replay/formats/read-file';

const LEVEL = { moveLimit: 10, goals: { red: 5 }, layout: ['. . .', '. . .', '. . .'] };
const BOARD = ['B R Y', 'R B O', 'Y G B', 'G O Y', 'O G P'];
const withLevel = (changes) => ({ level: { ...LEVEL, ...changes } });

test.each([
  [
    withLevel({ layout: ['. . .', '. 2& .', '. . .'] }),
    'tangleWithoutTaffy',
    { text: '2' },
    { field: ['level', 'layout'], row: 2, cells: ['b2'] },
  ],
  [
    withLevel({ layout: ['. . .', '. . . .', '. . .'] }),
    'raggedRow',
    { row: 2, cells: 4, others: 3 },
    { field: ['level', 'layout'], row: 2 },
  ],
  [
    withLevel({ layout: ['. . .', 'C . .', '_ . .'] }),
    'cherryAtBottom',
    { cell: 'a2' },
    { field: ['level', 'layout'], cells: ['a2'] },
  ],
  [
    withLevel({ goals: { cherries: 2 } }),
    'goalTooHigh',
    { goal: 'cherries', wanted: 2, supply: 0 },
    { field: ['level', 'goals', 'cherries'] },
  ],
  [withLevel({ moveLimit: 0 }), 'wrongValue', { found: '0' }, { field: ['level', 'moveLimit'] }],
  [
    withLevel({ goals: { sirup: 1 } }),
    'misspeltName',
    { text: 'sirup', meant: 'syrup' },
    { field: ['level', 'goals', 'sirup'] },
  ],
  [{ board: ['B R Y', 'O O O', 'Y G B'] }, 'holdsRun', {}, { cells: ['a2', 'b2', 'c2'] }],
  [
    { board: BOARD, refill: ['', 'B*', ''] },
    'notAKind',
    { text: '*' },
    { field: ['refill'], column: 2 },
  ],
  [
    { board: BOARD, moves: ['a1-a2'] },
    'noMatch',
    {},
    { move: 1, action: 'a1-a2', cells: ['a1', 'a2'] },
  ],
  [
    { board: BOARD, moves: ['a4-b4'], variations: [{ line: 0, after: 0, moves: ['d1-d2'] }] },
    'offTheBoard',
    { cell: 'd1', corner: 'c5' },
    { variation: 1, move: 1 },
  ],
])('%j is refused with a code, its values and its place', (game, code, values, place) => {
  let refusal;
  try {
    readGameFile({ mode: 'rush', ...game });
  } catch (error) {
    refusal = error;
  }
  expect(refusal).toMatchObject({ code, values });
  expect(refusal.place).toEqual(place);
});
