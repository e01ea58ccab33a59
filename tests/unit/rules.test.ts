import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseAction } from '../../src/game/action-rules';
import { makeBoard, parseBoard } from '../../src/game/board-text';
import { makeCell } from '../../src/game/cell-names';
import { reshuffle } from '../../src/game/deal';
import { judge } from '../../src/game/ending';
import { findGroups } from '../../src/game/groups';
import { MODES } from '../../src/game/modes';
import { isLegal, legalMoves } from '../../src/game/moves';
import { describePiece } from '../../src/game/notation';
import { readGrid } from '../../src/game/pieces';
import { draw, openStream } from '../../src/game/random';
import { createSetup } from '../../src/game/setup';
import { anyModeSetup, worldOf } from './helpers';

const groupsOn = (grid) => findGroups(worldOf(grid).board);
const movesOn = (grid) => legalMoves(worldOf(grid));

/** The board after a reshuffle, and where each of its taffies stood before. */
function reshuffled(board, rules, seed) {
  const world = worldOf(board, { ...rules, specials: true });
  const sources = reshuffle(world, openStream(seed, 'shuffle')).map(({ from }) => from);
  return { grid: readGrid(world), sources };
}

const side = fc.integer({ min: 3, max: 12 });

/** Few kinds, so that long and crossing runs are common. */
const anyGrid = fc.tuple(side, side).chain(([rows, cols]) =>
  fc
    .array(fc.constantFrom('R', 'R', 'O', 'O', 'Y', 'R-', 'O+', '*'), {
      minLength: rows * cols,
      maxLength: rows * cols,
    })
    .map((pieces) => ({ rows, cols, pieces: pieces })),
);

/** The slow, obvious way: every three in a line, merged for as long as any two overlap. */
function naiveGroups({ rows, cols, pieces }) {
  const kindOf = ([letter]) => letter !== '*' && letter;
  let sets = [];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      for (const [down, right] of [
        [0, 1],
        [1, 0],
      ]) {
        if (row + 2 * down >= rows || col + 2 * right >= cols) continue;
        const cells = [0, 1, 2].map((n) => (row + n * down) * cols + col + n * right);
        const kind = kindOf(pieces[cells[0]]);
        if (!kind || cells.some((cell) => kindOf(pieces[cell]) !== kind)) continue;
        const touching = sets.filter((set) => set.some((cell) => cells.includes(cell)));
        sets = sets.filter((set) => !touching.includes(set));
        sets.push([...new Set([...cells, ...touching.flat()])].sort((a, b) => a - b));
      }
    }
  }
  return sets.sort((a, b) => a[0] - b[0]);
}

describe('groups', () => {
  test('the finder agrees with a naive one', () => {
    fc.assert(
      fc.property(anyGrid, (grid) => {
        expect(groupsOn(grid).map((group) => group.cells)).toEqual(naiveGroups(grid));
      }),
    );
  });

  test('runs side by side are separate groups, and a run does not wrap round the edge', () => {
    const grid = parseBoard(['R R R G', 'R R R B', 'Y B G G', 'G Y B Y']);
    const names = groupsOn(grid).map(({ cells }) => cells.map((cell) => makeCell(grid, cell)));
    expect(names).toEqual([
      ['a1', 'b1', 'c1'],
      ['a2', 'b2', 'c2'],
    ]);
  });
});

test('the legal moves are the swaps that make a run or a combo', () => {
  fc.assert(
    fc.property(anyModeSetup, ({ board }) => {
      const expected = [];
      board.pieces.forEach((a, from) => {
        for (const to of [from + 1, from + board.cols]) {
          if (to >= board.pieces.length || (to === from + 1 && to % board.cols === 0)) continue;
          const b = board.pieces[to];
          const swapped = { ...board, pieces: board.pieces.with(from, b).with(to, a) };
          const isCombo = a === '*' || b === '*' || (a.length > 1 && b.length > 1);
          const legal = isCombo || naiveGroups(swapped).length > 0;
          expect(isLegal(worldOf(board), { from: to, to: from })).toBe(legal);
          if (legal) expected.push({ type: 'swap', from, to });
        }
      });
      expect(movesOn(board)).toEqual(expected);
    }),
    { numRuns: 30 },
  );
});

