import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { playGame } from '../../src/bot/bots';
import { BotGame } from '../../src/bot/look-ahead';
import { solve } from '../../src/bot/solver/solve';
import { parseLayout } from '../../src/game/board-text';
import { Game } from '../../src/game/game';
import { EMPTY, HOLE } from '../../src/game/grid';
import { Result } from '../../src/game/resources';
import { PUZZLE_SETS, PUZZLES } from '../../src/replay/formats/puzzle-book';
import { BOOK } from '../../tools/puzzles/book';
import { Chooser } from '../../tools/puzzles/choose';
import { difficultyOf } from '../../tools/puzzles/difficulty';
import { flawsOf } from '../../tools/puzzles/flaws';
import { likenessOf } from '../../tools/puzzles/likeness';
import { setupOf } from '../../tools/puzzles/search';
import { readOrder } from '../../tools/puzzles/themes';
import { ordersOfWeek } from '../../tools/puzzles/weeks';

const read = (file) => JSON.parse(readFileSync(`assets/puzzles/${file}`, 'utf8'));
const opened = (entry) => ({ ...entry, setup: setupOf(entry.level) });

const SETS = readdirSync('assets/puzzles')
  .filter((file) => /^\d/.test(file))
  .sort()
  .map((file) => read(file).puzzles.map(opened));
const DAILY = read('daily.json').map(opened);
const WEEKS = Array.from({ length: DAILY.length / 7 }, (_, at) => DAILY.slice(7 * at, 7 * at + 7));
const ALL = [...SETS.flat(), ...DAILY];

const flawsIn = (setup, order) =>
  [...flawsOf(setup, new BotGame(setup).position, readOrder(order))].map(([what]) => what);
const difficulties = (entries) => entries.map(({ setup, fewest }) => difficultyOf(setup, fewest));
const rising = (numbers) => numbers.toSorted((a, b) => a - b);

describe('every shipped puzzle', () => {
  test('takes the moves that it states, and its solution wins the real game', () => {
    for (const { setup, fewest, order } of ALL) {
      const { moves } = solve(new BotGame(setup).position);
      expect(moves, order).toHaveLength(fewest);
      const game = Game.start(setup);
      game.settle();
      for (const move of moves) game.play(move);
      expect(game.world.read(Result)?.status, order).toBe('won');
    }
  });

  test('has no flaw, and beats the greedy bot', () => {
    for (const { setup, order } of ALL) {
      expect(flawsIn(setup, order), order).toEqual([]);
      expect(playGame(setup, 'greedy', 100).won, order).toBe(false);
    }
  });

  test('fills a symmetric outline that suits a phone', () => {
    for (const { setup, order } of ALL) {
      const { rows, cols, pieces } = setup.board;
      const outline = Array.from({ length: rows }, (_, row) =>
        pieces.slice(row * cols, (row + 1) * cols).map((piece) => piece !== HOLE),
      );
      expect(Math.max(rows, cols), order).toBeLessThanOrEqual(8);
      expect(pieces, order).not.toContain(EMPTY);
      expect(
        outline.map((row) => row.toReversed()),
        order,
      ).toEqual(outline);
      expect(outline.every((row) => row.includes(true)) && outline.some(([edge]) => edge)).toBe(
        true,
      );
    }
  });

  test('is unlike every other', () => {
    expect(new Set(ALL.map(({ setup }) => likenessOf(setup.board))).size).toBe(ALL.length);
  });
});

describe('the book', () => {
  test('is ten sets of twelve, named as planned, from one move to seven, in all six colours', () => {
    expect(PUZZLE_SETS.map(({ name, puzzles }) => [name, puzzles.length])).toEqual(
      BOOK.map(({ name }) => [name, 12]),
    );
    expect(
      SETS.map((set) => Object.fromEntries(set.map(({ level, order }) => [level.name, order]))),
    ).toEqual(BOOK.map(({ puzzles }) => puzzles));
    expect(new Set(PUZZLES.map(({ level }) => level.name)).size).toBe(120);
    expect(rising([...new Set(PUZZLES.map(({ fewest }) => fewest))])).toEqual([
      1, 2, 3, 4, 5, 6, 7,
    ]);
    const signs = PUZZLES.flatMap(({ level }) => level.layout.pieces).join('');
    expect(new Set(signs.match(/[ROYGBP]/g)).size).toBe(6);
  });

  test('rises within each set and from set to set, and a set opens with its lesson', () => {
    const measured = SETS.map(difficulties);
    expect(measured).toEqual(measured.map(rising));
    const totals = measured.map((set) => set.reduce((sum, each) => sum + each));
    expect(totals).toEqual(rising(totals));
    expect(SETS.map(([{ level }]) => level.intro)).toEqual(BOOK.map(({ intro }) => intro));
  });
});

