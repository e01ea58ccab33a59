import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gridOfState, stateAfter } from '../../src/game/board-state';
import { makeBoard } from '../../src/game/board-text';
import { createSetup } from '../../src/game/setup';
import { replayCursor, sessionCursor } from '../../src/replay/cursors';
import { readGameFile } from '../../src/replay/formats/read-file';
import { writeGameFile } from '../../src/replay/formats/write-file';
import { historyOf } from '../../src/replay/piece-history';
import { createRecord, gameAt, mainLine, transitionOf } from '../../src/replay/record';
import { Replay } from '../../src/replay/replay';
import { reportPosition } from '../../src/replay/report';
import { makeTestCase, sandboxSetup } from '../../src/replay/sandbox';
import { Session } from '../../src/replay/session';
import { Stepper } from '../../src/replay/stepper';
import { momentsOf } from '../../src/replay/steps';
import { cascading } from '../fixtures/cascading';
import cases from '../fixtures/cases.json';
import { anyPuzzleSetup } from './any-puzzle';
import { anyPicks, anySetup, pickAction, pickMove, playPicks } from './helpers';

const anyStart = fc.oneof(
  { arbitrary: anySetup, weight: 3 },
  { arbitrary: anyPuzzleSetup, weight: 1 },
);

const anyActions = fc.array(
  fc.tuple(
    fc.constantFrom('step', 'step', 'back', 'back', 'back', 'seek', 'finish', 'inspect', 'jump'),
    fc.nat(14),
  ),
  { maxLength: 14, size: 'max' },
);

/** A stepper whose animations are followed: each must start from the picture that the last one left. */
function watchedStepper(cursor) {
  const seen = { boardState: null };
  const stepper = new Stepper(
    cursor,
    () => 0,
    (transition, direction) => {
      const ends = [transition.before, stateAfter(transition)];
      const [from, to] = direction === 'forwards' ? ends : ends.reverse();
      if (direction !== 'jump') expect(from).toEqual(seen.boardState);
      seen.boardState = to;
    },
  );
  seen.boardState = stepper.frame.boardState;
  const perform = ([action, index]) => {
    if (action === 'step') stepper.step();
    if (action === 'back') stepper.stepBack();
    if (action === 'seek') stepper.seek(index);
    const { moves } = stepper;
    if (action === 'jump' && moves.length > 0) stepper.jump(moves[index % moves.length], index);
    if (action === 'finish') stepper.finish();
    if (action === 'inspect') historyOf(cursor.record, index + 1, cursor.node(), []);
    expect(seen.boardState).toEqual(stepper.frame.boardState);
  };
  return { stepper, perform };
}

test('any mix of stepping and inspecting ends in the same game and events as plain play', () => {
  const turns = fc.array(fc.tuple(fc.nat(), anyActions), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(anyStart, turns, (setup, turns) => {
      const expected = [];
      const plain = playPicks(
        setup,
        turns.map(([pick]) => pick),
        (_, { events }) => expected.push(events),
      );

      const session = new Session(createRecord(setup));
      const { stepper, perform } = watchedStepper(sessionCursor(session));
      const stepped = turns.slice(0, expected.length).map(([pick, actions], done) => {
        stepper.submit(pickAction(session.world, pick));
        actions.forEach(perform);
        while (session.node.ply <= done) perform(['step']);
        return stepper.frames.flatMap((frame) => frame.events);
      });

      expect(stepped).toEqual(expected);
      expect(session.boardState).toEqual(plain.boardState);
      expect(gameAt(session.record, session.node).snapshot()).toEqual(
        gameAt(plain.record, plain.node).snapshot(),
      );
      expect(session.record.size).toBe(plain.record.size);
    }),
    { numRuns: 50 },
  );
});

test('stepping through a replay reaches its end, and never changes it', () => {
  fc.assert(
    fc.property(anyStart, anyPicks, anyActions, (setup, picks, actions) => {
      const { record, boardState } = playPicks(setup, picks.slice(0, 3));
      const before = writeGameFile(record);
      const replay = new Replay(record, () => ({ duration: 1, waves: [] }));
      const { stepper, perform } = watchedStepper(replayCursor(replay));
      actions.forEach(perform);
      while (stepper.canStep) stepper.runUntil(() => false);
      expect([stepper.frame.boardState, replay.node, writeGameFile(record)]).toEqual([
        boardState,
        record.position,
        before,
      ]);
    }),
    { numRuns: 30 },
  );
});

