import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { makeAction } from '../../src/game/actions';
import { serialAt } from '../../src/game/board-state';
import { parseCell } from '../../src/game/cell-names';
import { eventsOfType } from '../../src/game/events';
import { legalMoves } from '../../src/game/moves';
import { createSetup } from '../../src/game/setup';
import { MOST_FIRINGS } from '../../src/mechanics/countdown/rules';
import { followIntent } from '../../src/replay/follow-intent';
import { makeLink } from '../../src/replay/formats/link';
import { openText } from '../../src/replay/formats/open';
import { readGameFile } from '../../src/replay/formats/read-file';
import { writeGameFile } from '../../src/replay/formats/write-file';
import { rankedResultOf } from '../../src/replay/ranking';
import { createRecord } from '../../src/replay/record';
import { Replay } from '../../src/replay/replay';
import { reportPosition } from '../../src/replay/report';
import { Session } from '../../src/replay/session';
import { Clock } from '../../src/ui/clock/clock';
import { pickMove, play, sessionOf } from './helpers';

const BOARD = ['R O Y G', 'B P- R O', 'Y G B P', 'R R O R'];
const blitz = (seed = '1') => new Session(createRecord(createSetup({ mode: 'blitz', seed })));

/** Swaps that take so long each, and then `time`. */
function timed(times) {
  const session = blitz();
  for (const ms of times.slice(0, -1)) session.play(pickMove(session.world, 0), ms);
  session.play({ type: 'time' }, times.at(-1));
  return session;
}

describe('when time is up', () => {
  test('the specials left fire and score, and the game is over without a move being used', () => {
    const record = readGameFile({
      mode: 'blitz',
      board: BOARD,
      refill: ['G', 'Y', 'O', 'B'],
      moves: ['time'],
    });
    const { events, ending } = record.position;
    expect(events.slice(0, 3).map(({ type }) => type)).toEqual(['time', 'bonus', 'blast']);
    expect(ending).toEqual({ status: 'over', reason: 'out of time' });
    expect(reportPosition(record, record.position)).toMatchObject({
      score: 80,
      board: ['G Y O B', 'R O Y G', 'Y G B P', 'R R O R'],
    });
  });

  test('no special is left, not even one that the firing made', () => {
    fc.assert(
      fc.property(fc.nat(), fc.array(fc.nat(), { minLength: 15, maxLength: 15 }), (seed, picks) => {
        const session = blitz(String(seed));
        for (const pick of picks) session.play(pickMove(session.world, pick));
        play(session, ' Time');
        expect(session.grid.pieces.join('')).toMatch(/^[A-Z]+$/);
        expect(eventsOfType(session.node.events, 'time')).toHaveLength(1);
      }),
      { numRuns: 30 },
    );
  });

  test('a board that keeps making specials is fired only so often', () => {
    const [first, ...others] = Array(6)
      .fill(['ROYG'.repeat(3), 'YGRO'.repeat(3)])
      .flat();
    const { position } = readGameFile({
      mode: 'blitz',
      seed: 1,
      rules: { kinds: 4 },
      board: [first.replace('R', '*'), ...others],
      moves: ['time'],
    });
    expect(eventsOfType(position.events, 'bonus')).toHaveLength(MOST_FIRINGS);
    expect(position.ending.reason).toBe('out of time');
  });

  test.each([
    [80, 'won'],
    [81, 'lost'],
  ])('a target of %i is %s by the last firing', (target, status) => {
    const game = { mode: 'rush', board: BOARD, refill: ['G', 'Y', 'O', 'B'], moves: ['time'] };
    const { position } = readGameFile({ ...game, rules: { timeLimit: 5, target } });
    expect(position.ending.status).toBe(status);
  });
});

