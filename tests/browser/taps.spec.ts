import { atRest, button, clickMove, expect, link, open, playMoves, test } from './helpers';
import { cards, chooseFile, readJson, timeline } from './stored';

const WIN = readJson('tests/fixtures/level-wins/01.taffy.json');
const results = (page) => page.getByRole('region', { name: 'Results' });
const inspector = (page) => page.getByRole('region', { name: 'Inspector' });

async function finishZen(page) {
  await playMoves(page, 1);
  await button(page, 'Menu').click();
  await button(page, 'Finish game').click();
  await expect(results(page)).toBeVisible();
}

test.describe('at normal speed', () => {
  test.use({ settings: { taught: true, idleHints: false } });

  test('a double tap on Skip presses nothing on the results card', async ({ page }) => {
    await open(page, `#/levels/1?seed=${WIN.seed}`);
    await button(page, 'Start').click();
    for (const move of WIN.moves) {
      await atRest(page);
      await clickMove(page, move);
    }
    await button(page, 'Skip').waitFor();
    // In one go, so that a slow machine cannot miss the moment.
    const reached = await button(page, 'Skip').evaluate(async (skip) => {
      skip.click();
      await new Promise((resolve) => setTimeout(resolve));
      return [...document.querySelectorAll('.results .button')].map((it) => {
        const { x, y, width, height } = it.getBoundingClientRect();
        return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
    });
    expect(new Set(reached)).toEqual(new Set([false]));
    await button(page, 'Review').click();
    await expect(timeline(page)).toBeVisible();
  });
});

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`a double click on Menu leaves it open (${reducedMotion})`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await open(page, '#/play/zen?seed=7');
    await button(page, 'Menu').dblclick();
    await button(page, 'Back to the game').hover();
    await page.mouse.click(5, 5);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });
}

test('Back closes the dialogs one by one, and then leaves the game', async ({ page }) => {
  const back = () => page.evaluate(() => history.back());
  await page.goto('#/');
  await open(page, '#/play/zen?seed=7');
  await button(page, 'Menu').click();
  await button(page, 'Keys').click();
  await page.getByRole('dialog', { name: 'Keys' }).waitFor();
  for (const left of [1, 0]) {
    await back();
    await expect(page.locator('dialog')).toHaveCount(left);
    await expect(page).toHaveURL(/zen/);
  }
  await back();
  await expect(page).toHaveURL(/#\/$/);
});

test('the second click of a double click does not reach the next screen', async ({ page }) => {
  await page.goto('#/');
  await link(page, 'Replays').click();
  await link(page, 'Home').hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await button(page, 'Keep your games safe').click();
  await expect(page).toHaveURL(/#\/replays$/);
});

test('the viewer’s arrow goes back to where the player came from', async ({ page }) => {
  await open(page, '#/play/zen?seed=7');
  await playMoves(page, 1);
  await button(page, 'Replay').click();
  await button(page, 'Back to the game').dblclick();
  await expect(button(page, 'Hint')).toBeVisible();
  await page.goto('#/replays');
  await cards(page).getByRole('button', { name: 'Watch' }).click();
  await expect(timeline(page)).toBeVisible();
  await link(page, 'Replays').click();
  await expect(cards(page)).toHaveCount(1);
});

test('with ?inspect in the address, a closed inspector stays closed', async ({ page }) => {
  await open(page, '#/play/zen?seed=7&inspect');
  await inspector(page).waitFor();
  await page.keyboard.press('i');
  await expect(page).toHaveURL(/#\/play\/zen\?seed=7$/);
  await page.reload();
  await atRest(page);
  await expect(inspector(page)).toHaveCount(0);
});

test('with ?inspect in the address, a finished game lets Back through', async ({ page }) => {
  await page.goto('#/');
  await open(page, '#/play/zen?seed=7');
  await finishZen(page);
  await page.evaluate(() => history.replaceState(history.state, '', '#/play/zen?inspect'));
  await page.reload();
  await expect(page).toHaveURL(/#\/replay\//);
  await inspector(page).waitFor();
  await page.goBack();
  await expect(results(page)).toBeVisible();
  await page.goBack();
  await expect(link(page, 'Replays')).toBeVisible();
  await expect(page).toHaveURL(/#\/$/);
});

test('a file’s error does not follow the player to the next screen', async ({ page }) => {
  await page.goto('#/replays');
  await chooseFile(page, Buffer.from('{'));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await open(page, '#/play/zen');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the calendar’s arrows stay where they are from month to month', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, '#/daily/2026-08-01');
  await button(page, 'Calendar').click();
  const places = new Set();
  for (let month = 0; month < 3; month++) {
    await button(page, 'Earlier month').click();
    places.add((await button(page, 'Earlier month').boundingBox()).y);
  }
  expect(places.size).toBe(1);
});
