import { readFileSync } from 'node:fs';
import { atRest, button, clickMove, expect, open, STILL, test } from './helpers';
import { chooseFile, downloadFrom, readJson, timeline, view } from './stored';

test.use(STILL);

const fixture = (name) => readFileSync(`tests/fixtures/${name}.json`);
const bubble = (page) => page.locator('.tip p');
const goalCard = (page) => page.getByRole('region', { name: 'Goals of this level' });

test('a level typed by hand opens from its file, and from its pasted text', async ({ page }) => {
  await page.goto('#/replays');
  await chooseFile(page, fixture('typed-by-hand.level'));
  await expect(goalCard(page)).toContainText('Rock Pool');
  await page.goto('#/replays');
  await page.getByLabel('Paste a link').fill(String(fixture('typed-by-hand.level')));
  await page.keyboard.press('Enter');
  await expect(goalCard(page)).toContainText('Collect 15 red hearts');
});

test('a saved file’s name keeps its combining marks', async ({ page }) => {
  await view(page, { mode: 'zen', name: 'मेरा खेल' });
  await button(page, 'Share').click();
  expect((await downloadFrom(page, 'Save file')).name).toBe('मेरा-खेल.taffy.json');
});

test('a level where no cherry can enter opens, with a warning', async ({ page }) => {
  await page.goto('#/replays');
  await chooseFile(page, fixture('cherry-can-never-enter.level'));
  await expect(goalCard(page)).toContainText(
    'The cherries goal may be impossible: it depends on f1',
  );
});

test('a goal that is out of reach is told, in the viewer and in play, until an undo', async ({
  page,
}) => {
  await view(page, fixture('goal-eaten-play-goes-on.taffy'));
  await expect(bubble(page)).toHaveCount(0);
  await timeline(page).press('End');
  await expect(bubble(page)).toHaveText('The purple goal is now out of reach.');
  await button(page, 'Resume').click();
  await button(page, 'Undo').waitFor();
  await expect(bubble(page)).toHaveText('The purple goal is now out of reach.');
  await button(page, 'Undo').click();
  await atRest(page);
  await expect(bubble(page)).toHaveCount(0);
});

test('Classic warns that it can end stuck, and says so when it has', async ({ page }) => {
  const { seed, moves } = readJson('tests/fixtures/classic-stuck.taffy.json');
  await open(page, `#/play/classic?seed=${seed}&target=2000`);
  await expect(bubble(page)).toHaveText('The game ends if no move is left.');
  for (const move of moves) {
    await atRest(page);
    if (move === moves.at(-1)) await expect(bubble(page)).toContainText('nearly stuck');
    await clickMove(page, move);
  }
  await expect(page.getByRole('region', { name: 'Results' })).toContainText(
    'No move left, 1,210 points short',
  );
  await button(page, 'Watch').click();
  await timeline(page).press('End');
  await expect(bubble(page)).toHaveText('No move left on the board');
});
