import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BareGame } from '../../src/bot/bare-game';
import { BOT_NAMES, BOTS, playGame } from '../../src/bot/bots';
import { reasonFor } from '../../src/bot/reason';
import { judgeMove, reviewGame } from '../../src/bot/review';
import { searchMove } from '../../src/bot/search';
import { MODES } from '../../src/rules/modes';
import { isLegal } from '../../src/rules/moves';
import { makeMove, parseBoard, parseMove } from '../../src/rules/notation';
import { openStream } from '../../src/rules/random';
import { createSetup } from '../../src/rules/setup';
import { anyModeSetup, anyPicks, anySetup, playPicks } from './helpers';

const positionOf = (board, moves = 0) => ({
  rules: { ...MODES.rush, ...parseBoard(board) },
  grid: parseBoard(board),
  score: 0,
  moves,
});
const rush = (seed) => createSetup({ mode: 'rush', seed });

test('the look-ahead equals the ECS, move for move, in every mode', () => {
  const seen = new Set();
  fc.assert(
    fc.property(
      anyModeSetup,
      anyPicks,
      fc.constantFrom({}, { moveLimit: 9 }, { target: 400 }),
      (base, picks, rules) => {
        const setup = { ...base, rules: { ...base.rules, ...rules } };
        const game = new BareGame(setup);
        const expectSame = ({ grid, node, ending }) =>
          expect([
            String(game.position.grid.pieces),
            game.position.score,
            game.position.moves,
            game.ending,
          ]).toEqual([String(grid.pieces), node.score, node.ply, ending]);
        expectSame(playPicks(setup, []));
        playPicks(setup, picks, (session) => {
          const { combo, shuffled } = session.node.summary;
          seen
            .add(setup.mode)
            .add(combo)
            .add(shuffled && 'shuffle')
            .add(session.ending?.reason);
          game.play(session.node.move);
          expectSame(session);
        });
      },
    ),
    { numRuns: 300 },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'classic',
      'rush',
      'zen',
      'shuffle',
      'no move left',
      'out of moves',
      'target reached',
      'rainbow-striped',
      'wrapped-wrapped',
    ]),
  );
});

test.each(BOT_NAMES)(
  'the %s bot plays legally, and other refills leave its advice unchanged',
  (name) => {
    fc.assert(
      fc.property(anySetup, (setup) => {
        const games = [
          setup,
          { ...setup, seed: 'other' },
          { ...setup, refill: setup.refill.map(() => [1, 1, 1, 2, 2, 2]) },
        ].map((each) => new BareGame(each));
        fc.pre(
          games.every(
            ({ ending, position }) =>
              !ending && String(position.grid.pieces) === String(setup.board.pieces),
          ),
        );
        const advice = games.map(({ position }) =>
          BOTS[name](position, openStream('whims', 'test')),
        );
        expect(advice).toEqual(Array(3).fill(advice[0]));
        expect(isLegal(setup.board, advice[0])).toBe(true);
        expect(games[0].position.grid).toEqual(setup.board);
      }),
      { numRuns: 8 },
    );
  },
);

test('greedy takes the most points in the first wave', () => {
  const position = positionOf(['R R B R', 'G Y R O', 'G P B Y', 'O G Y P']);
  expect(makeMove(position.grid, BOTS.greedy(position, openStream('whims', 'test')))).toBe('c1-c2');
});

test('search aims a combo at the target from which it clears the most', () => {
  const position = positionOf(
    ['R+ G+ B Y O P', 'B Y O P R G', 'O P R G B Y', 'R G B Y O P', 'B Y O P R G'],
    24,
  );
  expect(makeMove(position.grid, searchMove(position))).toBe('a1-b1');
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
  expect(reasonFor(position, parseMove(position.grid, move))).toBe(reason);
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
      const move = parseMove(position.grid, text);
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
          parseMove(board, 'c2-c1'),
        ]),
      ];
    });
    expect([lucky.luck > 40, plain.luck <= 0]).toEqual([true, true]);
    expect({ ...lucky, luck: 0 }).toEqual({ ...plain, luck: 0 });
  });
});
