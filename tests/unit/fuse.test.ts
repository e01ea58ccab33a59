import { describe, expect, test } from 'vitest';
import { BOTS, playGame } from '../../src/bot/bots';
import { BotGame } from '../../src/bot/look-ahead';
import { reasonFor } from '../../src/bot/reason';
import { describeReason } from '../../src/bot/reason-words';
import { searchMove } from '../../src/bot/search';
import { parseLayout } from '../../src/game/board-text';
import { makeMove } from '../../src/game/cell-names';
import { eventsOfType } from '../../src/game/events';
import { describeCell } from '../../src/game/notation';
import { openStream } from '../../src/game/random';
import { createSetup } from '../../src/game/setup';
import { describeMove } from '../../src/page/move-words';
import { readLevelFile, writeLevel } from '../../src/replay/formats/level-file';
import { makeCode } from '../../src/replay/formats/link';
import { writeGameFile } from '../../src/replay/formats/write-file';
import { playLevel as play } from './helpers';

const ONE_MOVE = ['c2-c1', { refill: 'O/P/B/' }];
const fusesOn = ({ shuffled }) => shuffled.match(/@\d+/g)?.sort().join(' ') ?? '';
const levelOf = (layout, changes) => ({
  moveLimit: 9,
  goals: { red: 50 },
  layout: layout.split('/'),
  ...changes,
});

describe('a fuse', () => {
  test('swaps and falls with its taffy, and loses one after each swap', () => {
    const game = play('G@5 B Y@9 O/R R Y G/B Y R P/O G B Y', 'c3-c2', { refill: 'O/P/B/' });
    expect(game.board).toBe('O P B O/G@4 B Y@8 G/B Y Y P/O G B Y');
    expect(play('R R Y@7 O/G B R G/B Y G P/O G B Y', ...ONE_MOVE).board).toContain('G B Y@6 G');
  });

  test('loses only one, however many waves there are', () => {
    const game = play('R R Y O/G B R G/B Y G P/O G B Y@3', 'c2-c1', { refill: 'PO/PP/PB/' });
    expect([game.record.position.summary.waves, fusesOn(game)]).toEqual([2, '@2']);
  });

  test('is defused by a match, counts for its goal and its colour, and scores as any taffy', () => {
    const game = play('R@1 R Y O/G B R G/B Y G P/O G B Y@5', 'c2-c1', {
      refill: 'O/P/B/',
      goals: { fuses: 2, red: 5 },
    });
    expect([game.status, game.score, game.wanted, fusesOn(game)]).toEqual([
      'playing',
      30,
      { red: 2, fuses: 1 },
      '@4',
    ]);
  });

  test('is defused by a blast, and by a rainbow, which may first make a special of it', () => {
    expect(play('R- R Y O G@1/B O R Y P/G Y B P O', 'c2-c1').told('defuse')).toBe('e1>G');
    expect(play('* G Y/B O P/Y B G@1', 'a1-b1').told('defuse')).toBe('c3>G');
    expect(play('* G+ Y/B O P/Y B G@1', 'a1-b1').told('defuse')).toBe('c3>G+');
  });

  test('at 0 loses the level, even on the last move', () => {
    for (const moveLimit of [9, 1]) {
      const game = play('R R Y O/G B R G/B Y G P/O G B Y@1', 'c2-c1', {
        refill: 'O/P/B/',
        moveLimit,
      });
      expect([game.status, fusesOn(game), game.legalMoves]).toEqual(['lost', '@0', []]);
      expect(game.events.slice(-2)).toMatchObject([
        { type: 'explode', taffies: [{ cell: 'd4' }] },
        { type: 'end', reason: 'a fuse burnt out' },
      ]);
    }
  });

  test('does not burn after a swap that wins, nor during the bonus', () => {
    const game = play('R R Y O/G B R G/B Y G P/O G B Y@1', 'c2-c1', { goals: { red: 3 } });
    expect([game.status, eventsOfType(game.events, 'burn')]).toEqual(['won', []]);
  });

  test('burns on in a tangle, and a match only frees it', () => {
    const game = play('R@5&~ R Y O/G B R G/B Y G P/O G B Y', ...ONE_MOVE);
    expect(game.board).toMatch(/^R@4~ /);
    expect(play('R R Y O/G B R G/B Y G P/O G B Y@3&', ...ONE_MOVE).board).toMatch(/Y@2&$/);
  });

  test('is not swallowed by fudge', () => {
    const game = play('R R Y O/G B R G/B Y G P@5/O G B@5 F', ...ONE_MOVE);
    expect([game.told('spread', game.events), fusesOn(game)]).toEqual(['', '@4 @4']);
  });

  test.each(['R@4 R Y/G B@7 P/O Y R', 'R@4 O Y/G B@7 P/O Y R'])(
    'survives the shuffle of %s, unburnt',
    (layout) => {
      const game = play(layout, '');
      expect([game.record.root.summary.shuffled, fusesOn(game)]).toEqual([true, '@4 @7']);
    },
  );

  test('has a name, and a move tells what became of it', () => {
    const game = play('R@1 R Y O/G B R G/B Y G P@6/O G B Y@2', ...ONE_MOVE);
    expect(describeCell(parseLayout(['R@5&~ . .', '. . .', '. . .']), 0)).toBe(
      'red heart, fuse with 5 moves left, tangled, on syrup',
    );
    expect(describeMove(game.record.position)).toContain(
      'Put out the fuse on a1. The shortest fuse, on d4, has 1 move left.',
    );
  });
});

