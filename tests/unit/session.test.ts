import fc from 'fast-check';
import { expect, test } from 'vitest';
import { serialAt } from '../../src/game/board-state';
import { makeMove } from '../../src/game/cell-names';
import { createSetup } from '../../src/game/setup';
import { mainLine, transitionOf } from '../../src/replay/record';
import { anyPicks, anySetup, pickMove, playPicks, sessionOf } from './helpers';

const intent = (boardState, { from, to }) => ({
  from,
  to,
  taffies: [serialAt(boardState, from), serialAt(boardState, to)],
});

test('undo passes through every earlier position, and redo gives the identical game', () => {
  fc.assert(
    fc.property(anySetup, anyPicks, (setup, picks) => {
      const passages = [];
      const session = playPicks(setup, picks, (_, transition) => passages.push(transition));
      if (setup.rules.timeLimit && !session.ending) {
        const stop = session.subscribe(({ transition }) => passages.push(transition));
        session.play({ type: 'time' });
        stop();
      }
      const { boardState: end, node: last, record } = session;

      for (const { before } of passages.toReversed()) {
        session.undo();
        expect(session.boardState).toEqual(before);
      }
      expect(session.canUndo).toBe(false);

      const again = [];
      session.subscribe((change) => again.push(change.transition.events));
      while (session.canRedo) session.redo();
      expect(again).toEqual(passages.map(({ events }) => events));
      expect(session.boardState).toEqual(end);
      expect(session.node).toBe(last);
      expect(record.size).toBe(passages.length);
    }),
    { numRuns: 40 },
  );
});

test('another move after undo becomes the main line, and the undone one a variation', () => {
  const session = sessionOf({ mode: 'classic', seed: 7 });
  const [first, second] = [pickMove(session.world, 0), pickMove(session.world, 2)];
  const children = () =>
    session.record.root.children.map(({ action }) => makeMove(session.grid, action));
  const names = [first, second].map((move) => makeMove(session.grid, move));

  session.play(first);
  expect(session.record.notes.assisted).toBe(false);
  session.undo();
  session.play(second);
  expect(children()).toEqual(names.toReversed());
  session.undo();
  session.play(first);
  expect(children()).toEqual(names);
  expect(session.record.notes).toMatchObject({ undos: 2, assisted: true });
});

test('an old move gives the same events after its node has dropped them', () => {
  const played = [];
  const picks = Array.from({ length: 100 }, (_, n) => n);
  const { record } = playPicks(createSetup({ mode: 'zen' }), picks, (_, transition) =>
    played.push(transition),
  );
  const nodes = mainLine(record).slice(1);
  expect(nodes[0].events).toBeNull();
  expect(nodes.map((node) => transitionOf(record, node))).toEqual(played);
});

test('a move is only played on the taffies that the player saw', () => {
  fc.assert(
    fc.property(anySetup, fc.nat(), fc.nat(), (setup, first, second) => {
      let seen = null;
      const session = playPicks(setup, [first], (_, { before }) => {
        seen = before;
      });
      fc.pre(seen !== null && !session.ending);
      const move = pickMove(session.world, second);
      const [then, now] = [intent(seen, move), intent(session.boardState, move)];
      expect(session.judge(now)).toBe('played');
      expect(session.judge(then)).toBe(
        String(then.taffies) === String(now.taffies) ? 'played' : 'stale',
      );
    }),
  );
});

test('a drop on a cell that is not adjacent is illegal, even if it would match', () => {
  const session = sessionOf({ mode: 'zen', board: ['R R B', 'G B Y', 'B G R'] });
  expect(session.judge(intent(session.boardState, { from: 8, to: 2 }))).toBe('illegal');
});

test('finishing ends a game without a target where it stands, and undo takes that back', () => {
  const session = playPicks(createSetup({ mode: 'zen' }), [1, 2, 3]);
  session.undo();
  session.finish();
  expect(session.ending).toEqual({ status: 'over', reason: 'finished' });
  expect(mainLine(session.record).at(-1).ply).toBe(2);
  expect(session.canRedo).toBe(false);
  expect(session.judge(intent(session.boardState, pickMove(session.world, 0)))).toBe('ended');
  session.undo();
  expect([session.ending, session.node.ply, session.canRedo]).toEqual([null, 2, true]);
  expect(sessionOf({ mode: 'rush' }).canFinish).toBe(false);
});

test('a game ends by itself at the limit of moves', () => {
  const session = sessionOf({ mode: 'zen' });
  session.record.size = 99_999;
  session.play(pickMove(session.world, 0));
  expect(session.ending.status).toBe('over');
});