describe('dealing', () => {
  test('a new board has no run and a legal move', () => {
    const rules = fc.record({ rows: side, cols: side, kinds: fc.integer({ min: 4, max: 6 }) });
    fc.assert(
      fc.property(fc.string(), rules, (seed, rules) => {
        const { board } = createSetup({ mode: 'classic', seed, rules });
        expect(naiveGroups(board)).toEqual([]);
        expect(movesOn(board).length).toBeGreaterThan(0);
        expect(board.pieces.every((piece) => 'ROYGBP'.slice(0, rules.kinds).includes(piece))).toBe(
          true,
        );
      }),
    );
  });

  test('neighbouring seeds give unrelated streams, with every kind equally likely', () => {
    const sample = (seed) => {
      const stream = openStream(seed, 'column 0');
      return Array.from({ length: 6000 }, () => draw(stream, 6));
    };
    const [a, b] = [sample('7'), sample('8')];
    const counts = [0, 1, 2, 3, 4, 5].map((kind) => a.filter((drawn) => drawn === kind).length);
    for (const count of [...counts, a.filter((kind, index) => kind === b[index]).length]) {
      expect(Math.abs(count - 1000)).toBeLessThan(110);
    }
  });
});

describe('a reshuffle', () => {
  test('keeps the taffies, leaves no run and offers a move', () => {
    fc.assert(
      fc.property(anyModeSetup, ({ board, rules, seed }) => {
        const { grid, sources } = reshuffled(board, rules, seed);
        expect(sources.toSorted((a, b) => a - b)).toEqual([...board.pieces.keys()]);
        expect([...grid.pieces]).toEqual(sources.map((source) => board.pieces[source]));
        expect(groupsOn(grid)).toEqual([]);
        expect(movesOn(grid).length).toBeGreaterThan(0);
      }),
    );
  });

  test('of taffies that can never match deals anew, and keeps the specials', () => {
    const stuck = parseBoard(['R+ O Y', 'G B P', 'O Y G|']);
    const rules = { ...MODES.zen, rows: 3, cols: 3 };
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const { grid } = reshuffled(stuck, rules, seed);
        expect(
          makeBoard(grid)
            .join(' ')
            .match(/\w[-|+]/g)
            .sort(),
        ).toEqual(['G|', 'R+']);
        expect(groupsOn(grid)).toEqual([]);
        expect(movesOn(grid).length).toBeGreaterThan(0);
      }),
    );
  });

  test('ends even when no two specials may meet and no kind has three', () => {
    const stuck = parseBoard(['R+ O Y', 'G B P', 'O Y G']);
    const { grid } = reshuffled(stuck, MODES.zen, '1');
    expect(makeBoard(grid)[0]).toMatch(/^R\+/);
    expect(movesOn(grid).length).toBeGreaterThan(0);
  });
});

test.each([
  ['classic', {}, 2000, 9, false, { status: 'won', reason: 'target reached' }],
  ['classic', {}, 1990, 9, false, { status: 'lost', reason: 'no move left' }],
  ['classic', { target: null }, 9000, 9, false, { status: 'over', reason: 'no move left' }],
  ['classic', {}, 1990, 9, true, 'play on'],
  ['rush', {}, 9000, 24, true, 'play on'],
  ['rush', {}, 3000, 25, true, { status: 'won', reason: 'out of moves' }],
  ['rush', {}, 2990, 25, false, { status: 'lost', reason: 'out of moves' }],
  ['rush', { reshuffle: false }, 3000, 3, false, { status: 'won', reason: 'no move left' }],
  ['rush', {}, 0, 3, false, 'reshuffle'],
  ['zen', {}, 99999, 500, true, 'play on'],
])(
  'outcome: %s %j with %i points after %i moves',
  (mode, rules, score, moves, canMove, verdict) => {
    expect(judge({ ...MODES[mode], ...rules }, { score, moves }, canMove)).toEqual(verdict);
  },
);

describe('notation', () => {
  test('a board survives being written and read', () => {
    fc.assert(
      fc.property(anyGrid, (grid) => {
        expect(parseBoard(makeBoard(grid))).toEqual(grid);
        expect(
          parseBoard(makeBoard(grid).map((row) => row.replaceAll(' ', '').toLowerCase())),
        ).toEqual(grid);
      }),
    );
  });

  test.each(['c4-c5', 'C4-C5', 'c4 c5', 'c4c5', 'c4–c5', ' c4 - c5 '])(
    'reads the move %j',
    (text) => {
      expect(parseAction(MODES.rush, text)).toEqual({ type: 'swap', from: 26, to: 34 });
    },
  );

  test('names pieces for a screen reader', () => {
    const { pieces } = parseBoard(['R B- *', 'O| P+ Y', 'G G Y']);
    expect([...pieces.slice(0, 5)].map(describePiece)).toEqual([
      'red heart',
      'blue swirl, striped across',
      'rainbow',
      'orange twist, striped down',
      'purple gumdrop, wrapped',
    ]);
  });
});