test('any route to a step, forwards or backwards, gives the same world', () => {
  fc.assert(
    fc.property(anyStart, anyPicks, anyActions, fc.boolean(), (setup, picks, actions, isLive) => {
      const session = playPicks(setup, picks.slice(0, 3));
      const { record } = session;
      const replay = new Replay(record, () => ({ duration: 1, waves: [] }));
      const { stepper, perform } = watchedStepper(
        isLive ? sessionCursor(session) : replayCursor(replay),
      );
      const straight = stepper.moves.map((move) => momentsOf(record, move));
      for (const action of actions) {
        perform(action);
        const { base, index, frame } = stepper;
        const expected = stepper.action
          ? straight[base.ply][index].snapshot
          : gameAt(record, base).snapshot();
        expect(frame.snapshot).toEqual(expected);
      }
    }),
    { numRuns: 40 },
  );
});

test('a move that was begun can be redone after stepping back past its start', () => {
  const session = playPicks(createSetup({ mode: 'zen' }), [0]);
  const { stepper } = watchedStepper(sessionCursor(session));
  const move = pickMove(session.world, 0);
  stepper.submit(move);
  stepper.stepBack();
  stepper.finish();
  expect([session.node.ply, session.undone]).toEqual([1, move]);
});

test('a huge move has a bounded number of steps, the last of which ends it', () => {
  const record = readGameFile(cascading(9000));
  const { stepper } = watchedStepper(replayCursor(new Replay(record, () => ({}))));
  stepper.runUntil(() => false);
  expect([stepper.index, stepper.frame.boardState.score]).toEqual([4000, record.position.score]);
});

test('memory stays bounded over 1,000 inspected moves', () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const session = new Session(createRecord(createSetup({ mode: 'zen' })));
  const stepper = new Stepper(
    sessionCursor(session),
    () => 0,
    () => {},
  );
  const memoryAfter = (moves) => {
    for (let move = 0; move < moves; move++) {
      stepper.submit(pickMove(session.world, move));
      stepper.finish();
    }
    // Typed arrays are freed on another thread, and only the next collection waits for that.
    collect();
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const early = memoryAfter(100);
  // The moves themselves take half a megabyte; keeping their frames would take over a hundred.
  expect(memoryAfter(1000) - early).toBeLessThan(3 * 2 ** 20);
  expect(stepper.frames).toHaveLength(stepper.plan.length + 1);
});

test('a taffy’s history runs from its arrival to its clearing, seen from any move', () => {
  const { record } = playPicks(
    createSetup({ mode: 'zen' }),
    Array.from({ length: 60 }, (_, n) => n * 5),
  );
  const line = mainLine(record);
  const cleared = transitionOf(record, line[60]).events.find(
    ({ type }) => type === 'clear',
  ).taffies;
  const serial = Math.max(...cleared.map(({ taffy }) => taffy));
  const from = (ply) =>
    historyOf(
      record,
      serial,
      line[ply],
      line.slice(ply + 1).map(({ action }) => action),
    );
  const types = from(60).map(({ type }) => type);
  expect([types[0], types[1], types.at(-1)]).toEqual(['spawn', 'land', 'clear']);
  expect(from(0)).toEqual(from(60));
});

test('a sandbox on an unedited board plays on as the original does', () => {
  const picks = [3, 1, 4, 1, 5, 9, 2, 6];
  const original = playPicks(createSetup({ mode: 'zen' }), picks.slice(0, 4));
  const setup = sandboxSetup(original.record.setup, original.world, original.grid);
  expect(playPicks(setup, picks.slice(4)).grid).toEqual(
    playPicks(createSetup({ mode: 'zen' }), picks).grid,
  );
});

test('a copied test case has the form of the fixtures, and repeats its move', () => {
  fc.assert(
    fc.property(anyStart, anyPicks, (setup, picks) => {
      const { record, node } = playPicks(setup, picks);
      fc.pre(node.action !== null && !node.parent.ending);
      const transition = transitionOf(record, node);
      const copied = JSON.parse(
        JSON.stringify(makeTestCase(gameAt(record, node.parent), node.action)),
      );
      expect([Object.keys(copied), Object.keys(copied.expected)]).toEqual([
        Object.keys(cases[0]),
        Object.keys(cases[0].expected),
      ]);
      // A level's own chance starts afresh in a case, as do its machines' counts, so these may differ.
      const isLeftToChance = ({ type }) => ['spread', 'bonus', 'fly', 'stir'].includes(type);
      fc.pre(
        !setup.level?.cherries && !setup.level?.machines && !transition.events.some(isLeftToChance),
      );
      expect(copied.expected).toMatchObject({
        score: node.summary.points,
        waves: node.summary.waves,
      });
      if (!node.summary.shuffled)
        expect(copied.expected.board).toEqual(makeBoard(gridOfState(stateAfter(transition))));
      const replayed = readGameFile(copied.game);
      expect(reportPosition(replayed, replayed.position).board).toEqual(copied.expected.board);
    }),
    { numRuns: 40 },
  );
});
