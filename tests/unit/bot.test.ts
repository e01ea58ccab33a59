import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BOT_NAMES, BOTS, playGame } from '../../src/bot/bots';
import { BotGame, LookAhead, observe } from '../../src/bot/look-ahead';
import { reasonFor } from '../../src/bot/reason';
import { describeReason } from '../../src/bot/reason-words';
import { judgeMove, reviewGame } from '../../src/bot/review';
import { searchMove } from '../../src/bot/search';
import { parseAction } from '../../src/game/action-rules';
import { parseBoard } from '../../src/game/board-text';
import { makeMove } from '../../src/game/cell-names';
import { isLegal } from '../../src/game/moves';
import { readGrid } from '../../src/game/pieces';
import { openStream } from '../../src/game/random';
import { Result } from '../../src/game/resources';
import { createSetup } from '../../src/game/setup';
import { BOARDWALK } from '../../src/replay/formats/boardwalk';
import { anySetup, worldOf } from './helpers';

const positionOf = (rows, moves = 0) =>
  LookAhead.from({ ...observe(worldOf(parseBoard(rows))), resources: { Moves: moves } });
const rush = (seed) => createSetup({ mode: 'rush', seed });

test.each(BOT_NAMES)(
  'the %s bot plays legally, and other refills leave its advice unchanged',
  (name) => {
    fc.assert(
      fc.property(anySetup, (setup) => {
        const games = [
          setup,
          { ...setup, seed: 'other' },
          { ...setup, refill: setup.refill.map(() => [1, 1, 1, 2, 2, 2]) },
        ].map((each) => new BotGame(each));
        fc.pre(
          games.every(
            ({ world }) =>
              !world.read(Result) && String(readGrid(world).pieces) === String(setup.board.pieces),
          ),
        );
        const advice = games.map(({ position }) =>
          BOTS[name](position, openStream('whims', 'test')),
        );
        expect(advice).toEqual(Array(3).fill(advice[0]));
        expect(isLegal(games[0].world, advice[0])).toBe(true);
        expect(readGrid(games[0].world)).toEqual(setup.board);
      }),
      { numRuns: name === 'search' ? 3 : 8 },
    );
  },
);

test('neither a bot’s position nor an observation holds any of the game’s chance', () => {
  const setup = createSetup({ mode: 'rush', seed: 'secret', level: BOARDWALK[39] });
  const game = new BotGame(setup);
  const keys = JSON.stringify(game.world.resources).match(/(?<="key":)\d+/g);
  expect(keys.length).toBeGreaterThan(setup.rules.cols + 2);
  const seen = JSON.stringify([game.position.world.resources, observe(game.world)]);
  expect([...keys, 'secret'].filter((key) => seen.includes(key))).toEqual([]);
});

test('a reason is data, with its cells', () => {
  const position = positionOf(['R R B R R', 'G Y R O B', 'G P B Y O']);
  expect(reasonFor(position, parseAction(position.world.board, 'c2-c1'))).toEqual({
    code: 'makes',
    special: 'rainbow',
    cells: ['c2', 'c1'],
  });
});

test('greedy takes the most points in the first wave', () => {
  const position = positionOf(['R R B R', 'G Y R O', 'G P B Y', 'O G Y P']);
  expect(makeMove(position.world.board, BOTS.greedy(position, openStream('whims', 'test')))).toBe(
    'c1-c2',
  );
});

test('search aims a combo at the target from which it clears the most', () => {
  const position = positionOf(
    ['R+ G+ B Y O P', 'B Y O P R G', 'O P R G B Y', 'R G B Y O P', 'B Y O P R G'],
    24,
  );
  expect(makeMove(position.world.board, searchMove(position))).toBe('a1-b1');
});

test.each([
  [['R R B R', 'G Y R O', 'G P B Y'], 'c2-c1', 'makes a striped taffy'],
  [['R R B R R', 'G Y R O B', 'G P B Y O'], 'c2-c1', 'makes a rainbow'],
  [['R R B R', 'G Y R B', 'O P R Y', 'B G Y O'], 'd1-c1', 'makes a wrapped taffy'],
  [['G+ Y O', 'R B P', 'R O Y', 'B R G', 'Y| P B'], 'b4-a4', 'sets up a combo'],
  [['R- R B', 'G Y R', 'O P B'], 'c2-c1', 'fires a special'],
  [['* R B', 'G Y R', 'O P B'], 'a1-b1', 'clears a whole colour'],
])('on %j, %s %s', (board, move, reason) => {
  const position = positionOf(board);
  expect(describeReason(reasonFor(position, parseAction(position.world.board, move)))).toBe(reason);
});

describe('a review', () => {
  const review = (setup, bot, moves) => [...reviewGame(setup, playGame(setup, bot, moves).moves)];

  test('goes on from any move with the same verdicts', () => {
    const { moves } = playGame(rush('later'), 'random', 2);
    expect([...reviewGame(rush('later'), moves, 1)]).toEqual(
      [...reviewGame(rush('later'), moves)].slice(1),
    );
  });

  test('does not count winning a race as luck', () => {
    const setup = createSetup({ mode: 'classic', seed: '7', rules: { target: 30 } });
    expect(review(setup, 'random', 1)).toMatchObject([{ loss: 0, luck: 0 }]);
  });

  test('gives the same verdict twice', () => {
    expect(review(rush('twice'), 'random', 2)).toEqual(review(rush('twice'), 'random', 2));
  });

  test('blames neither of two mirrored moves, which differ by sampling noise alone', () => {
    const position = positionOf(['R R B P B R R', 'G Y R O R Y G', 'O P G Y G P O']);
    for (const text of ['c2-c1', 'e2-e1', 'c1-c2']) {
      const move = parseAction(position.world.board, text);
      expect(judgeMove(position, move)).toMatchObject({
        best: move,
        loss: 0,
        grade: 'best',
        accuracy: 100,
      });
    }
  });

  test('counts a generous refill as luck, and not as skill', () => {
    const board = parseBoard(['R R B P', 'G Y R O', 'O P G Y', 'B G Y P']);
    const [[lucky], [plain]] = [[5], [6]].map((third) => {
      const refill = [[5, 2, 1], [5, 1, 2], [...third, 3, 4], []];
      return [
        ...reviewGame(createSetup({ mode: 'rush', board, refill, rules: { moveLimit: 1 } }), [
          parseAction(board, 'c2-c1'),
        ]),
      ];
    });
    expect([lucky.luck > 40, plain.luck <= 0]).toEqual([true, true]);
    expect({ ...lucky, luck: 0 }).toEqual({ ...plain, luck: 0 });
  });
});
