import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isGraded } from '../../src/bot/grading';
import { BotGame } from '../../src/bot/look-ahead';
import { reviewGame } from '../../src/bot/review';
import { summarisePuzzle } from '../../src/bot/solver/finding-words';
import { reviewPuzzle } from '../../src/bot/solver/review';
import { choicesIn, solve } from '../../src/bot/solver/solve';
import { MECHANICS } from '../../src/game/mechanics';
import { readGrid } from '../../src/game/pieces';
import { compareGames, holdsSolution } from '../../src/replay/challenge';
import { Duel } from '../../src/replay/duel';
import { playedFileOf } from '../../src/replay/formats/challenge-link';
import { readLevelFile } from '../../src/replay/formats/level-file';
import { unpackLevelCode } from '../../src/replay/formats/level-link';
import { splitLink } from '../../src/replay/formats/link';
import { openText } from '../../src/replay/formats/open';
import { actionsOf } from '../../src/replay/from-actions';
import { rankedResultOf } from '../../src/replay/ranking';
import { gameAt, mainLine } from '../../src/replay/record';
import { createSandbox, sandboxSetup } from '../../src/replay/sandbox';
import { Session } from '../../src/replay/session';
import { outlineOf } from '../../src/storage/games/summary';
import { challengeTries } from '../../src/storage/progress/challenge-tries';
import { reviews } from '../../src/storage/progress/reviews';
import { describeResult, describeTask, helpIn } from '../../src/ui/challenge/challenge-words';
import { isTryOver } from '../../src/ui/challenge/try-ending';
import { readPuzzleFinding, writeFinding } from '../../src/ui/coach/finding-text';
import { describeVerdict } from '../../src/ui/coach/grades';
import { playableFindings } from '../../src/ui/coach/stored-reviews';
import { isPuzzle, titleOf } from '../../src/ui/library/card-words';
import { spokenWordsOf } from '../../src/ui/puzzles/spoken';
import { studying } from '../../src/ui/stats/study';
import { loadLooks } from '../../src/view/looks';
import GIVEN_UP from '../fixtures/frozen-storage/v2/given-up.json';
import { anyPuzzleSetup } from './any-puzzle';

const FROZEN = JSON.parse(readFileSync('tests/fixtures/frozen/v2-puzzles/puzzle.json', 'utf8'));
const [SHORT, OTHER, LONG, WRONG] = [
  'b3-b4 c4-d4',
  'e3-e4 c4-d4',
  'c3-c4 c4-d4 d4-e4',
  'c1-c2 d3-d4',
];

const played = (moves, more = {}) =>
  openText(JSON.stringify({ mode: 'rush', level: FROZEN.level, moves: moves.split(' '), ...more }));
const movesOf = (record) => actionsOf(mainLine(record));
const reviewOf = (record, options) => [...reviewPuzzle(record.setup, movesOf(record), options)];

test('a frozen link still opens its puzzle', () =>
  expect(readLevelFile(unpackLevelCode(splitLink(FROZEN.link, 'level').code))).toEqual(
    readLevelFile(FROZEN.level),
  ));

describe('the review of a puzzle', () => {
  function wordsOn(moves, options) {
    const record = played(moves);
    const findings = reviewOf(record, options);
    const words = findings.map((each) =>
      describeVerdict(record.setup.rules, each).join(' ').trim(),
    );
    return [...words, summarisePuzzle(findings)];
  }

  test('says what each move did to the shortest solution', () => {
    expect(wordsOn(LONG)).toEqual([
      'c3-c4 makes the solution 1 move longer. b3-b4 leads to a solution in 2 moves.',
      'c4-d4 keeps a shortest solution. 1 move to go.',
      'd4-e4 solves the puzzle.',
      '1 move more than needed',
    ]);
    expect(wordsOn(OTHER).at(-1)).toBe('No move was wasted');
  });

  test('grades nothing once it is impossible, or where the solver gave up', () => {
    expect(wordsOn(WRONG)).toEqual([
      'c1-c2 makes the puzzle impossible. b3-b4 leads to a solution in 2 moves.',
      'd3-d4 is not graded. The puzzle was already impossible.',
      'Move 1 made it impossible',
    ]);
    const words = wordsOn(LONG, { budget: 3 });
    expect([words[0], words.at(-1)]).toEqual([
      'c3-c4 is not graded. The solver gave up here.',
      'The solver gave up on some moves',
    ]);
  });

  test('calls a first move best just if it begins a shortest solution, and stores it exactly', () =>
    fc.assert(
      fc.property(anyPuzzleSetup, fc.nat(), (setup, choice) => {
        const { position } = new BotGame(setup);
        const choices = choicesIn(position);
        const move = choices[choice % choices.length];
        const { solvable, firstMoves } = solve(position);
        const [finding] = reviewGame(setup, [move]);
        expect(isGraded(finding)).toBe(solvable);
        if (solvable) expect(finding.loss > 0 ? firstMoves : [move]).toContainEqual(finding.best);
        if (finding.loss > 0) expect(firstMoves).not.toContainEqual(move);
        const { rules } = setup;
        expect(readPuzzleFinding(rules, move, writeFinding(rules, finding))).toEqual(finding);
      }),
      { numRuns: 40 },
    ));

  test('still opens from its frozen sample, and a damaged one is not believed', () => {
    reviews.add(FROZEN.review.key, FROZEN.review.lines);
    for (const record of [played(LONG), played(WRONG)])
      expect(playableFindings(record.setup, movesOf(record))).toEqual(reviewOf(record));
    const record = played(SHORT);
    for (const text of ['b3-b4,3,0,', 'b3-b4,0,0,', 'b3-b4,2,,z9-z8', 'b3-b4,1,2,3,,wins'])
      expect(readPuzzleFinding(record.setup.rules, movesOf(record)[0], text)).toBeUndefined();
  });
});

