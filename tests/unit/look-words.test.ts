import { afterEach, beforeAll, expect, test } from 'vitest';
import { GOALS } from '../../src/game/lay-out';
import { MECHANICS } from '../../src/game/mechanics';
import { BARE_PIECES, describePiece, pieceInEnglish } from '../../src/game/notation';
import { createSetup } from '../../src/game/setup';
import german from '../../src/language/compiled/de.js';
import madeUp from '../../src/language/compiled/en-XA.js';
import spanish from '../../src/language/compiled/es.js';
import french from '../../src/language/compiled/fr.js';
import portuguese from '../../src/language/compiled/pt-BR.js';
import { ENGLISH, spoken } from '../../src/language/language';
import { BOARDWALK } from '../../src/replay/formats/boardwalk';
import { amountOf, howTo, taskOf } from '../../src/ui/goals/goal-words';
import { storedTitle, translateTitle } from '../../src/ui/stats/earning-title';
import { chancesIn, describeKind } from '../../src/ui/stats/move-kinds';
import { fixturesOf } from '../../src/view/fixtures';
import { loadedLooks, loadLooks } from '../../src/view/looks';

beforeAll(() => loadLooks(MECHANICS));
afterEach(() => {
  spoken.value = ENGLISH;
});

test.each([
  ['R-', 'corazón rojo, rayado en horizontal', spanish],
  ['Y+&', 'estrella amarilla, envuelta, enredada', spanish],
  ['B+', 'spirale bleue, emballée', french],
  ['R+', 'coração vermelho, embrulhado', portuguese],
  ['?&', 'qualquer bala, amarrada', portuguese],
  ['Y@1', 'gelber Stern, Lunte für noch 1 Zug', german],
])('the parts of %s agree with its kind: %s', (piece, name, language) => {
  const english = describePiece(piece);
  spoken.value = language;
  expect(describePiece(piece)).toBe(name);
  expect(pieceInEnglish(piece)).toBe(english);
});

test('a German goal has the case that its sentence needs', () => {
  spoken.value = german;
  expect([amountOf('yellow', 1), taskOf('yellow', 1)]).toEqual([
    '1 gelber Stern',
    'Sammle 1 gelben Stern',
  ]);
});

test('pieces, goals and fixtures follow a change of language', () => {
  const fixtures = BOARDWALK.flatMap((level) => fixturesOf(loadedLooks(), level));
  spoken.value = madeUp;
  const texts = [
    ...[...BARE_PIECES.keys()].map(describePiece),
    ...GOALS.flatMap(({ name }) => [amountOf(name, 2), taskOf(name, 2), howTo(name)]),
    ...fixtures.flatMap(({ name, advice }) => [name(), advice()]),
  ];
  expect(texts.filter((text) => /[a-z]{2}/i.test(text))).toEqual([]);
});

test.each([
  ['daily', {}, 'Daily', 'Diario'],
  ['classic', { mode: 'classic' }, 'Classic', 'Clásico'],
  ['levels', { level: BOARDWALK[11] }, 'Level 12', 'Nivel 12'],
])(
  'an achievement in %s stores an English title, and shows it translated',
  (league, choices, stored, shown) => {
    spoken.value = spanish;
    expect(storedTitle(league, createSetup({ mode: 'rush', seed: 'a', ...choices }))).toBe(stored);
    expect(translateTitle(stored)).toBe(shown);
  },
);

test('a kind of move that is stored in one language is read in another', () => {
  const reasons = [
    { code: 'makes', special: 'rainbow' },
    { code: 'makes', special: 'rainbow', gain: { code: 'collects', kind: 1 } },
    { code: 'progress', progress: 'defuses' },
    { code: 'clears', count: 4 },
    { code: 'clears', count: 5 },
    { code: 'fires' },
    { code: 'cascade' },
  ];
  spoken.value = german;
  const chances = chancesIn(reasons.map((reason) => ({ grade: 'best', loss: 0, reason })));
  spoken.value = ENGLISH;
  expect(chances.map(({ kind, offered }) => [describeKind(kind), offered])).toEqual([
    ['makes a rainbow', 2],
    ['puts out a fuse', 1],
    ['clears more than three', 2],
    ['fires a special', 1],
    ['starts a cascade', 1],
  ]);
});
