import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** The letters of each `@font-face`: first the whole typeface, and then the part that every visit fetches. */
const [whole, part] = readFileSync('src/page/styles/tokens.css', 'utf8')
  .match(/unicode-range:[^;]+/g)
  .map((ranges) => ranges.match(/(?<=U\+)[\w-]+/g).join(' '))
  .map((ranges) => new RegExp(`[${ranges.replace(/(\w+) ?/g, '\\u{$1}')}]`, 'u'));

test('no language needs a letter that only the whole typeface has', () => {
  const catalogues = readdirSync('src', { recursive: true }).filter((path) =>
    /messages.[^/]+\.json$/.test(path),
  );
  const letters = new Set(catalogues.map((path) => readFileSync(`src/${path}`, 'utf8')).join());
  expect(letters).toContain('ü');
  expect([...letters].filter((letter) => whole.test(letter) && !part.test(letter))).toEqual([]);
});