test('the daily pool lasts over a year, and each week rises from Monday to Sunday', () => {
  expect(DAILY.length % 7).toBe(0);
  expect(DAILY.length).toBeGreaterThanOrEqual(371);
  for (const [at, week] of WEEKS.entries()) {
    expect(week.map(({ order }) => order).sort()).toEqual(ordersOfWeek(at).sort());
    const measured = difficulties(week);
    expect(measured).toEqual(rising(measured));
  }
});

describe('the generator', () => {
  const FIRST_FOUND = { among: 1, keep: 'easiest' };

  test('finds a shipped puzzle again from its order, and another if that one is taken', () => {
    const { setup, ...entry } = DAILY[0];
    expect(new Chooser([]).fill(entry.order, FIRST_FOUND)).toEqual(entry);
    const other = new Chooser([{ ...entry, order: 'plain 2 0' }]).fill(entry.order, FIRST_FOUND);
    expect(likenessOf(setupOf(other.level).board)).not.toBe(likenessOf(setup.board));
  });

  test('knows a board mirrored and recoloured, but not with a taffy changed', () => {
    const likeness = (...rows) => likenessOf(parseLayout(rows));
    const board = likeness('_ R- _', 'R B B', 'G R B');
    expect(likeness('_ P- _', 'R R P', 'R P Y')).toBe(board);
    expect(likeness('_ R| _', 'R B B', 'G R B')).not.toBe(board);
    expect(likeness('_ R- _', 'R B B', 'B R B')).not.toBe(board);
  });

  const TWO_TRIPLES = ['R _ B', 'G _ Y', 'R _ B', 'R _ B'].map((row) => `${row} _`);
  test.each([
    ['no legal move', 'plain 1 0', { layout: TWO_TRIPLES.slice(0, 3) }],
    ['no solution', 'plain 2 0', { layout: TWO_TRIPLES }],
    ['few legal moves', 'plain 2 0', { layout: TWO_TRIPLES }],
    ['the tempting move works', 'plain 2 0', { layout: TWO_TRIPLES, goals: { red: 3, blue: 3 } }],
    ['many first moves work', 'plain 2 0', { layout: TWO_TRIPLES, goals: { red: 3, blue: 3 } }],
    ['many solutions', 'plain 2 0', { layout: TWO_TRIPLES, goals: { red: 3, blue: 3 } }],
    ['a forced line', 'plain 2 0', { layout: TWO_TRIPLES, goals: { red: 3, blue: 3 } }],
    ['too short', 'plain 2 0', { layout: TWO_TRIPLES, goals: { red: 3 } }],
    ['idle pieces', 'plain 1 0', { layout: TWO_TRIPLES, goals: { red: 3 } }],
    ['the theme is not needed', 'cascade 1 0', { layout: TWO_TRIPLES, goals: { red: 3 } }],
    [
      'a belt or a pipe is not needed',
      'belt 1 0',
      { layout: TWO_TRIPLES, goals: { red: 3 }, belts: ['c3 c4'] },
    ],
  ])('finds the flaw: %s', (flaw, order, level) => {
    const setup = setupOf({ puzzle: true, goals: { taffies: 'all' }, ...level });
    expect(flawsIn(setup, order)).toContain(flaw);
  });

  test('says what is wrong with an order', () => {
    expect(() => readOrder('plain a')).toThrow(
      'is not a theme, 1 to 8 moves, perhaps a shape, and a seed',
    );
    expect(() => readOrder('plain 3 blob 0')).toThrow('"blob" is no shape');
    expect(() => readOrder('plain 3 hut 0')).toThrow('its shape has 10 cells');
    expect(() => readOrder('toString 3 0')).toThrow('"toString" is no theme; there are plain,');
  });
});