describe('in a layout', () => {
  test('the seed chooses the kind of a fuse without one, and the level is written back the same', () => {
    const level = readLevelFile(levelOf('@5 .@12~ r@99&=/. @1& ./. . .'));
    expect(writeLevel(level).layout.map((row) => row.split(/ +/).join(' '))).toEqual([
      '@5 @12~ R@99&=',
      '. @1& .',
      '. . .',
    ]);
    const kinds = ['1', '2', '3', '4'].map(
      (seed) => createSetup({ mode: 'rush', level, seed }).board.pieces[0],
    );
    expect([kinds.every((piece) => /^[ROYGBP]@5$/.test(piece)), new Set(kinds).size > 1]).toEqual([
      true,
      true,
    ]);
  });

  test.each([
    ['R@0', 'b2: a fuse is 1 to 99 moves long, not 0'],
    ['R@100', 'b2: "R@100" is not a cell'],
    ['R@', 'then perhaps @1 to @99, then perhaps &'],
    ['R&@5', 'b2: "R&@5" is not a cell'],
    ['R+@5', 'b2: only a plain taffy can have a fuse, not "R+"'],
    ['*@5', 'only a plain taffy can have a fuse, not "*"'],
    ['C@5', 'only a plain taffy can have a fuse, not "C"'],
    ['0@5', 'only a plain taffy can have a fuse, not "0"'],
  ])('%s is refused', (sign, message) => {
    expect(() => readLevelFile(levelOf(`. . ./. ${sign} ./. . .`))).toThrow(message);
  });

  test('the goal cannot want more than there are', () => {
    expect(() => readLevelFile(levelOf('@5 . ./. . ./. . .', { goals: { fuses: 2 } }))).toThrow(
      'the goal "fuses" wants 2, but the level has only 1',
    );
  });
});

test.each([
  ['R R Y/G B R/B Y G', 1],
  ['R@5 R Y/G B R/B Y G', 2],
])(
  'a game on %s is written, and linked, as version %i, even once its fuse is gone',
  (layout, version) => {
    const { record } = play(layout, 'c2-c1');
    expect([writeGameFile(record).version, makeCode(record)[0]]).toEqual([
      version,
      String(version),
    ]);
  },
);

describe('the bots', () => {
  test.each(['greedy', 'search'])('%s gives up a special to put out the shortest fuse', (name) => {
    const level = readLevelFile(levelOf('R R B R O/G Y R O P/O P G Y B@9/B@1 B Y G O/Y G B P Y'));
    const { position } = new BotGame(createSetup({ mode: 'rush', level }));
    const move = BOTS[name](position, openStream('chance', 'test'));
    expect([
      makeMove(position.world.board, move),
      describeReason(reasonFor(position, move)),
    ]).toEqual(['c4-c5', 'puts out a fuse']);
  });

  test('a hint says so when no move is sure to put out a fuse in time', () => {
    const level = readLevelFile(levelOf('R R Y O/G B R G/B Y G P/O G B Y@1'));
    const { position } = new BotGame(createSetup({ mode: 'rush', level }));
    expect(describeReason(reasonFor(position, searchMove(position)))).toBe(
      'loses the level without a lucky cascade',
    );
  });

  test('greedy wins a level of fuses far more often than random', () => {
    const layout = '. . . . . ./. @8 . . @8 ./. . . . . ./. . @12 . . ./. . . . . ./. . . . . .';
    const level = readLevelFile(levelOf(layout, { kinds: 5, moveLimit: 20, goals: { fuses: 3 } }));
    const [random, greedy] = ['random', 'greedy'].map(
      (name) =>
        Array.from({ length: 200 }, (_, seed) =>
          playGame(createSetup({ mode: 'rush', level, seed: String(seed) }), name, 20),
        ).filter(({ won }) => won).length,
    );
    expect(greedy).toBeGreaterThan(random + 40);
  });
});
