import {
  atRest,
  button,
  cell,
  clickMove,
  expect,
  expectLabelledEdges,
  PHONE,
  status,
  test,
} from './helpers';
import { haveWon, storedGames, view } from './stored';

const GAME = {
  mode: 'rush',
  level: {
    moveLimit: 1,
    stars: [10, 20, 30],
    goals: { brittle: 'all' },
    layout: ['R R Y O P', 'G B R G P', 'B Y G P O', 'O G B Y C', 'Y O P B 1'],
  },
  refill: ['OB', 'PY', 'BO', '', ''],
};

async function begin(page) {
  await haveWon(page, 11);
  await view(page, GAME);
  await button(page, 'Resume').click();
  await button(page, 'Start').click();
  await atRest(page);
}

test('boosters are aimed by keys, cancelled, undone, and listed in the replay', async ({
  page,
}) => {
  await begin(page);
  await page.keyboard.press('1');
  await expect(button(page, 'Hammer')).toHaveAttribute('aria-pressed', 'true');
  await expect(cell(page, 'a1')).toBeFocused();
  await cell(page, 'e4').press('Enter');
  await expect(status(page)).toHaveText('Hammer would do nothing to e4 (cherry).');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Hammer')).toHaveAttribute('aria-pressed', 'false');
  await expect(status(page)).toHaveText('Hammer put down.');

  await page.keyboard.press('2');
  await cell(page, 'a5').press('Shift+ArrowRight');
  await expect(status(page)).toContainText(/Slipped a5-b5.*1 move left/);
  await page.reload();
  await expect(button(page, 'Slip')).toBeDisabled();
  await page.keyboard.press('3');
  await cell(page, 'c3').click();
  await expect(status(page)).toContainText('The board was stirred.');
  await button(page, 'Undo').click();
  await expect(button(page, 'Stir')).toBeEnabled();
  expect((await storedGames(page)).map(({ version }) => version).sort()).toEqual([1, 2]);

  await button(page, 'Replay').click();
  await button(page, 'Review').click();
  await page.getByText('Accuracy', { exact: true }).waitFor();
  await page.getByRole('button', { name: /Slip a5-b5/ }).click();
  await expect(page.getByText('Move 1: Slip a5-b5. The coach grades only swaps.')).toBeVisible();
  await page.keyboard.press('i');
  await button(page, 'Step').click();
  await expect(page.getByText('slip changed Position on 2 entities.')).toBeVisible();
  await expectLabelledEdges(page, 'a5');
});

test('the hammer is aimed by the mouse in the inspector too', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await begin(page);
  await button(page, 'Inspect').click();
  await expect(page.getByRole('region', { name: 'Inspector' })).toBeVisible();
  await button(page, 'Hammer').click();
  await cell(page, 'c3').click();
  await button(page, 'Step').click();
  await expect(page.getByText(/^hammer added Blasted/)).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('an encore and the hammer turn a loss into a win of two stars', async ({ page }) => {
    await begin(page);
    await clickMove(page, 'c2-c1');
    const results = page.getByRole('region', { name: 'Results' });
    await expect(results).toContainText('Out of moves');
    await expect(button(page, 'Hammer')).toBeHidden();
    await button(page, 'Encore').tap();
    await expect(status(page)).toContainText('5 moves left');
    await button(page, 'Hammer').tap();
    await cell(page, 'e5').tap();
    await expect(results.getByRole('img', { name: '2 of 3 stars' })).toBeVisible();
  });
});
