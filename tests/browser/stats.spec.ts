import { createSetup } from '../../src/game/setup';
import { keyOfReview } from '../../src/ui/coach/stored-reviews';
import { fileOf, GAMES, movesOf } from '../fixtures/achievement-games';
import { atRest, button, clickMove, expect, link, open, STILL, test } from './helpers';
import { cards, chooseFile } from './stored';

test.use({ ...STILL, viewport: { width: 390, height: 844 } });

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test('a game earns an achievement, which leads to its move even when the game is deleted', async ({
  page,
}) => {
  await page.goto('#/');
  await expect(link(page, 'Stats')).toBeInViewport({ ratio: 1 });
  const scrolling = await link(page, 'Stats').evaluate((element) => {
    const found = [];
    for (let around = element; around; around = around.parentElement) {
      around.scrollTop = 1;
      if (around.scrollTop > 0) found.push(around.className);
    }
    return found;
  });
  expect(scrolling).toEqual([]);
  await link(page, 'Stats').click();
  await expect(page.getByRole('heading', { name: 'Your story starts here' })).toBeVisible();

  // Zen deals and refills as Rush does, and can be finished at any time.
  const { earns } = GAMES.crossfire;
  const moves = movesOf(earns);
  await open(page, `#/play/zen?seed=${earns.seed}`);
  for (const move of moves) {
    await clickMove(page, move);
    await atRest(page);
  }
  // The toast must not go by itself, however slow the machine is.
  await page.evaluate(() => {
    const later = setTimeout;
    window.setTimeout = (run, ms, ...rest) => (ms === 7000 ? 0 : later(run, ms, ...rest));
  });
  await button(page, 'Menu').click();
  await button(page, 'Finish game').click();
  const toast = link(page, 'Achievement Crossfire');
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [844, 390],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(toast).toBeInViewport({ ratio: 1 });
    for (const part of ['.results > .card', '.results h2'])
      await expect
        .poll(async () =>
          overlap(await toast.boundingBox(), await page.locator(part).boundingBox()),
        )
        .toBe(false);
  }
  await toast.click();

  const badge = page.locator('.badge-earned');
  async function expectToLeadToTheMove() {
    await expect(badge).toHaveText(/^Crossfire.*Zen, move 2/);
    await badge.click();
    await expect(page.getByRole('status', { name: 'Game' })).toContainText(
      `Move 2 of 2, ${moves[1]}.`,
    );
  }
  await expect(badge).toBeInViewport();
  await expectToLeadToTheMove();

  await page.goto('#/replays');
  await button(page, 'Delete').click();
  await expect(cards(page)).toHaveCount(0);
  await page.goto('#/stats');
  await page.reload();
  await expectToLeadToTheMove();
});

test('a chart is read with the keys, and a miss opens before its move', async ({ page }) => {
  const faulty = GAMES['master-puller'].near['87%'];
  const files = [fileOf(faulty), { ...fileOf(GAMES['sharp-eye'].earns), name: 'Later' }];
  const games = files.map((file, index) => ({
    updated: Date.parse(file.date) + 1000 * (index + 1),
    file: JSON.stringify(file),
  }));
  const coach = { reviews: { [keyOfReview(createSetup(faulty))]: [faulty.review] } };
  await page.goto('#/replays');
  await chooseFile(page, { format: 'taffy-tangle-backup', games, coach }, 'Restore');
  await expect(cards(page)).toHaveCount(2);
  await page.goto('#/stats');

  const scores = page.getByRole('slider', { name: 'Score over time' });
  await expect(scores).toHaveAttribute('aria-valuetext', /^[\d,]+, Later · /);
  await scores.press('ArrowLeft');
  await expect(scores).toHaveAttribute('aria-valuetext', /^[\d,]+, Zen · /);
  await expect(page.getByRole('slider', { name: 'Accuracy over time' })).toHaveAttribute(
    'aria-valuetext',
    /^87%/,
  );
  await scores.press('Enter');
  await expect(page.getByText(`Seed ${faulty.seed}`)).toBeVisible();

  await page.goBack();
  await button(page, 'Example of a move that sets up a combo').click();
  await expect(page.getByRole('status', { name: 'Game' })).toContainText(
    /^Before move 19 of 20.*blunder/,
  );
});
