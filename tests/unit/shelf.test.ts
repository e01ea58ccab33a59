import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BOARDWALK } from '../../src/replay/formats/boardwalk';
import { readLevelFile, writeLevel } from '../../src/replay/formats/level-file';
import { makeLevelLink } from '../../src/replay/formats/level-link';
import { unpackText } from '../../src/replay/formats/open';
import { anyLevel } from './any-level';
import { openPage } from './devices';

const FROZEN = JSON.parse(readFileSync('tests/fixtures/frozen-storage/v2/workshop.json', 'utf8'));
const SITE = 'https://example.org/taffy-tangle/';

const texts = (page) =>
  page
    .listShelf()
    .map(({ text }) => text)
    .sort();

describe('the shelf', () => {
  test('a backup carries it; a later edit replaces an earlier; edits that parted are both kept', async () => {
    const home = await openPage();
    home.shelve('a', { text: 'first' });
    const early = await home.backUp();
    const away = await openPage();
    await away.restore(early);
    away.shelve('a', { text: 'second' });
    await home.restore(await away.backUp());
    await home.restore(early);
    expect(texts(home)).toEqual(['second']);

    home.shelve('a', { text: 'at home' });
    (await away.enter()).shelve('a', { text: 'away', unreadable: '{' });
    for (const [page, other] of [
      [home, away],
      [away, home],
      [home, away],
    ]) {
      await page.restore(await other.backUp());
      page.partVersions();
      expect(texts(page)).toEqual(['at home', 'away']);
    }
    expect(texts(await openPage(home.browser))).toEqual(['at home', 'away']);
  });

  test('a deleted level stays gone after a reload, and a backup brings it back', async () => {
    const page = await openPage();
    page.shelve('a', { text: 'mine' });
    const backup = await page.backUp();
    page.shelve('a', null);
    const again = await openPage(page.browser);
    expect(texts(again)).toEqual([]);
    await again.restore(backup);
    expect(texts(await openPage(page.browser))).toEqual(['mine']);
  });

  test('the frozen backup and link open, and the result still belongs to the level', async () => {
    const page = await openPage();
    await page.restore(FROZEN.backup);
    const level = readLevelFile(unpackText(FROZEN.link));
    expect(texts(page).map((text) => JSON.parse(text))).toEqual([writeLevel(level)]);
    expect(page.bestOn(level)).toEqual({ stars: 2, score: 4200, assisted: false });
  });
});

describe('a level’s link', () => {
  const opened = (text) => writeLevel(readLevelFile(unpackText(text)));
  const link = SITE + makeLevelLink(BOARDWALK[36]);

  test('holds the whole level, in under 500 characters up to 9 x 9', () => {
    const check = (level) => {
      const url = SITE + makeLevelLink(level);
      expect(opened(url)).toEqual(writeLevel({ ...level, number: null }));
      expect(url.length).toBeLessThan(500);
    };
    BOARDWALK.forEach(check);
    const { name, intro } = BOARDWALK.reduce((a, b) => (a.intro.length > b.intro.length ? a : b));
    fc.assert(fc.property(anyLevel, (level) => check({ ...level, name, intro })));
  });

  test.each([
    ['folded', link.replace(/.{60}/g, '$&\r\n ')],
    ['in a sentence', `Try this (${link}). Have fun!`],
    ['escaped', encodeURIComponent(link)],
    ['with a tracker', `${link}?utm_source=chat`],
  ])('opens %s', (_, text) => expect(opened(text)).toEqual(opened(link)));

  test('says whether it was cut short or damaged', () => {
    expect(() => opened(link.slice(0, -5))).toThrow('cut short');
    expect(() => opened(`${link.slice(0, -5)}AAAAA`)).toThrow('damaged');
  });
});