test('a challenge on a puzzle is won by fewer moves, never by points, and undo is no help', async () => {
  await loadLooks(MECHANICS);
  const outcome = (a, b) => compareGames(played(a), played(b));
  expect(outcome(SHORT, LONG)).toEqual({ by: 'moves', margin: 1 });
  expect(outcome(WRONG, LONG)).toEqual({ by: 'goal', margin: -1 });
  expect([outcome(SHORT, OTHER).margin, outcome(WRONG, 'c1-c2').margin]).toEqual([0, 0]);
  const session = new Session(played('c1-c2'));
  session.undo();
  expect([session.node.ply, helpIn(session.record)]).toEqual([0, []]);
  expect(helpIn(played(SHORT, { hints: 1 }))).toEqual(['1 hint']);
  expect(describeResult(played(LONG))).toBe('Solved in 3 moves');
});

test('with equal moves, the solution without help wins, and a link does not call undo help', () => {
  const helped = played(SHORT, { hints: 1 });
  expect(compareGames(helped, played(OTHER))).toEqual({ by: 'help', margin: -1 });
  expect(compareGames(helped, played(LONG))).toEqual({ by: 'moves', margin: 1 });
  expect(compareGames(played(WRONG, { hints: 1 }), played(WRONG)).margin).toBe(0);
  const session = new Session(played('c1-c2'));
  session.undo();
  for (const move of movesOf(played(SHORT))) session.play(move);
  expect(playedFileOf(session.record).assisted).toBeFalsy();
  expect(describeTask(session.record)).toBe('Match it, or do better.');
});

test('a try at a puzzle outlasts a dead end, until it is given up as in the frozen sample', () => {
  const isOver = () =>
    ['playing', 'lost', 'won'].map((status) => isTryOver({ id: GIVEN_UP.game, status }, true));
  expect(isOver()).toEqual([false, false, true]);
  challengeTries.absorb([[GIVEN_UP.key, GIVEN_UP.value]]);
  expect(isOver()).toEqual([true, true, true]);
});

test('a replay holds a solution if any of its lines does', () => {
  const session = new Session(played(SHORT));
  session.goTo(session.record.root);
  for (const move of movesOf(played(WRONG))) session.play(move);
  expect([played(WRONG), played(SHORT), session.record].map(holdsSolution)).toEqual([
    false,
    true,
    true,
  ]);
});

test('points are spoken only where they are a goal, and the graph follows the goal', () => {
  const record = played(SHORT);
  const { setup, position } = record;
  const scored = { ...setup, level: { ...setup.level, goals: { score: 100 } } };
  expect(spokenWordsOf(setup).move(position)).not.toContain('point');
  expect(spokenWordsOf(scored).move(position)).toContain('points');
  const line = new Duel([record, played(WRONG)], () => 1).scoresOf(0);
  expect([line[0], line.at(-1)]).toEqual([
    [0, 0],
    [2, 1],
  ]);
});

test('a typed puzzle is told what it really lacks', () => {
  const { puzzle: _, moveLimit: __, ...unmarked } = FROZEN.level;
  expect(() => readLevelFile(unmarked)).toThrow('the goal "taffies" needs "puzzle": true');
  expect(() => readLevelFile({ ...FROZEN.level, layout: ['R B R B', 'RBRB', 'B R B R'] })).toThrow(
    /row 2 needs spaces between its cells/,
  );
});

test('a puzzle sets no record, and earns no accuracy or achievement', () => {
  const record = played(SHORT);
  const study = studying({ record, row: 'a', updated: 1 }).next();
  expect([rankedResultOf(record), study.value]).toEqual([null, { counts: undefined, fresh: [] }]);
});

test('the card of a solved puzzle has its name and its first board', () => {
  const card = outlineOf(played(SHORT));
  expect([isPuzzle(card), titleOf(card)]).toEqual([true, 'Two Rainbows']);
  expect(card.board).toEqual(outlineOf({ ...played(SHORT), position: played(SHORT).root }).board);
});

test('a sandbox from the middle of a puzzle is a puzzle with the same answer', () => {
  const record = played(LONG);
  const { world } = gameAt(record, mainLine(record)[1]);
  const { setup } = createSandbox(sandboxSetup(record.setup, world, readGrid(world)), null);
  expect([setup.level.puzzle, solve(new BotGame(setup).position).moves.length]).toEqual([true, 2]);
});