test.each([
  [{ mode: 'zen', moves: ['time'] }, /can only be played in a game with a "timeLimit"/],
  [{ mode: 'blitz', rules: { timeLimit: null }, moves: ['time'] }, /"timeLimit"/],
  [{ mode: 'blitz', moves: ['time', 'time'] }, /after the end/],
  [{ mode: 'blitz', moves: ['hammer a1'] }, /in a level/],
  [{ mode: 'blitz', rules: { timeLimit: 0 } }, /timeLimit.* must be/],
  [
    {
      mode: 'rush',
      rules: { timeLimit: 9 },
      level: { moveLimit: 5, goals: { red: 3 }, layout: BOARD },
    },
    /"timeLimit" is 9, but in this level it must be off/,
  ],
])('%j is refused', (file, cause) => {
  expect(() => readGameFile(file)).toThrow(cause);
});

test('only a timed game needs version 2', () => {
  const written = (file) => writeGameFile(readGameFile(file));
  expect(written({ mode: 'blitz' }).version).toBe(2);
  expect(written({ mode: 'classic', rules: { timeLimit: 30 } }).version).toBe(2);
  expect(written({ mode: 'zen', rules: { timeLimit: null } })).toEqual(written({ mode: 'zen' }));
});

test('without specials it has no gulls either', () => {
  const { rules } = writeGameFile(readGameFile({ mode: 'blitz', rules: { specials: false } }));
  expect(rules).toMatchObject({ gulls: false, timeLimit: 60 });
});

test('its link keeps the times', () => {
  const { record } = timed([1200, 800, 58_000]);
  expect(writeGameFile(openText(makeLink(record))).times).toEqual([1200, 800, 58_000]);
});

test('it is ranked by itself, unless its times add up to more than a minute', () => {
  const { record } = timed([1000, 59_000]);
  expect(rankedResultOf(record)).toEqual({
    league: 'blitz',
    figure: record.position.score,
    assisted: false,
  });
  expect(rankedResultOf(timed([1001, 59_000]).record)).toBeNull();
  expect(rankedResultOf(timed([60_000]).record)).toBeNull();
});

test('it has no undo until the end, and cannot be finished early', () => {
  const session = blitz();
  session.play(pickMove(session.world, 0));
  session.undo();
  expect([session.node.ply, session.canFinish]).toEqual([1, false]);
  play(session, 'time');
  session.undo();
  session.undo();
  expect([session.node.ply, session.record.notes.assisted]).toEqual([0, true]);
});

test('its replay makes each move at the second at which it was made, however long the animations', () => {
  const replay = new Replay(timed([2000, 300, 300, 20_000, 37_400]).record, () => ({
    duration: 1,
    waves: [],
  }));
  replay.play();
  const seen = [1.9, 0.25, 0.3, 0.65, 19, 1, 36.4].map((seconds) => {
    replay.advance(seconds);
    return [replay.position, replay.elapsed].map((figure) => figure.toFixed(2)).join(' at ');
  });
  expect(seen).toEqual([
    '0.00 at 1.90',
    '0.50 at 2.15',
    '1.50 at 2.45',
    '2.50 at 3.10',
    '3.00 at 22.10',
    '3.50 at 23.10',
    '4.00 at 59.50',
  ]);
});

