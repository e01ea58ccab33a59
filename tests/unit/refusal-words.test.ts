import { afterEach, expect, test } from 'vitest';
import { describeEvent } from '../../src/game/event-rules';
import { refusalsOf } from '../../src/game/refusal';
import { describeRefusal } from '../../src/game/refusal-words';
import { warningsOfLevel } from '../../src/game/warnings';
import german from '../../src/language/compiled/de.js';
import madeUp from '../../src/language/compiled/en-XA.js';
import spanish from '../../src/language/compiled/es.js';
import { ENGLISH, spoken } from '../../src/language/language';
import { describeEnding, describeMove, firstFew } from '../../src/page/move-words';
import { readLevelFile } from '../../src/replay/formats/level-file';
import { openBytes } from '../../src/replay/formats/open';
import { readGameFile } from '../../src/replay/formats/read-file';
import { transitionOf } from '../../src/replay/record';
import { FAULTY_FILES } from './file-forms';

afterEach(() => {
  spoken.value = ENGLISH;
});

const LEVEL = { moveLimit: 9, goals: { red: 5 }, layout: ['R Y O', 'G 2 B', 'B G Y', 'G B G'] };
const refusalOf = (level, moves = []) =>
  refusalsOf(() => readGameFile({ mode: 'rush', level: { ...LEVEL, ...level }, moves }))[0];

test.each(FAULTY_FILES.map(([file, message]) => [message, file]))(
  'whatever the language, the message of a refusal is English: %s',
  (message, file) => {
    spoken.value = madeUp;
    const [refusal] = refusalsOf(() => openBytes(file));
    expect(refusal.message).toContain(message);
    expect(refusal.say()).not.toContain(message);
    spoken.value = ENGLISH;
    expect(refusal.say()).toBe(refusal.message);
  },
);

test.each([
  [
    { moveLimit: [] },
    [],
    '"moveLimit" of "level" must be a whole number from 1 to 100, not a list',
    '"moveLimit" von "level" muss eine ganze Zahl von 1 bis 100 sein, nicht eine Liste.',
  ],
  [
    { goals: { sirup: 1 } },
    [],
    'unknown goal "sirup", did you mean "syrup"?',
    'Unbekanntes Ziel "sirup"; meinst du "syrup"?',
  ],
  [
    { goals: { cherries: 2 } },
    [],
    '"level": the goal "cherries" wants 2, but the level has only 0',
    '"level": das Ziel „Kirschen“ verlangt 2, aber das Level hat nur 0.',
  ],
  [
    { puzzle: true, gulls: true },
    [],
    '"level": a puzzle leaves nothing to chance, so it cannot have gulls',
    '"level": ein Rätsel überlässt nichts dem Zufall und muss darum ohne Möwen auskommen.',
  ],
  [
    {},
    ['a2-b2'],
    'move 1, a2-b2, cannot move b2 (brittle, 2 hits left)',
    'Zug 1, a2-b2: das Feld b2 lässt sich nicht bewegen (Krokant, noch 2 Treffer).',
  ],
])('every part of a refusal follows a change of language: %j %j', (level, moves, message, said) => {
  spoken.value = spanish;
  const refusal = refusalOf(level, moves);
  spoken.value = german;
  expect([refusal.message, describeRefusal(refusal)]).toEqual([message, said]);
});

test('a warning names its goal in the player’s language', () => {
  const layout = ['. . . _ .~', '. . . _ _', '. . . _ _'];
  const [warning] = warningsOfLevel(readLevelFile({ ...LEVEL, goals: { syrup: 'all' }, layout }));
  spoken.value = german;
  expect(describeRefusal(warning)).toMatch(/^Das Ziel „Sirup“ ist vielleicht unmöglich/);
});

test('a move and an ending are told in the player’s language, but the log stays English', () => {
  const layout = ['R@7 R Y O', 'G B R G', 'B Y G P', 'O G B Y@1'];
  const record = readGameFile({
    mode: 'rush',
    level: { moveLimit: 9, goals: { fuses: 2 }, layout },
    refill: ['O', 'P', 'B', ''],
    moves: ['c2-c1'],
  });
  const { position } = record;
  const log = () => transitionOf(record, position).events.map(describeEvent);
  const english = log();
  expect(describeEnding(position.ending)).toBe('A fuse burnt out');
  spoken.value = german;
  expect(describeMove(position)).toMatch(/^\d+ Punkte\. Lunte auf a1 gelöscht\.$/);
  expect(describeEnding(position.ending)).toBe('Eine Lunte ist abgebrannt');
  expect(log()).toEqual(english);
});

test('of many failures, three are told and the others counted', () => {
  expect(firstFew(['A.', 'B.', 'C.'])).toBe('A. B. C.');
  expect(firstFew(['A.', 'B.', 'C.', 'D.', 'E.'])).toBe('A. B. C. And 2 more.');
});
