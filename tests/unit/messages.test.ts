import { afterEach, describe, expect, test } from 'vitest';
import { bestLanguage } from '../../src/language/choose';
import german from '../../src/language/compiled/de.js';
import { allOf, formatNumber, formatPercent, oneOf } from '../../src/language/format';
import { ENGLISH, inEnglish, spoken } from '../../src/language/language';
import { rich } from '../../src/language/rich';
import { t } from '../../src/ui/dialogs/messages/settings';
import { syntaxFaults, translationFaults, usageFaults } from '../../tools/messages/check.js';
import { madeUp } from '../../tools/messages/made-up.js';

afterEach(() => {
  spoken.value = ENGLISH;
});

test.each([
  [['de-AT', 'en'], 'de'],
  [['ja', 'pt-PT', 'fr'], 'pt-BR'],
  [['en-US', 'es'], 'en'],
  [['ES-419'], 'es'],
  [['ja'], 'en'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (wanted, tag) => {
  expect(bestLanguage(wanted)).toBe(tag);
});

test('messages, numbers and lists follow the language, except where English is asked for', () => {
  const say = () => [t.language(), formatNumber(12345), formatPercent(0.5), allOf(['a', 'b'])];
  const english = ['Language', '12,345', '50%', 'a and b'];
  expect(say()).toEqual(english);
  spoken.value = german;
  expect(say()).toEqual(['Sprache', '12.345', '50\u00a0%', 'a und b']);
  expect(inEnglish(say)).toEqual(english);
  expect(oneOf(['a', 'b', 'c'])).toBe('a, b oder c');
});

test('a tag in a message becomes a part, and a tag in a value stays text', () => {
  const message = rich(({ name }) => `<b>${name}</b> beat ${name}`);
  const name = '<b>Al</b><x>';
  expect(message({ name, b: (text) => ({ text }) })).toEqual([{ text: name }, ` beat ${name}`]);
});

test('the made-up language changes the words, and nothing else', () => {
  expect(madeUp('<b>Go</b> {n, plural, one {# up} other {to {x}}}')).toBe(
    '<b>Ĝó</b> {n, plural, one {# úþ} other {ţó {x}}}',
  );
});

describe('the checks find', () => {
  const catalogue = (english, de = english) => ({
    folder: 'src/a/messages',
    english: { s: english },
    translations: { de: { s: de } },
  });

  test.each([
    ['{n, plural, one {#}', 'is not ICU'],
    ['{n, plural, one {#}}', 'has no case "other"'],
    ["l'{x}", 'straight apostrophe'],
    ['<b>a</i>', 'has <b> unpaired'],
    ['', 'is not a message'],
  ])('bad syntax in %j', (text, fault) => {
    expect(syntaxFaults(catalogue({ a: 'fine' }, { a: text }))).toEqual([
      expect.stringContaining(fault),
    ]);
  });

  test.each([
    ['x', {}, 's.a is missing'],
    ['x', { a: 'x', b: 'y' }, 's.b is not in the English'],
    ['{name}', { a: '{nom}' }, 's.a takes {nom: string}'],
    ['{n, number}', { a: '{n}' }, 's.a takes {n: string}'],
    ['<b>x</b>', { a: 'x' }, 's.a takes {}'],
    ['{k, select, red {x} other {y}}', { a: '{k, select, rot {x} other {y}}' }, 'k=rot'],
  ])('that %j is not translated by %j', (english, de, fault) => {
    expect(translationFaults(catalogue({ a: english }, de))).toEqual([
      expect.stringContaining(fault),
    ]);
  });

  test.each([
    ['t.one();', ['s.two is unused']],
    ["t.one(); const x = 'two';", ['s.two is unused']],
    ["t[key](); const key = 'one';", ['s.two is unused']],
    ['t.one(); <p>{t.two}</p>;', ['t.two is shown without being called']],
    ['t.one(); const later = t.two;', []],
  ])('what `%s` leaves unused', (code, faults) => {
    const source = ['src/a/b.tsx', `import { t } from './messages/s'; ${code}`];
    expect(usageFaults([catalogue({ one: 'x', two: 'y' })], [source])).toEqual(
      faults.map((fault) => expect.stringContaining(fault)),
    );
  });
});
