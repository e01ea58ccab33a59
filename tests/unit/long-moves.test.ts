import { expect, test } from 'vitest';
import { parseAction } from '../../src/game/action-rules';
import { boardStateOf, stateAfter } from '../../src/game/board-state';
import { eventLog } from '../../src/replay/formats/event-log';
import { readGameFile, replayGameFile } from '../../src/replay/formats/read-file';
import { gameAt, transitionOf } from '../../src/replay/record';
import { Session } from '../../src/replay/session';
import { summarise } from '../../src/replay/summary';
import { cascading } from '../fixtures/cascading';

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
