import { atRest, button, expect, open, playMoves, rowsOf, STILL, score, test } from './helpers';

test.use(STILL);

const gameOf = (page) => page.evaluate(() => history.state.gameId.split('/')[0]);
const type = (page, init) =>
  page.evaluate((init) => dispatchEvent(new KeyboardEvent('keydown', init)), init);

async function hold(page, key, times, afterFirst = async () => {}) {
  await page.keyboard.down(key);
  await afterFirst();
  for (let turn = 1; turn < times; turn++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

test('a held R or Enter deals one board, and a held Z goes on undoing', async ({ page }) => {
  await open(page, '#/play/zen?seed=7');
  await playMoves(page, 3);
  await hold(page, 'z', 3);
  await expect(score(page)).toHaveText('0');

  const first = await gameOf(page);
  let second;
  await hold(page, 'r', 8, async () => {
    await expect.poll(() => gameOf(page)).not.toBe(first);
    second = await gameOf(page);
  });
  await atRest(page);
  expect(await gameOf(page)).toBe(second);

  await button(page, 'Menu').focus();
  await hold(page, 'Enter', 4, () => page.getByRole('dialog').waitFor());
  await expect(page.getByRole('dialog', { name: 'Menu' })).toBeVisible();
});

test('R works in the menu, which shows it, but not under another dialog', async ({ page }) => {
  await open(page, '#/play/zen?seed=7');
  const first = await gameOf(page);
  await page.keyboard.press('m');
  await button(page, 'Keys').click();
  await expect(page.getByRole('dialog')).toHaveCount(2);
  await page.keyboard.press('r');
  await hold(page, 'Escape', 3);
  await expect(page.getByRole('dialog')).toHaveCount(1);
  expect(await gameOf(page)).toBe(first);
  await page.keyboard.press('r');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await gameOf(page)).not.toBe(first);
});

test('on Turkish F, the key labelled I opens the inspector and deals nothing', async ({ page }) => {
  await open(page, '#/play/zen?seed=7');
  const rows = await rowsOf(page);
  await type(page, { key: 'ı', code: 'KeyR' });
  await expect(page.getByRole('region', { name: 'Inspector' })).toBeVisible();
  expect(await rowsOf(page)).toEqual(rows);
});

test('from the results to the drill, the focus is never lost or hidden', async ({ page }) => {
  const press = (name) => button(page, name).press('Enter');
  const focus = page.locator(':focus');
  await open(page, '#/play/classic?seed=7&target=none');
  await playMoves(page, 3);
  await press('Menu');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Back to the game')).toBeFocused();
  await press('Finish game');
  await expect(page.getByRole('region', { name: 'Results' })).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await expect(focus).toHaveRole('gridcell');
  await expect(page.locator('.results')).toHaveCSS('opacity', '0.15');

  await press('Watch');
  await button(page, 'Review').focus();
  await page.keyboard.press('Shift+Tab');
  await expect(button(page, 'Events of move 1')).toBeFocused();
  await press('Review');
  await expect(button(page, 'Learn from your mistakes')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(focus).toHaveRole('gridcell');
  await press('Back to the review');
  await expect(focus).toHaveRole('button');
});
