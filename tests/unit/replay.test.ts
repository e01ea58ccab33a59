import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createSetup } from '../../src/game/setup';
import { copyUpTo, promote, prune, variationStart } from '../../src/replay/edit';
import { readGameFile } from '../../src/replay/formats/read-file';
import { writeGameFile } from '../../src/replay/formats/write-file';
import { lastOfMainLine, mainLine } from '../../src/replay/record';
import { Replay } from '../../src/replay/replay';
import { pathTo, subtreeOf } from '../../src/replay/tree';
import { anyRecord, pickMove, playPicks } from './helpers';

/** Five moves; after the second, a variation of two. Each move takes 1 s and has waves at 0.2 and 0.6. */
function forked() {
  const session = playPicks(createSetup({ mode: 'zen' }), [0, 0, 2, 0]);
  const variation = session.node;
  session.undo();
  session.undo();
  for (let move = 0; move < 3; move++) session.play(pickMove(session.world, 0), 4000);
  return {
    variation,
    record: session.record,
    replay: new Replay(session.record, () => ({ duration: 1, waves: [0.2, 0.6] })),
  };
}

describe('a replay', () => {
  test.each([
    [{}, 0.6 + 1 + 0.6 + 0.5, 1.5],
    [{ speed: 8 }, 2.7 / 8, 1.5],
    [{ speed: 0.25 }, 2.7 * 4, 1.5],
    [{ pacing: 'recorded', position: 2 }, 3 + 0.5, 2.5],
  ])('with %j gets after %d s to %d', (settings, seconds, position) => {
    const { replay } = forked();
    Object.assign(replay, settings).play();
    for (let frame = 0; frame < 7; frame++) replay.advance(seconds / 7);
    expect(replay.position).toBeCloseTo(position);
  });

  test('stops at the end, and plays again from the start', () => {
    const { replay } = forked();
    replay.play();
    replay.advance(100);
    expect([replay.position, replay.playing]).toEqual([5, false]);
    replay.play();
    expect([replay.position, replay.playing]).toEqual([0, true]);
  });

  test('steps by waves both ways, across moves', () => {
    const { replay } = forked();
    const stops = [1, 1, 1, 1, -1, -1, -1, -1, -1].map((direction) => {
      replay.stepWave(direction);
      replay.advance(10);
      return replay.position;
    });
    expect(stops).toEqual([0.2, 0.6, 1, 1.2, 1, 0.6, 0.2, 0, 0]);
  });

  test('loses no step, however fast they come', () => {
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.constantFrom(1, 1, -1), fc.nat(700)), { size: 'medium' }),
        (presses) => {
          const { replay } = forked();
          let expected = 0;
          for (const [direction, ms] of presses) {
            replay.stepMove(direction);
            replay.advance(ms / 1000);
            expected = Math.min(5, Math.max(0, expected + direction));
          }
          replay.advance(10);
          expect([replay.position, replay.moving]).toEqual([expected, false]);
        },
      ),
    );
  });

  test('stays in a branch when going back past the fork and forward again', () => {
    const { replay, variation, record } = forked();
    replay.visit(variation);
    replay.visit(record.root);
    replay.seek(99);
    expect(replay.node).toBe(variation);
    replay.returnToMainLine();
    expect([replay.position, replay.line]).toEqual([2, mainLine(record)]);
  });
});

describe('editing a tree', () => {
  const anyNode = fc
    .tuple(anyRecord, fc.nat())
    .map(([record, pick]) => ({ record, node: subtreeOf(record.root)[pick % (record.size + 1)] }));
  const reopened = (record) => readGameFile(JSON.parse(JSON.stringify(writeGameFile(record))));
  const waysIn = (record) =>
    subtreeOf(record.root)
      .map((node) => String(pathTo(node).map(({ move }) => move)))
      .sort();

  test('promoting puts a move on the main line and loses none', () => {
    fc.assert(
      fc.property(anyNode, ({ record, node }) => {
        const before = reopened(record);
        promote(record, node);
        expect(mainLine(record).includes(node)).toBe(true);
        expect(waysIn(reopened(record))).toEqual(waysIn(before));
      }),
    );
  });

  test('deleting a variation leaves the main line, and can be taken back', () => {
    fc.assert(
      fc.property(anyNode, ({ record, node }) => {
        const start = variationStart(record, node);
        expect(start === null).toBe(mainLine(record).includes(node));
        if (!start) return;
        const [before, end] = [reopened(record), lastOfMainLine(record)];
        const putBack = prune(record, start);
        expect(lastOfMainLine(record)).toBe(end);
        expect(reopened(record).size).toBe(record.size);
        expect(record.size).toBe(before.size - subtreeOf(start).length);
        putBack();
        expect(writeGameFile(record).variations).toEqual(writeGameFile(before).variations);
      }),
    );
  });

  test('playing from a position copies the way there and leaves the original alone', () => {
    fc.assert(
      fc.property(anyNode, ({ record, node }) => {
        const before = writeGameFile(record);
        const copy = copyUpTo(record, node, { assisted: true });
        expect(mainLine(copy).map(({ move, score }) => [move, score])).toEqual(
          pathTo(node).map(({ move, score }) => [move, score]),
        );
        expect(writeGameFile(record)).toEqual(before);
      }),
      { numRuns: 30 },
    );
  });
});
