import { describe, expect, test } from 'vitest';
import { makeCell, makeMove, parseSquare } from '../../src/game/cell-names';
import { MODES } from '../../src/game/modes';
import { Gestures } from '../../src/page/board/gestures';

function handOn(mode) {
  const rules = MODES[mode];
  const seen = { selected: null, dragging: false, moves: [], taffies: [], firstSerial: 100 };
  const gestures = new Gestures(rules, {
    taffiesShown: () =>
      new Map(
        Array.from({ length: rules.rows * rules.cols }, (_, cell) => [
          cell,
          seen.firstSerial + cell,
        ]),
      ),
    selected: (grip) => {
      seen.selected = grip && makeCell(rules, grip.cell);
    },
    dragged: (_, offset) => {
      seen.dragging = offset !== null;
    },
    moved: (intent) => {
      seen.moves.push(makeMove(rules, intent));
      seen.taffies = intent.taffies;
    },
  });
  const click = (...cells) => {
    for (const cell of cells) {
      gestures.down(1, at(cell));
      gestures.up(1, at(cell));
    }
  };
  return { gestures, seen, click };
}

const at = (cell, dx = 0, dy = 0) => ({
  x: parseSquare(cell).col + dx,
  y: parseSquare(cell).row + dy,
});

describe('clicks', () => {
  test.each([
    ['classic', ['c4'], 'c4', []],
    ['classic', ['c4', 'c4'], null, []],
    ['classic', ['c4', 'c5'], null, ['c4-c5']],
    ['classic', ['c4', 'd5'], null, []],
    ['classic', ['g1', 'a2'], null, []],
    ['classic', ['c4', 'z4'], 'c4', []],
    ['rush', ['c4', 'd5'], 'd5', []],
    ['rush', ['c4', 'c4'], null, []],
    ['zen', ['c4', 'f1', 'e1'], null, ['f1-e1']],
  ])('in %s, %j leave %s selected and make %j', (mode, cells, selected, moves) => {
    const { seen, click } = handOn(mode);
    click(...cells);
    expect(seen).toMatchObject({ selected, moves, dragging: false });
  });

  test('a selection is dropped once its taffy has left the cell', () => {
    const { gestures, seen, click } = handOn('rush');
    click('c4');
    gestures.review();
    expect(seen.selected).toBe('c4');
    seen.firstSerial = 500;
    gestures.review();
    expect(seen.selected).toBeNull();
  });
});

describe('a drag', () => {
  test('swaps a third of a cell in, and only once however far it goes', () => {
    const { gestures, seen } = handOn('rush');
    gestures.down(1, at('c4'));
    gestures.move(1, at('c4', 0.3));
    expect(seen).toMatchObject({ dragging: true, moves: [] });
    gestures.move(1, at('c4', 0.34));
    gestures.move(1, at('f4'));
    gestures.up(1, at('f7'));
    expect(seen).toMatchObject({ dragging: false, selected: null, moves: ['c4-d4'] });
  });

  test('that leaps to a far cell is a swap with the neighbour on the way', () => {
    const { gestures, seen } = handOn('rush');
    gestures.down(1, at('c4'));
    gestures.up(1, at('d8'));
    expect(seen.moves).toEqual(['c4-c5']);
  });

  test('off the edge of the board does nothing', () => {
    const { gestures, seen } = handOn('rush');
    gestures.down(1, at('h1'));
    gestures.up(1, at('h1', 2));
    expect(seen).toMatchObject({ dragging: false, selected: null, moves: [] });
  });

  test('is meant for the taffies that were there when it began', () => {
    const { gestures, seen } = handOn('rush');
    gestures.down(1, at('a1'));
    seen.firstSerial = 500;
    gestures.move(1, at('b1'));
    expect(seen.taffies).toEqual([100, 101]);
  });

  test('ignores a second finger, and ends cleanly when it is cancelled', () => {
    const { gestures, seen, click } = handOn('rush');
    gestures.down(1, at('c4'));
    gestures.move(1, at('c4', 0.2));
    gestures.down(2, at('f6'));
    gestures.up(2, at('g6'));
    expect(seen).toMatchObject({ dragging: true, moves: [] });
    gestures.cancel(1);
    expect(seen).toMatchObject({ dragging: false, selected: null, moves: [] });
    click('a1', 'a2');
    expect(seen.moves).toEqual(['a1-a2']);
  });
});

test('against the clock, a selection follows its taffy as it falls', () => {
  const { gestures, seen, click } = handOn('blitz');
  click('c2');
  seen.firstSerial -= 16;
  click('d4');
  expect(seen.moves).toEqual(['c4-d4']);
  click('a1');
  seen.firstSerial -= 8;
  gestures.review();
  expect(seen.selected).toBe('a2');
});
