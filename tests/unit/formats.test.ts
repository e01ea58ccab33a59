import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseAction } from '../../src/game/action-rules';
import { swap } from '../../src/game/actions';
import { parseBoard } from '../../src/game/board-text';
import { MODE_NAMES, MODES } from '../../src/game/modes';
import { Refusal } from '../../src/game/refusal';
import { createSetup } from '../../src/game/setup';
import { makeCode, makeLink, packCode, splitLink, unpackCode } from '../../src/replay/formats/link';
import { openBytes, openText } from '../../src/replay/formats/open';
import { readGameFile } from '../../src/replay/formats/read-file';
import { formatGameFile, writeGameFile } from '../../src/replay/formats/write-file';
import { linesOf, nodeAt, placeOf } from '../../src/replay/lines';
import { createRecord, gameAt, recordAction } from '../../src/replay/record';
import { subtreeOf } from '../../src/replay/tree';
import { CLEAN, FAULTY_FILES, ORDINARY_FILES, ORDINARY_LINKS } from './file-forms';
import { anyRecord, pickMove, playPicks } from './helpers';

const clean = openText(JSON.stringify(CLEAN));
const address = `https://example.org/games/${makeLink(clean)}`;
const bytes = (text) => new TextEncoder().encode(text);

/** Every node in order, with all that it holds. */
const shapeOf = (record) =>
  subtreeOf(record.root).map((node) => [
    node.action,
    node.score,
    node.children.length,
    node === record.position,
    node === record.finishedAt,
  ]);

