import { describe, expect, test } from 'vitest';
import { isSameSwap } from '../../src/bot/same-swap';
import { parseAction } from '../../src/game/action-rules';
import { createSetup } from '../../src/game/setup';
import { readGameFile } from '../../src/replay/formats/read-file';
import { createRecord, gameAt } from '../../src/replay/record';
import { Replay } from '../../src/replay/replay';
import { Session } from '../../src/replay/session';
import { describeVerdict } from '../../src/ui/coach/grades';
import { describeUndoing } from '../../src/ui/viewer/captions';
import { Comparison } from '../../src/ui/viewer/comparison';
import { pickMove } from './helpers';

function replayOf(moves, undos = 0) {
  const session = new Session(createRecord(createSetup({ mode: 'zen', seed: '7' })));
  for (let move = 0; move < moves; move++) session.play(pickMove(session.world, 0));
  for (let undo = 0; undo < undos; undo++) session.undo();
  return new Replay(session.record, () => ({ duration: 1, waves: [0.5] }));
}

describe('the move in question', () => {
  test('is the one that a scrub is in, or has just passed', () => {
    const replay = replayOf(5);
    const at = (position) => {
      replay.seek(position);
      return replay.current.ply;
    };
    expect([0, 3, 3.01, 3.99, 4, 5].map(at)).toEqual([0, 3, 4, 4, 4, 5]);
  });

  test('can be any move, the last too, on the board before it', () => {
    const replay = replayOf(3);
    for (const move of replay.line.slice(1)) {
      replay.poise(move);
      expect(replay.current).toBe(move);
      expect(replay.node).toBe(move.parent);
    }
  });

  test('steps through reviewed moves from before each, and skips none', () => {
    const replay = replayOf(4);
    replay.isStudied = ({ ply }) => ply <= 2;
    const step = (direction) => {
      replay.stepMove(direction);
      replay.advance(9);
      return `${replay.isPoised ? 'before' : 'after'} ${replay.current.ply}`;
    };
    expect([1, 1, 1, 1, -1, -1, -1, -1].map(step)).toEqual([
      ...['before 1', 'before 2', 'after 2', 'after 3'],
      ...['after 2', 'before 2', 'before 1', 'after 0'],
    ]);
  });
});

describe('a game left after an undo', () => {
  test.each([1, 8])(
    'plays at %d× as far as the player stands, and further only when asked',
    (speed) => {
      const replay = Object.assign(replayOf(4, 2), { speed });
      const play = () => {
        replay.play();
        for (let frame = 0; frame < 100; frame++) replay.advance(0.25);
        return [replay.position, replay.playing, describeUndoing(replay)];
      };
      expect([play(), play(), play()]).toEqual([
        [2, false, 'The game stands here'],
        [4, false, 'This move was undone'],
        [2, false, 'The game stands here'],
      ]);
      replay.poise(replay.line[2]);
      expect(describeUndoing(replay)).toBe('');
    },
  );

  test('is the only kind with a mark', () => {
    expect([0, 1, 2].map((undos) => replayOf(2, undos).standing?.ply)).toEqual([undefined, 1, 0]);
  });
});

test.each([0.02, 10])('a comparison shows both moves in turn, with frames of %d s', (frame) => {
  const comparison = new Comparison(
    ['better', 'own'].map((move) => ({ move, film: { duration: 2 } })),
  );
  const seen = new Map();
  do {
    const { take, doing } = comparison.scene.value;
    const scene = `${take.move} ${doing}`;
    if (!seen.has(scene)) seen.set(scene, comparison.time);
  } while (comparison.advance(frame));
  expect([...seen]).toEqual([
    ['better aim', 0],
    ['better play', 0],
    ['better rest', 2],
    ['better rewind', 2],
    ['own aim', 0],
    ['own play', 0],
  ]);
});

test('a swap the other way round is the same, unless it is a combo', () => {
  const record = readGameFile({ mode: 'rush', board: ['R- G+ B Y', 'B B Y R', 'G Y R G'] });
  const { world } = gameAt(record, record.root);
  const same = (...names) =>
    isSameSwap(world, ...names.map((name) => parseAction(world.board, name)));
  expect([same('c1-c2', 'c2-c1'), same('c1-c2', 'c2-d2')]).toEqual([true, false]);
  expect([same('a1-b1', 'a1-b1'), same('a1-b1', 'b1-a1')]).toEqual([true, false]);
});

test.each([
  [1, 'b1-c1 starts a cascade, worth 300 points more.'],
  [2, 'b1-c1 also starts a cascade, worth 300 points more.'],
])('after a move of %i waves the coach says "%s"', (waves, words) => {
  const [move, best] = [0, 1].map((from) => ({ type: 'swap', from, to: from + 1 }));
  const finding = { move, best, grade: 'mistake', loss: 300, reason: { code: 'cascade' } };
  expect(describeVerdict({ rows: 8, cols: 8 }, finding, { waves })[1]).toBe(words);
});
