import { playGame } from '../../src/bot/bots';
import { makeMove } from '../../src/game/cell-names';
import { createSetup } from '../../src/game/setup';
import {
  atRest,
  button,
  clickMove,
  expect,
  link,
  open,
  playMoves,
  STILL,
  score,
  test,
} from './helpers';
import { cards, chooseFile, readJson, storedEntries, storedGames, timeline, view } from './stored';

test.use(STILL);

const TODAY = '2026-12-25';
const results = (page) => page.getByRole('region', { name: 'Results' });

/** A friend's game of Rush, one move from its end. */
function friendsGame(seed, origin) {
  const setup = createSetup({ mode: 'rush', seed });
  const moves = playGame(setup, 'greedy', 24).moves.map((move) => makeMove(setup.rules, move));
  return { mode: 'rush', seed, origin, date: '2026-12-25T08:00:00Z', moves };
}

test.beforeEach(({ page }) => page.clock.setFixedTime(`${TODAY}T12:00:00`));

test('finishing a friend’s game makes your own assisted copy, and theirs stays as it came', async ({
  page,
}) => {
  await view(page, friendsGame('pier', 'free'));
  await expect(page.getByText('Received, seed pier')).toBeVisible();
  const [original] = await storedGames(page);
  for (const _ of ['once', 'and again']) {
    await button(page, 'Resume').click();
    await expect(page.getByText('Rush · assisted')).toBeVisible();
    await page.goBack();
  }
  await button(page, 'Resume').click();
  await expect(page.getByText('Rush · assisted')).toBeVisible();
  await page.reload();
  await atRest(page);
  await playMoves(page, 1);
  await expect(results(page)).toContainText('Assisted');

  await page.goto('#/replays');
  await expect(cards(page)).toHaveText([/Assisted.*25 moves/, /Unfinished.*Received.*24 moves/]);
  expect(await storedGames(page)).toContainEqual(original);
  expect(await storedEntries(page, 'bestScores.unassisted')).toEqual({});
  expect(await storedEntries(page, 'bestScores.assisted')).toHaveProperty('rush');
});

test('a friend’s daily asks before it shows the board, and declining costs nothing', async ({
  page,
}) => {
  await page.goto('#/replays');
  await chooseFile(page, friendsGame(TODAY, 'daily'));
  await expect(page.getByRole('heading', { name: 'Play it yourself first?' })).toBeVisible();
  await expect(page.getByRole('grid')).toHaveCount(0);
  await link(page, 'Play mine first').click();
  await expect(page.getByText('25 Dec', { exact: true })).toBeVisible();
  await expect(score(page)).toHaveText('0');
  await playMoves(page, 1);

  await page.goto('#/replays');
  const received = cards(page).filter({ hasText: 'Received' });
  await expect(received.getByRole('button')).toHaveText(['Watch', 'Rename', 'Delete']);
  await cards(page).first().getByRole('button', { name: 'Watch' }).click();
  await expect(timeline(page)).toBeVisible();
  const ownLink = page.url();
  await page.goto('#/');
  await page.goto(ownLink);
  await expect(timeline(page)).toBeVisible();
  await open(page, '#/daily');
  await expect(page.getByText('25 Dec', { exact: true })).toBeVisible();
});

test('finishing a friend’s daily takes neither your first attempt nor a day of your streak', async ({
  page,
}) => {
  await page.goto('#/replays');
  await chooseFile(page, friendsGame(TODAY, 'daily'));
  await button(page, 'Watch anyway').click();
  await button(page, 'Resume').click();
  await expect(page.getByText('Rush · assisted')).toBeVisible();
  await atRest(page);
  await playMoves(page, 1);
  await link(page, 'Home').click();
  await expect(page.getByText('Open today')).toBeVisible();
  expect(await storedEntries(page, 'daily.days')).toEqual({});

  await link(page, 'Daily').click();
  await expect(page.getByText('25 Dec · assisted')).toBeVisible();
  await expect(page.getByText('Streak 0')).toBeVisible();
  await expect(score(page)).toHaveText('0');
});

test('a level’s assisted score is not its best', async ({ page }) => {
  const win = readJson('tests/fixtures/level-wins/01.taffy.json');
  const levels = { won: { 1: { stars: 1, score: 1000, assisted: false } } };
  await page.goto('#/replays');
  await chooseFile(page, { format: 'taffy-tangle-backup', levels, games: [] }, 'Restore');
  await expect(page.getByText('Backup restored')).toBeVisible();
  const { checksum: _, position: __, ...start } = win;
  await view(page, { ...start, moves: win.moves.slice(0, -1) });
  await button(page, 'Resume').click();
  await expect(page.getByText('Level 1 · assisted')).toBeVisible();
  await atRest(page);
  await clickMove(page, win.moves.at(-1));
  await expect(results(page)).toContainText('You won!');
  const helped = await score(page).textContent();
  await open(page, '#/levels/1');
  await expect(page.getByRole('region', { name: 'Goals of this level' })).toContainText(
    `Best 1,000Assisted ${helped}`,
  );
});

test('a hint or a review that fails to load is no help', async ({ page }) => {
  await page.route(/worker.*\.js/, (route) => route.abort());
  await open(page, '#/play/rush?seed=7');
  await playMoves(page, 1);
  await button(page, 'Hint').click();
  await expect(page.getByRole('alert')).toContainText('The coach could not run');
  await button(page, 'Dismiss').click();
  await button(page, 'Replay').click();
  await button(page, 'Review').click();
  await expect(page.getByRole('alert')).toContainText('The coach could not run');
  expect(await storedGames(page)).toMatchObject([{ hints: 0, assisted: false }]);

  await page.unrouteAll();
  await button(page, 'Review').click();
  await expect.poll(() => storedGames(page)).toMatchObject([{ hints: 0, assisted: true }]);
  await button(page, 'Resume').click();
  await button(page, 'Hint').click();
  await expect.poll(() => storedGames(page)).toMatchObject([{ hints: 1 }]);
});

test('a board that another device only dealt hides no game of yours', async ({ page }) => {
  const routes = ['#/daily', '#/play/rush'];
  const scores = [];
  for (const route of routes) {
    await open(page, route);
    await playMoves(page, 1);
    scores.push(await score(page).textContent());
  }
  const updated = await page.evaluate(() => Date.now() + 60_000);
  const games = [{ seed: TODAY, origin: 'daily' }, { seed: 'other' }].map((file) => ({
    updated,
    file: JSON.stringify({ mode: 'rush', date: `${TODAY}T09:00:00Z`, ...file }),
  }));
  await page.goto('#/replays');
  await chooseFile(page, { format: 'taffy-tangle-backup', games }, 'Restore');
  await expect(page.getByText('Backup restored')).toBeVisible();
  for (const [index, route] of routes.entries()) {
    await open(page, route);
    await expect(score(page)).toHaveText(scores[index]);
    await expect(page.getByText('assisted')).toHaveCount(0);
  }
});