describe('a gesture that is made while taffies fall', () => {
  test('is played for every swap that will be legal, by its taffies where they were or by its cells', () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(), (seed, pick) => {
        const session = blitz(String(seed));
        const before = session.boardState;
        session.play(pickMove(session.world, pick));
        for (const { from, to } of legalMoves(session.world)) {
          const taffies = [from, to].map((cell) => serialAt(session.boardState, cell));
          const [was, other] = taffies.map((serial) => before.pieces.get(serial));
          if (was && other) {
            const shown = { from: was.row * 8 + was.col, to: other.row * 8 + other.col, taffies };
            expect(followIntent(session, shown)).toEqual({ from, to, taffies });
          }
          expect(followIntent(session, { from, to, taffies: [null, null] })).toEqual({
            from,
            to,
            taffies,
          });
        }
      }),
      { numRuns: 30 },
    );
  });

  test('pushes the held taffy the same way from where it lands, and makes up no other move', () => {
    const session = sessionOf({
      mode: 'blitz',
      board: ['O O Y G', 'G P B O', 'Y G P B', 'R R O R'],
      refill: ['B', 'Y', 'G', ''],
    });
    const before = session.boardState;
    play(session, 'd4-c4');
    const follow = (...names) => {
      const [from, to] = names.map((name) => parseCell(before, name));
      const meant = followIntent(session, {
        from,
        to,
        taffies: [serialAt(before, from), serialAt(before, to)],
      });
      return [makeAction(before, { type: 'swap', ...meant }), session.judge(meant)];
    };
    expect(follow('c1', 'd1')).toEqual(['c2-d2', 'played']);
    expect(follow('a2', 'a3')[1]).toBe('stale');
  });
});

describe('the clock', () => {
  const COUNT_IN = 2100;
  beforeEach(() => {
    vi.useFakeTimers();
    const stored = new Map();
    vi.stubGlobal('localStorage', {
      getItem: (key) => stored.get(key),
      setItem: (...pair) => stored.set(...pair),
    });
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  function start(session, onOvertaken = () => {}) {
    const clock = new Clock(session, onOvertaken);
    clock.setAway(false);
    return clock;
  }

  test('counts exactly the time for which the board was on show, through any pauses and reloads', () => {
    const step = fc.tuple(
      fc.constantFrom('move', 'away', 'reload'),
      fc.integer({ min: 1, max: 5000 }),
    );
    fc.assert(
      fc.property(fc.array(step, { maxLength: 11 }), (steps) => {
        localStorage.setItem('taffy-tangle/clocks', '{}');
        let session = blitz();
        let clock = start(session);
        let shown = 0;
        vi.advanceTimersByTime(COUNT_IN);
        for (const [what, ms] of steps) {
          vi.advanceTimersByTime(ms);
          shown += ms;
          if (what === 'move') {
            session.play(pickMove(session.world, ms), clock.lap());
            continue;
          }
          clock.setAway(true);
          vi.advanceTimersByTime(99_000);
          if (what === 'reload') {
            clock.dispose();
            session = sessionOf(writeGameFile(session.record));
            clock = start(session);
          }
          clock.setAway(false);
          expect(clock.phase.value).toBe('counting in');
          vi.advanceTimersByTime(COUNT_IN);
        }
        vi.advanceTimersByTime(59_999 - shown);
        expect([session.ending, clock.secondsLeft.value]).toEqual([null, 1]);
        vi.advanceTimersByTime(1);
        expect(session.ending.reason).toBe('out of time');
        expect(writeGameFile(session.record).times.reduce((sum, ms) => sum + ms)).toBe(60_000);
        expect(vi.getTimerCount()).toBe(0);
      }),
      { numRuns: 25 },
    );
  });

  test('goes back with an undo, and waits there for a new move', () => {
    const session = timed([1000, 20_000, 39_000]);
    const clock = start(session);
    session.undo();
    session.undo();
    vi.advanceTimersByTime(99_000);
    expect([clock.phase.value, clock.secondsLeft.value]).toEqual(['resting', 59]);
    session.play(pickMove(session.world, 3), clock.lap());
    vi.advanceTimersByTime(2000);
    expect([clock.phase.value, clock.secondsLeft.value]).toEqual(['running', 57]);
  });

  test('does not run again in a tab that another has overtaken', () => {
    const overtaken = vi.fn();
    const first = start(blitz(), overtaken);
    first.setAway(true);
    const second = start(blitz());
    vi.advanceTimersByTime(9000);
    second.setAway(true);
    first.setAway(false);
    expect([first.phase.value, overtaken.mock.calls.length]).toEqual(['paused', 1]);
  });
});
