import { expect, test, vi } from 'vitest';
import { parseAction } from '../../src/game/action-rules';
import { boardStateOf, stateAfter } from '../../src/game/board-state';
import { Game } from '../../src/game/game';
import { eventLog } from '../../src/replay/formats/event-log';
import { makeLink, makingLink } from '../../src/replay/formats/link';
import { unpackText } from '../../src/replay/formats/open';
import { readGameFile, replayGameFile } from '../../src/replay/formats/read-file';
import { writeGameFile } from '../../src/replay/formats/write-file';
import { STEPS_AT_ONCE, STEPS_IN_A_SLICE } from '../../src/replay/playing';
import { foreseeing, gameAt, transitionOf } from '../../src/replay/record';
import { Session } from '../../src/replay/session';
import { momentsOf } from '../../src/replay/steps';
import { summarise } from '../../src/replay/summary';
import { digest, identifying, identityOf } from '../../src/storage/games/identity';
import { cascading } from '../fixtures/cascading';
import { zenOf } from '../fixtures/long-zen';

const FILE = cascading(9000);

test('one huge move is read and logged in many short pieces, and comes to the same', () => {
  expect([...replayGameFile(FILE)].length).toBeGreaterThan(3);
  const record = readGameFile(FILE);
  const game = gameAt(record, record.root);
  const events = game.play(record.position.action);
  expect(record.position.summary).toEqual(summarise(events));
  expect(record.position.snapshot).not.toBeNull();

  const pieces = [...eventLog(record, record.position)]
    .slice(1)
    .map(({ text }) => text.split('\n').length - 1);
  expect(Math.max(...pieces)).toBeLessThan(250);
  expect(pieces.reduce((sum, lines) => sum + lines)).toBe(events.length);

  for (const kept of [record.position.events, null]) {
    record.position.events = kept;
    const transition = transitionOf(record, record.position);
    expect(transition.events.length).toBeLessThan(events.length / 3);
    expect(stateAfter(transition)).toEqual(boardStateOf(game.world));
  }
});

test('while a huge move pauses the game stands before it, and a second tap on it plays it once', () => {
  const session = new Session(readGameFile({ ...FILE, moves: [] }));
  const { boardState, record } = session;
  const move = parseAction(record.setup.rules, FILE.moves[0]);
  const changes = [];
  session.subscribe(({ type }) => changes.push(type));
  const first = session.playing(move);
  expect(first.next().done).toBe(false);
  expect(session.boardState).toEqual(boardState);
  session.play(move);
  expect(first.next().done).toBe(true);
  expect([changes, session.node.score]).toEqual([['played'], readGameFile(FILE).position.score]);
});

test('a huge move that is known is redone and stepped to its end without being played out again', () => {
  const record = readGameFile(FILE);
  const { position: end } = record;
  const session = new Session(record);
  const { boardState } = session;
  session.undo();
  const pauses = [...session.playing(end.action)].length;
  expect(pauses).toBeLessThan(STEPS_AT_ONCE / STEPS_IN_A_SLICE);
  expect(session.boardState).toEqual(boardState);

  const steps = vi.spyOn(Game.prototype, 'step');
  const moments = momentsOf(record, { base: record.root, action: end.action });
  expect(steps).toHaveBeenCalledTimes(STEPS_AT_ONCE);
  expect(moments.at(-1).snapshot).toEqual(end.snapshot);
  steps.mockRestore();
});

test('a huge move is foreseen in pieces, and an ordinary one leaves the game alone', () => {
  const record = readGameFile({ ...FILE, moves: [] });
  const move = parseAction(record.setup.rules, FILE.moves[0]);
  expect([...foreseeing(record, record.root, move)].length).toBeGreaterThan(3);
  expect([record.size, record.position]).toEqual([1, record.root]);

  const short = readGameFile({ ...cascading(3), moves: [] });
  expect([...foreseeing(short, short.root, move), short.size]).toEqual([0]);
});

test('a long game is linked and identified in pieces, with the results that it has in one', () => {
  const { date: _, ...data } = zenOf(5000);
  const record = readGameFile(data);
  expect([...makingLink(record)].length).toBeGreaterThan(2);
  expect(unpackText(makeLink(record)).moves).toEqual(data.moves);

  // The second parts from the first, whose digests are remembered.
  for (const moves of [data.moves, data.moves.with(4500, 'a1-a2')]) {
    const file = { ...writeGameFile(record), moves };
    expect([...identifying(file)].length).toBeGreaterThan(2);
    let last = '';
    const digests = moves.map((move) => {
      last = digest(last + move);
      return last;
    });
    expect(identityOf(file).split('-')[1]).toBe(digest(digests.sort().join()));
  }
});
