import {
  atRest,
  board,
  button,
  clickMove,
  expect,
  expectGame,
  freeze,
  movesOn,
  open,
  playMoves,
  run,
  score,
  test,
} from './helpers';
import {
  cards,
  downloadFrom,
  FROZEN,
  firstDatabase,
  readJson,
  storedGames,
  timeline,
} from './stored';

const GAME = { mode: 'zen', seed: '7' };
const storedLines = async (page) => (await storedGames(page)).map((game) => game.moves).sort();

test('a reload in mid-cascade resumes the game, with its undo history and variations', async ({
  page,
}) => {
  await page.clock.install();
  await open(page, '#/play/zen?seed=7');
  const [first, undone] = await playMoves(page, 2);
  await page.keyboard.press('z');
  await atRest(page);
  const other = (await movesOn(page)).at(-1);
  await freeze(page);
  await clickMove(page, other);
  await page.clock.runFor(80);
  await expect(board(page)).toHaveAttribute('aria-busy', 'true');
  await page.reload();
  await page.clock.resume();

  await expectGame(page, run({ ...GAME, moves: [first, other] }));
  expect(await storedGames(page)).toMatchObject([
    { moves: [first, other], variations: [{ after: 1, moves: [undone] }] },
  ]);
  await page.keyboard.press('z');
  await page.keyboard.press('z');
  await expectGame(page, run(GAME));
});

test('a move that the database had no time for is rescued as the page goes', async ({ page }) => {
  await open(page, '#/play/zen?seed=7');
  const moves = await playMoves(page, 1);
  await expect.poll(() => storedLines(page)).toEqual([moves]);
  await page.evaluate(() => {
    IDBObjectStore.prototype.get = () => new Promise(() => {});
  });
  moves.push(...(await playMoves(page, 2)));
  await page.reload();
  await expectGame(page, run({ ...GAME, moves }));
  await expect.poll(() => storedLines(page)).toEqual([moves]);
});

test('a new tab resumes the game, and a new board keeps the old one', async ({ page, context }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Object.assign(window, { askedToPersist: true });
  });
  await open(page, '#/play/zen?seed=7');
  const moves = await playMoves(page, 2);
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  await page.close();

  const tab = await context.newPage();
  await open(tab, '#/play/zen');
  await expectGame(tab, run({ ...GAME, moves }));
  await tab.keyboard.press('r');
  await expect(score(tab)).toHaveText('0');
  await tab.goto('#/replays');
  await expect(cards(tab)).toHaveCount(1);
  await button(tab, 'Resume').click();
  await expectGame(tab, run({ ...GAME, moves }));
});

test('two tabs on one game each keep their own', async ({ page, context }) => {
  await open(page, '#/play/zen?seed=7');
  const shared = await playMoves(page, 1);
  const tab = await context.newPage();
  await open(tab, '#/play/zen');
  const theirs = [...shared, (await movesOn(tab)).at(-1)];
  await clickMove(tab, theirs[1]);
  await expect.poll(() => storedLines(tab)).toEqual([theirs]);
  const ours = [...shared, ...(await playMoves(page, 3))];

  await expect.poll(() => storedLines(page)).toEqual([ours, theirs].sort());
  for (const [each, moves] of [
    [page, ours],
    [tab, theirs],
  ]) {
    await each.reload();
    await expectGame(each, run({ ...GAME, moves }));
  }
});

test('a new board in a tab that never moved leaves what another tab played there', async ({
  page,
  context,
}) => {
  await open(page, '#/play/zen?seed=7');
  await expect.poll(() => storedLines(page)).toEqual([[]]);
  const tab = await context.newPage();
  await open(tab, '#/play/zen');
  const theirs = await playMoves(tab, 2);
  await expect.poll(() => storedLines(tab)).toEqual([theirs]);
  await tab.close();
  await page.keyboard.press('r');
  await expect(page).toHaveURL(/zen$/);
  await atRest(page);
  const ours = await playMoves(page, 1);
  await expect.poll(() => storedLines(page)).toEqual([ours, theirs].sort());
});

const BROKEN_STORAGE = {
  full: () => {
    const refuse = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
    IDBObjectStore.prototype.put = refuse;
    Storage.prototype.setItem = refuse;
  },
  unavailable: () => Object.defineProperty(window, 'indexedDB', { value: undefined }),
};