describe('a round trip keeps the game, with its variations', () => {
  test('through a file', () => {
    fc.assert(
      fc.property(anyRecord, (record) => {
        const text = formatGameFile(writeGameFile(record));
        const opened = openBytes(bytes(text));
        expect([opened.setup, opened.notes, shapeOf(opened)]).toEqual([
          record.setup,
          record.notes,
          shapeOf(record),
        ]);
        expect(formatGameFile(writeGameFile(opened))).toBe(text);
      }),
    );
  });

  test('through a link to any position', () => {
    fc.assert(
      fc.property(anyRecord, fc.nat(), (record, pick) => {
        const index = pick % (record.size + 1);
        const link = makeLink(record, placeOf(linesOf(record), subtreeOf(record.root)[index]));
        const opened = openText(link);
        expect(link).toMatch(/^#\/replay\/[\w-]+\?move=\d+(&line=\d+)?$/);
        expect([opened.setup, opened.notes, shapeOf(opened)]).toEqual([
          record.setup,
          record.notes,
          shapeOf(record),
        ]);
        expect(nodeAt(linesOf(opened), splitLink(link).place)).toBe(subtreeOf(opened.root)[index]);
      }),
    );
  });
});

test('the code of a 25-move game is under 400 characters', () => {
  const picks = fc.array(fc.nat(), { minLength: 25, maxLength: 25 });
  fc.assert(
    fc.property(fc.constantFrom(...MODE_NAMES), picks, (mode, picks) => {
      const { record } = playPicks(createSetup({ mode, seed: 'k3j9x0qa' }), picks);
      Object.assign(record.notes, { date: '2026-12-25T10:30:00Z', hints: 3, assisted: true });
      expect(makeCode(record).length).toBeLessThan(400);
    }),
    { numRuns: 30 },
  );
});

test.each(Object.entries(ORDINARY_FILES))('a file with %s is the same game', (_, file) => {
  expect(writeGameFile(openBytes(file))).toEqual(writeGameFile(clean));
});

test.each(Object.entries({ ...ORDINARY_LINKS, 'everything escaped': encodeURIComponent }))(
  'a link with %s is the same game',
  (_, change) => {
    expect(writeGameFile(openText(change(address)))).toEqual(writeGameFile(clean));
  },
);

test.each(FAULTY_FILES.map(([file, message]) => [message, file]))(
  'refused: %s',
  (message, file) => {
    expect(() => openBytes(file)).toThrow(message);
  },
);

test('an accented seed is the same however its letters are composed', () => {
  const [composed, apart] = ['NFC', 'NFD'].map((form) =>
    openText(`{"mode":"zen","seed":"${'crème'.normalize(form)}"}`),
  );
  expect(apart.setup).toEqual(composed.setup);
});

describe('a bad link', () => {
  const code = makeCode(clean);

  test('is called cut short wherever it was cut', () => {
    for (let length = 0; length < code.length; length++) {
      expect(() => unpackCode(code.slice(0, length))).toThrow('this link is cut short');
    }
  });

  test('is called damaged whichever character of its body changed', () => {
    for (let at = 6; at < code.length; at++) {
      const changed = code.slice(0, at) + (code[at] === 'a' ? 'b' : 'a') + code.slice(at + 1);
      expect(() => unpackCode(changed)).toThrow('this link is damaged');
    }
  });

  test('from a newer version says so', () => {
    expect(() => unpackCode(`3${code.slice(1)}`)).toThrow('made by a newer version');
  });

  test('that inflates without end is stopped at the limit', () => {
    const bomb = packCode(new Uint8Array(40 * 2 ** 20).fill(32), 1);
    expect(bomb.length).toBeLessThan(100_000);
    expect(() => unpackCode(bomb)).toThrow('over the limit of 16 MB');
  });
});

describe('fuzzing gives only a game or a clean refusal', () => {
  function survives(read) {
    try {
      expect(read()).toBeDefined();
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal);
      expect(error.message).toMatch(/^[^\n]{8,300}$/);
    }
  }
  const runs = { numRuns: 1500 };
  const full = {
    ...writeGameFile(clean),
    checksum: undefined,
    times: [5, null],
    variations: [{ line: 0, after: 1, moves: ['a1-b1'] }],
  };
  const splice = (text, at, cut, insert) =>
    text.slice(0, at % text.length) + insert + text.slice((at % text.length) + cut);
  const edits = [
    fc.nat(),
    fc.nat(4),
    fc.string({ unit: fc.constantFrom(...'019abRB*+|-"{}[],: %#?\u0000é😀'), maxLength: 3 }),
  ];

  test('any value in any field', () => {
    const paths = (value, path = []) =>
      value && typeof value === 'object'
        ? [path, ...Object.entries(value).flatMap(([key, inner]) => paths(inner, [...path, key]))]
        : [path];
    const anyValue = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.integer({ min: -1, max: 13 }),
      fc.constant({ toString: 1, valueOf: 1 }),
      fc.constant([{ toString: 1 }]),
    );
    fc.assert(
      fc.property(fc.constantFrom(...paths(full).slice(1)), anyValue, (path, value) => {
        const file = structuredClone(full);
        path.slice(0, -1).reduce((outer, key) => outer[key], file)[path.at(-1)] = value;
        survives(() => openText(JSON.stringify(file)));
      }),
      runs,
    );
  });

  test('edited text, as a file and inside a well-formed link', () => {
    fc.assert(
      fc.property(...edits, (...edit) => {
        const text = splice(JSON.stringify(full), ...edit);
        survives(() => openText(text));
        survives(() => readGameFile(unpackCode(packCode(bytes(text), 1))));
        survives(() => openText(splice(address, ...edit)));
      }),
      runs,
    );
  });

  test('random bytes and notation', () => {
    const notation = fc.string({
      unit: fc.constantFrom(...'ROYGBPrb*+|- ac1290ß😀–'),
      maxLength: 8,
    });
    fc.assert(
      fc.property(
        fc.uint8Array(),
        fc.array(notation, { maxLength: 4 }),
        notation,
        (data, rows, move) => {
          survives(() => openBytes(data));
          survives(() => parseBoard(rows));
          survives(() => parseAction(MODES.rush, move));
        },
      ),
      runs,
    );
  });

  test('deeply nested JSON', () => {
    const nest = '['.repeat(200_000) + ']'.repeat(200_000);
    for (const field of ['moves', 'seed', 'rules', 'version', 'variations']) {
      expect(() => openText(`{"mode":"zen","${field}":${nest}}`)).toThrow(Refusal);
    }
  });
});

test('12,000 variations, each inside the last, overflow no stack', () => {
  const record = createRecord(createSetup({ mode: 'zen', rules: { rows: 4, cols: 4 } }));

  const game = gameAt(record, record.root);
  const first = pickMove(game.world, 0);
  let node = recordAction(record, record.root, game, first);
  for (let depth = 0; depth < 12_000; depth++) {
    // The same swap from its other side is another move, and here it only has to be listed.
    const move = pickMove(game.world, 0);
    node.children.push({
      ...node,
      parent: node,
      ply: node.ply + 1,
      children: [],
      snapshot: null,
      action: swap(move.to, move.from),
    });
    node = recordAction(record, node, game, move);
  }
  const file = writeGameFile(record);
  expect(file.variations.at(-1)).toMatchObject({ line: 11_999, after: 12_000 });
  expect(openText(JSON.stringify(file)).size).toBe(24_001);
});
