import { describe, expect, test } from 'vitest';
import { sumUp } from '../../src/bot/grading';
import { reviewGame } from '../../src/bot/review';
import { eventsOfType } from '../../src/game/events';
import { legalMoves } from '../../src/game/moves';
import { starsFor } from '../../src/game/scoring';
import { makeCode } from '../../src/replay/formats/link';
import { readGameFile } from '../../src/replay/formats/read-file';
import { writeGameFile } from '../../src/replay/formats/write-file';
import { actionsOf } from '../../src/replay/from-actions';
import { mainLine } from '../../src/replay/record';
import { Session } from '../../src/replay/session';
import { playLevel as play } from './helpers';

const TOP = 'R R Y O/G B R G';
const PLAIN = `${TOP}/B Y G P/O G B Y`;
const REFILL = { refill: 'OYB/PGO/BPG/RY' };

describe('the hammer', () => {
  test.each([
    ['a taffy, and the syrup under it', 'Y=', 'wipe', 'd4>~', 20],
    ['brittle', '2', 'crack', 'd4>1', 0],
    ['a tangle', 'Y&', 'untie', 'd4>Y', 0],
    ['a special, which fires', 'Y-', 'blast', 'a4 b4 c4', 80],
    ['a fuse', 'Y@1', 'defuse', 'd4>Y', 20],
  ])('hits %s', (_, piece, type, told, points) => {
    const game = play(`${TOP}/B Y G P/O G B ${piece}`, ['hammer d4'], REFILL);
    expect([game.told(type), game.points]).toEqual([told, points]);
  });

  test('sets off a gull, and can win a level, with two stars at most', () => {
    const level = { gulls: true, goals: { brittle: 'all' }, stars: [1, 2, 3] };
    const { record, status } = play(`${TOP}/B Y G P/O^ G B 1`, ['hammer a4'], level);
    expect([status, starsFor(record.setup, record.position)]).toEqual(['won', 2]);
  });
});

describe('a slip', () => {
  test('swaps without a match, and sets off no combo', () => {
    expect(play(`${TOP}/B Y G P/* G| B Y`, ['slip a4-b4']).board).toMatch(/G\| \* B Y$/);
  });

  test('plays a match that it makes, and delivers a cherry that it brings down', () => {
    expect(play(PLAIN, ['slip c2-c1'], REFILL).points).toBe(30);
    expect(play(`${TOP}/B Y G C/O G B Y`, ['slip d3-d4'], { goals: { cherries: 1 } }).status).toBe(
      'won',
    );
  });
});

test('a stir keeps the taffies, and leaves a move', () => {
  const { board, legalMoves } = play(PLAIN, ['stir']);
  const sorted = (text) => text.split(/[ /]/).sort();
  expect([board === PLAIN, sorted(board), legalMoves.length > 0]).toEqual([
    false,
    sorted(PLAIN),
    true,
  ]);
});

test.each(['hammer a3', 'slip a3-a4', 'stir'])(
  '%s uses no move, and the board makes none',
  (action) => {
    const level = { ...REFILL, moveLimit: 1, belts: ['c3 d3'] };
    const { status, events } = play(`${TOP}/B Y G P@1/O G B F`, [action], level);
    expect(status).toBe('playing');
    expect(events.filter(({ type }) => /convey|spread|burn/.test(type))).toEqual([]);
  },
);

test('fudge that the hammer took is no reason for the rest to stand still', () => {
  const game = play(`${TOP}/B Y G P/F G B F`, ['hammer d4', 'c2-c1'], REFILL);
  expect(eventsOfType(game.events, 'spread')).toHaveLength(1);
});

test('an encore gives five more moves, and can be undone and redone', () => {
  const { record } = play(PLAIN, ['c2-c1', 'encore'], { moveLimit: 1 });
  const session = new Session(record);
  session.undo();
  expect([session.ending.reason, session.canRedo]).toEqual(['out of moves', true]);
  session.redo();
  while (!session.ending) session.play(legalMoves(session.world)[0]);
  expect([session.node.ply, session.ending.reason]).toEqual([7, 'out of moves']);
});

test.each([
  [['hammer a3', 'hammer a4'], 'move 2, hammer a4, is a second hammer'],
  [['hammer d3'], 'would do nothing to d3 (cherry)'],
  [['slip c4-d4'], 'cannot move d4 (brittle, 1 hit left)'],
  [['slip a1-c1'], 'share no edge'],
  [['encore'], 'can only follow a level that was lost for lack of moves'],
  [['c2-c1', 'stir'], 'comes after the end of the game'],
  [['hammer'], 'is not a move like "hammer c4"'],
  [['hamer c4'], 'is not a move like "hammer c4"'],
  [['stir a1'], 'is not a move like "stir"'],
  [['hammer z9'], 'z9 is off the board'],
])('%j is refused', (moves, cause) => {
  expect(() => play(`${TOP}/B Y G C/O G B 1`, moves, { ...REFILL, moveLimit: 1 })).toThrow(cause);
});

test('a burnt fuse gets no encore, and only a level has boosters', () => {
  expect(() => play(`${TOP}/B Y G P/O G B Y@1`, ['c2-c1', 'encore'], REFILL)).toThrow(
    'can only follow',
  );
  expect(() => readGameFile({ mode: 'rush', moves: ['stir'] })).toThrow(
    'only be played in a level',
  );
});

test('a booster in any line makes a file version 2, and is written as it is named', () => {
  const { record } = play(PLAIN, [' Hammer A4', 'SLIP a4 – b4', 'stir'], REFILL);
  expect(writeGameFile(record).moves).toEqual(['hammer a4', 'slip a4-b4', 'stir']);
  const session = new Session(record);
  while (session.canUndo) session.undo();
  session.play(legalMoves(session.world)[0]);
  expect([writeGameFile(record).version, makeCode(record)[0]]).toEqual([2, '2']);
  expect(writeGameFile(play(PLAIN, ['c2-c1']).record).version).toBe(1);
});

test('a review lists a booster, and grades the swaps round it', () => {
  const { record } = play(PLAIN, ['hammer a4', 'slip a4-b4'], REFILL);
  const session = new Session(record);
  session.play(legalMoves(session.world)[0]);
  const findings = [...reviewGame(record.setup, actionsOf(mainLine(record)))];
  expect(findings.map(({ grade }) => grade === 'ungraded')).toEqual([true, true, false]);
  expect(sumUp(findings).accuracy).toBeCloseTo(findings[2].accuracy, 0);
});
