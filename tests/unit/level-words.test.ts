import { afterEach, expect, test } from 'vitest';
import german from '../../src/language/compiled/de.js';
import madeUp from '../../src/language/compiled/en-XA.js';
import { ENGLISH, spoken } from '../../src/language/language';
import { levelIntro, levelName } from '../../src/page/level-words';
import { BOARDWALK } from '../../src/replay/formats/boardwalk';
import { fileNameOf } from '../../src/ui/game-on-screen';

afterEach(() => {
  spoken.value = ENGLISH;
});

test('a Boardwalk level is named in the player’s language', () => {
  const level = BOARDWALK[9];
  expect([levelName(level), levelIntro(level)]).toEqual(['Sandcastle', level.intro]);
  spoken.value = german;
  expect(levelName(level)).toBe('Sandburg');
  expect(levelIntro(level)).toMatch(/^Dunklerer Krokant/);
});

test('every level’s name and advice is in the catalogue, under a name of its own', () => {
  spoken.value = madeUp;
  const words = BOARDWALK.flatMap((level) => [levelName(level), levelIntro(level)]);
  expect(words.filter((text) => /[a-z]/i.test(text))).toEqual([]);
  expect(new Set(BOARDWALK.map(({ name }) => name)).size).toBe(BOARDWALK.length);
});

test.each([
  { number: null, name: 'Sandcastle', intro: 'Mine' },
  { number: 10, name: 'constructor', intro: 'Mine' },
  { number: 10, name: 'Sandcastle II', intro: '' },
])('any other level is shown as it was typed: %j', (level) => {
  spoken.value = german;
  expect([levelName(level), levelIntro(level)]).toEqual([level.name, level.intro]);
});

test('a game’s file has its English name in any language', () => {
  spoken.value = german;
  expect(fileNameOf({ notes: {}, setup: { mode: 'classic', seed: 'a' } })).toBe('classic-a');
});