for (const [state, sabotage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${state}, play goes on, the player is told once, and export works`, async ({
    page,
  }) => {
    await page.addInitScript(sabotage);
    await open(page, '#/play/zen?seed=7');
    await expect(page.getByRole('alert')).toContainText('storage is full or switched off');
    await button(page, 'Dismiss').click();
    const moves = await playMoves(page, 3);
    await expect(page.getByRole('alert')).toHaveCount(0);

    await button(page, 'Replay').click();
    await button(page, 'Share').click();
    expect(JSON.parse((await downloadFrom(page, 'Save file')).text).moves).toEqual(moves);
    await page.goto('#/replays');
    // Storage that cannot even be read may hold more, so such a backup is not passed off as whole.
    if (state === 'unavailable') await button(page, 'Back up').click();
    const offer = state === 'unavailable' ? 'Save a partial backup' : 'Back up';
    expect(JSON.parse((await downloadFrom(page, offer)).text).games).toHaveLength(1);
    await button(page, 'Resume').click();
    await expectGame(page, run({ ...GAME, moves }));
  });
}

test.describe('the library', () => {
  const frozen = readJson(`${FROZEN}/database.json`);
  const samples = readJson(`${FROZEN}/expected.json`);
  const named = (page, name) => cards(page).filter({ hasText: name });

  async function openLibrary(page, rows) {
    await page.goto('#/nowhere');
    await firstDatabase(page, rows);
    await page.goto('#/replays');
  }

  test('opens the database, settings and best scores of format 1', async ({ page }) => {
    await openLibrary(page, frozen);
    await expect(cards(page)).toHaveCount(samples.length);
    for (const { name, result } of samples) {
      await named(page, name).getByRole('button', { name: 'Watch' }).click();
      await timeline(page).press('End');
      await expectGame(page, result);
      await page.goBack();
    }
    await page.evaluate(
      (stored) => Object.assign(localStorage, stored),
      readJson(`${FROZEN}/local-storage.json`),
    );
    await page.goto('#/');
    await page.reload();
    await expect(page.getByText('Best 5,120')).toBeVisible();
    await expect(page.getByText('Assisted 88 moves')).toBeVisible();
    await button(page, 'Settings').click();
    await expect(page.getByRole('radio', { name: 'Fast' })).toBeChecked();
  });

  test('filters, sorts, renames, and deletes with undo', async ({ page }) => {
    await openLibrary(page, frozen);
    await page.getByLabel('Order').selectOption('Top score');
    await expect(cards(page).first()).toContainText(
      Math.max(...samples.map(({ result }) => result.score)).toLocaleString('en-US'),
    );
    await page.getByLabel('Mode').selectOption('Rush');
    await page.getByLabel('Result').selectOption('Unfinished');
    await expect(cards(page)).toHaveCount(1);

    const markup = '<img src=x onerror=alert(1)>';
    await button(page, 'Rename').click();
    await page.getByLabel('Name', { exact: true }).fill(markup);
    await page.keyboard.press('Enter');
    await expect(cards(page).getByRole('heading')).toHaveText(markup);
    await button(page, 'Delete').click();
    await expect(cards(page)).toHaveCount(0);
    await button(page, 'Undo').click();
    await expect(cards(page)).toHaveCount(1);
    await page.reload();
    await expect(named(page, markup)).toBeVisible();
    await expect(page.locator('img')).toHaveCount(0);
  });

  test('a damaged record hides no other, and is not deleted', async ({ page }) => {
    const [first, second, third] = Object.keys(frozen.files);
    const tampered = frozen.files[third].replace(/"checksum":"\w+"/, '"checksum":"00000000"');
    const rows = {
      files: { ...frozen.files, [first]: '{"mode":', [third]: tampered, junk: 42 },
      summaries: { ...frozen.summaries, [second]: { board: 7 }, junk: null },
    };
    await openLibrary(page, rows);
    await expect(cards(page)).toHaveCount(samples.length + 1);
    await expect(named(page, 'A damaged game')).toHaveCount(2);
    const { games } = JSON.parse((await downloadFrom(page, 'Back up')).text);
    expect(games.map(({ file }) => file)).toContain('{"mode":');
    await named(page, frozen.summaries[third].name).getByRole('button', { name: 'Watch' }).click();
    await expect(page.getByRole('alert')).toContainText(
      'This saved game is damaged: wrong checksum',
    );
    expect(await firstDatabase(page)).toEqual(rows);
  });
});
