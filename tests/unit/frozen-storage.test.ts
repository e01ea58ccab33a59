import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { TOWER } from '../fixtures/tower-puzzle';
import { firstDatabase, newBrowser, openPage } from './devices';

// If one of these fails, what players have stored no longer opens as it was. Never edit the samples.
const read = (path) =>
  JSON.parse(readFileSync(`tests/fixtures/frozen-storage/${path}.json`, 'utf8'));

afterEach(() => vi.restoreAllMocks());

const listed = async (page) =>
  (await page.cards())
    .map(({ name, seed, size, score, received }) => [name ?? seed, size, score, received].join(' '))
    .sort();

async function expectAllToOpen(page) {
  for (const { id, score, size } of await page.cards()) {
    expect((await page.loadGame(id)).record).toMatchObject({ size, position: { score } });
  }
}

describe('a profile of the first release', () => {
  const [DATABASE, LOCAL, BACKUP] = ['database', 'local-storage', 'backup'].map((name) =>
    read(`v1/${name}`),
  );
  const UNSAVED = JSON.parse(Object.entries(LOCAL).find(([key]) => key.includes('unsaved'))[1]);
  // It holds a game that a rename split, one that parted, two that came from files, and an unsaved move.
  const GAMES = [
    '1 5 3670 false',
    '2026-12-25 25 1080 false',
    'Low tide 4 120 false',
    'The search bot 7 8410 true',
    'best 25 1450 false',
    'parted 2 150 false',
    `parted 5 ${UNSAVED.summary.score} false`,
    'rush-unfinished 18 1480 true',
  ];
  const idOf = (seed) =>
    Object.values(DATABASE.summaries).findLast((game) => game.seed === seed).id;

  async function upgraded() {
    const browser = newBrowser();
    Object.assign(browser.localStorage, LOCAL);
    await firstDatabase(browser, DATABASE);
    return openPage(browser);
  }

  function expectProgress(page) {
    expect(page.bestScores.unassisted.get('rush')).toBe(1450);
    expect(page.levelWins.get(1)).toEqual({ stars: 2, score: 3670, assisted: false });
    expect(page.dailyLog.get('2026-12-25')).toEqual({
      onTheDay: true,
      result: { score: 1080, stars: 0, assisted: false },
      par: 8200,
    });
    expect(page.rivalries.get('human').moves).toEqual([0, 3, 1, 4, 2]);
    expect(page.tallyOf(page.rivalries.get('human'))).toEqual([1, 0, 0]);
    expect(page.settings.value.speed).toBe(4);
  }

  test('opens whole, and is left as it was', async () => {
    const page = await upgraded();
    expect(await listed(page)).toEqual(GAMES);
    await expectAllToOpen(page);
    expectProgress(page);
    expect(await firstDatabase(page.browser)).toEqual(DATABASE);
    expect((await page.loadGame(idOf('best'))).record.position.score).toBe(1450);
  });

  test('gains nothing from its own backup, or from a reload', async () => {
    const page = await upgraded();
    expect(await page.restore(BACKUP)).toMatchObject({ added: 0, updated: 0, refusals: [] });
    const reloaded = await openPage(page.browser);
    expect(await listed(reloaded)).toEqual(GAMES);
    expectProgress(reloaded);
  });

  test('has a backup that opens whole elsewhere', async () => {
    const page = await openPage();
    await page.restore(BACKUP);
    expect(await listed(page)).toEqual(GAMES.with(6, 'parted 4 180 false'));
    await expectAllToOpen(page);
    expectProgress(page);
  });

  test('that was muted has a backup that silences the music too', async () => {
    const page = await openPage();
    page.changeSettings({ musicVolume: 0.5 });
    await page.restore({ ...BACKUP, settings: { ...BACKUP.settings, volume: 0 } });
    const reloaded = await openPage(page.browser);
    expect(reloaded.settings.value).toMatchObject({ volume: 0, musicVolume: 0 });
  });

  test('does not bring back a deleted game or a reset tally', async () => {
    const page = await upgraded();
    await page.deleteGame((await page.cards()).find(({ seed }) => seed === 'best').id);
    page.resetTally('human');
    const reloaded = await openPage(page.browser);
    expect(await listed(reloaded)).toEqual(GAMES.toSpliced(4, 1));
    expect(reloaded.tallyOf(reloaded.rivalries.get('human'))).toEqual([0, 0, 0]);
  });

  test('is followed when that release renames a game afterwards', async () => {
    const page = await upgraded();
    await page.cards();
    const id = idOf('best');
    for (const name of ['Zebra', 'Anchor']) {
      await firstDatabase(page.browser, {
        files: { [id]: JSON.stringify({ ...JSON.parse(DATABASE.files[id]), name }) },
        summaries: { [id]: { ...DATABASE.summaries[id], name, revision: name } },
      });
      expect(await listed(page)).toEqual(GAMES.with(4, `${name} 25 1450 false`).sort());
    }
  });

  test('can be played and backed up even with no room for a copy', async () => {
    const browser = newBrowser();
    Object.assign(browser.localStorage, LOCAL);
    await firstDatabase(browser, DATABASE);
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('No room', 'QuotaExceededError');
    });
    const page = await openPage(browser);
    expect(await listed(page)).toEqual(GAMES);
    await expectAllToOpen(page);
    expect((await page.backUp()).games).toHaveLength(GAMES.length);
  });
});

