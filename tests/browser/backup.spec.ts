import { atRest, button, expect, link, open, playMoves, STILL, test } from './helpers';
import { cards, chooseFile, downloadFrom, FROZEN, readJson, storedGames } from './stored';

test.use(STILL);

const TWENTY = readJson('tests/fixtures/backup-20-games.json');
const LEVELS = { won: { 1: { stars: 2, score: 3000, assisted: false } } };

test('a backup restores everything, and merges without duplicates', async ({
  page,
  browser,
  baseURL,
}) => {
  await open(page, '#/play/zen?seed=7');
  await playMoves(page, 1);
  await page.goto('#/replays');
  const early = Buffer.from((await downloadFrom(page, 'Back up')).text);
  await button(page, 'Resume').click();
  await atRest(page);
  await playMoves(page, 1);
  await page.goto('#/replays');
  const late = Buffer.from((await downloadFrom(page, 'Back up')).text);

  const other = await browser.newPage({ baseURL });
  await other.goto('#/replays');
  for (const [backup, outcome] of [
    [early, '1 game added, 0 already here.'],
    [early, '0 games added, 1 already here.'],
    [late, '0 games added, 0 already here, 1 brought up to date.'],
    [early, '0 games added, 1 already here.'],
  ]) {
    await chooseFile(other, backup, 'Restore');
    await expect(other.getByText(outcome)).toBeVisible();
  }
  expect(await storedGames(other)).toEqual(await storedGames(page));

  const unplayed = { file: JSON.stringify({ mode: 'rush', seed: 'never played' }) };
  await chooseFile(other, { ...JSON.parse(late), games: [unplayed] }, 'Restore');
  await expect(other.getByText('0 games added, 0')).toBeVisible();
  await expect.poll(async () => (await storedGames(other)).length).toBe(2);
  expect(await other.evaluate(() => JSON.parse(localStorage['taffy-tangle/settings']).speed)).toBe(
    4,
  );

  await chooseFile(other, readJson(`${FROZEN}/backup.json`), 'Restore');
  await expect(cards(other)).toHaveCount(readJson(`${FROZEN}/expected.json`).length + 1);
  await link(other, 'Home').click();
  await expect(other.getByText('Best 5,120')).toBeVisible();
  await other.close();
});

test('a backup is known however a tool has saved it again', async ({ page }) => {
  const { games, ...rest } = TWENTY;
  const sorted = JSON.stringify({ games, ...rest }, null, 4).replaceAll('\n', '\r\n');
  await page.goto('#/replays');
  await chooseFile(page, Buffer.from(`\uFEFF${sorted}`, 'utf16le'));
  await expect(page.getByText('20 games added')).toBeVisible();
  // Larger than a game may be.
  await chooseFile(page, Buffer.from(' '.repeat(17 * 2 ** 20) + sorted), 'Restore');
  await expect(page.getByText('0 games added, 20 already here')).toBeVisible();
});

const BROKEN = {
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  },
  blocked: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Not allowed', 'SecurityError');
    };
  },
};

for (const [state, sabotage] of Object.entries(BROKEN)) {
  test(`with storage ${state}, a restore says that it failed`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await page.goto('#/replays');
    await chooseFile(page, TWENTY, 'Restore');
    await expect(
      page.getByText(/(restore failed|Cannot restore).*full or switched off/),
    ).toBeVisible();
    await expect(page.getByText('your games may be lost')).toBeVisible();
    await expect(page.getByText(/Backup restored|20 games/)).toHaveCount(0);
    await expect(cards(page)).toHaveCount(0);
  });
}

test('after a failed read, "Back up" says so and saves nothing; the next one is whole', async ({
  page,
}) => {
  await page.goto('#/replays');
  await chooseFile(page, TWENTY, 'Restore');
  await expect(page.getByText('20 games', { exact: true })).toBeVisible();
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await page.evaluate(() => {
    const { getAll } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.getAll = function (...args) {
      if (this.name !== 'heads') return getAll.apply(this, args);
      IDBObjectStore.prototype.getAll = getAll;
      throw new DOMException('Lost', 'UnknownError');
    };
  });
  await button(page, 'Back up').click();
  await expect(page.getByText('The backup failed')).toBeVisible();
  expect(JSON.parse((await downloadFrom(page, 'Back up')).text).games).toHaveLength(20);
  expect(downloads).toHaveLength(1);
});

test('restoring 2,000 games shows its progress, and outlives Cancel and a reload', async ({
  page,
}) => {
  const games = Array.from({ length: 2000 }, (_, n) => {
    const file = JSON.parse(TWENTY.games[n % 20].file);
    const date = new Date(1_790_000_000_000 + 1000 * n).toISOString();
    return { updated: n, file: JSON.stringify({ ...file, name: `game${n}`, date }) };
  });
  const backup = { ...TWENTY, levels: LEVELS, games };
  const progress = page.getByRole('dialog', { name: 'Restoring the backup' });

  await page.goto('#/replays');
  await chooseFile(page, backup, 'Restore');
  await expect(progress).toContainText(/Game [\d,]{3,} of 2,000/);
  await page.reload();
  await expect(cards(page)).toHaveCount(18);
  await page.goto('#/levels');
  await expect(page.getByRole('link', { name: /^Level 1, .*2 stars/ })).toBeVisible();

  await page.goto('#/replays');
  await chooseFile(page, backup, 'Restore');
  await button(page, 'Cancel').click();
  await expect(page.getByText('Restore cancelled')).toBeVisible();
  await chooseFile(page, backup, 'Restore');
  await expect(page.getByText('2,000 games', { exact: true })).toBeVisible({ timeout: 120_000 });

  await expect(cards(page)).toHaveCount(18);
  await button(page, 'Show more').click();
  await expect(cards(page)).toHaveCount(54);
  await page.getByRole('searchbox').fill('game1999');
  await expect(cards(page)).toHaveCount(1);
});