describe('the second layout', () => {
  const EXPECTED = read('v2/expected');

  async function expectWhole(page) {
    expect(await listed(page)).toEqual(EXPECTED.games);
    await expectAllToOpen(page);
    expect(await page.backUp()).toMatchObject(EXPECTED.progress);
  }

  test('opens from its database, and knows the games in its backup', async () => {
    const first = await openPage();
    await first.writing(async (transaction) => {
      for (const [name, rows] of Object.entries(read('v2/database'))) {
        for (const [key, value] of rows) await transaction.objectStore(name).put(value, key);
      }
    });
    const page = await openPage(first.browser);
    await expectWhole(page);
    expect(await page.restore(read('v2/backup'))).toMatchObject({ added: 0, updated: 0 });
    await expectWhole(page);
  });

  test('opens from its backup', async () => {
    const page = await openPage();
    await page.restore(read('v2/backup'));
    await expectWhole(page);
  });
});

describe('the lessons that were seen', () => {
  const { entries, backup } = read('v2/lessons');
  const seen = (page) => entries.map(([[, name]]) => page.lessonsSeen.get(name));

  test('open from their database', async () => {
    const first = await openPage();
    await first.writing(async (transaction) => {
      for (const [key, value] of entries) await transaction.objectStore('entries').put(value, key);
    });
    expect(seen(await openPage(first.browser))).toEqual([true, true, true]);
  });

  test('open from their backup', async () => {
    const page = await openPage();
    await page.restore(backup);
    expect(seen(page)).toEqual([true, true, true]);
  });
});

test('a daily game with its rivals opens from its backup', async () => {
  const backup = read('v2/daily');
  const page = await openPage();
  await page.restore(backup);
  await expectAllToOpen(page);
  expect(page.medalOf(page.dailyLog.get('2026-12-28'))).toBe('silver');
  expect((await page.backUp()).daily).toEqual(backup.daily);
});

describe('a challenge that was taken', () => {
  const { entries, backup, link } = read('v2/challenges');

  test('opens from its database', async () => {
    const first = await openPage();
    await first.writing(async (transaction) => {
      for (const [key, value] of entries) await transaction.objectStore('entries').put(value, key);
    });
    const [[[, key]]] = entries;
    expect((await openPage(first.browser)).challengeOf(key.split('/')[1])).toBe(link);
  });

  test('opens from its backup, still tied to its game', async () => {
    const page = await openPage();
    await page.restore(backup);
    const [{ id }] = await page.cards();
    expect(page.challengeOf(id)).toBe(link);
  });
});

describe('progress with puzzles', () => {
  const { entries, backup } = read('v2/puzzles');

  async function expectWhole(page) {
    expect(page.puzzlesSolved.get(page.keyOfLevel(TOWER))).toEqual({ moves: 4, assisted: false });
    expect(page.puzzleStreak('2026-12-29')).toBe(2);
    expect((await page.backUp()).puzzles).toEqual(backup.puzzles);
  }

  test('opens from its database', async () => {
    const first = await openPage();
    await first.writing(async (transaction) => {
      for (const [key, value] of entries) await transaction.objectStore('entries').put(value, key);
    });
    await expectWhole(await openPage(first.browser));
  });

  test('opens from its backup', async () => {
    const page = await openPage();
    await page.restore(backup);
    await expectWhole(page);
  });
});

test('every collection has frozen entries, which open from the database and survive a backup', async () => {
  const samples = readdirSync('tests/fixtures/frozen-storage/v2').flatMap((name) => {
    const { entries } = read(`v2/${name.replace('.json', '')}`);
    return entries ? [entries] : [];
  });
  const frozen = new Set(samples.flat().map(([[name]]) => name));
  const { COLLECTIONS } = await openPage();
  expect(COLLECTIONS.map(({ rules }) => rules.name).filter((name) => !frozen.has(name))).toEqual(
    [],
  );

  const held = (page, [name, key]) =>
    page.COLLECTIONS.find(({ rules }) => rules.name === name).get(key);
  for (const entries of samples) {
    const first = await openPage();
    await first.writing(async (transaction) => {
      for (const [key, value] of entries) await transaction.objectStore('entries').put(value, key);
    });
    const page = await openPage(first.browser);
    for (const [key, value] of entries) expect(held(page, key), key).toEqual(value);
    const backup = await page.backUp();
    const elsewhere = await openPage();
    await elsewhere.restore(backup);
    for (const [key] of entries) expect(held(elsewhere, key), key).toBeDefined();
  }
});

test('local storage opens whole, with the game and the win that a page left unsaved', async () => {
  const local = read('v2/local-storage');
  const browser = newBrowser();
  Object.assign(browser.localStorage, local);
  const page = await openPage(browser);
  const { player } = await import('../../src/ui/challenge/player-name');
  const { readClock } = await import('../../src/storage/clocks');
  const { readLocal } = await import('../../src/storage/local');

  expect({ version: 1, ...page.settings.value }).toMatchObject(
    JSON.parse(local['taffy-tangle/settings']),
  );
  expect(page.lastOpponent.value).toEqual({ opponent: 'hard' });
  expect(page.device.value).toEqual({ id: '11soh9893xq3n1qtu439', warned: true });
  expect(player.value).toEqual({ name: 'Zoë' });
  expect(readLocal('map')).toEqual({ shown: 3 });
  expect(readClock('2026-12-31T08:00:00.000Z 7')).toBe(21_500);
  expect(await listed(page)).toEqual(['rescued 3 90 false']);
  await expectAllToOpen(page);
  expect(page.levelWins.get(2)).toEqual({ stars: 3, score: 5400, assisted: false });
});
