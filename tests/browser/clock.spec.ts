import { atRest, button, expect, open, playMoves, STILL, test } from './helpers';
import { chooseFile } from './stored';

test.use(STILL);

const day = (page, text) => page.getByText(text, { exact: true });
const EVENING = '2026-03-01T23:00:00';
const MORNING = '2026-03-02T08:00:00';

for (const [moves, expected] of [
  [0, '2 Mar'],
  [1, '1 Mar'],
  [25, '2 Mar'],
]) {
  test(`a daily game with ${moves} moves, reloaded the next morning, shows ${expected}`, async ({
    page,
  }) => {
    await page.clock.setFixedTime(EVENING);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await open(page, '#/daily');
    await playMoves(page, moves);
    await expect(page.getByText('Next board in 1 h', { exact: true })).toHaveCount(
      moves === 25 ? 1 : 0,
    );
    await page.clock.setFixedTime(MORNING);
    await page.reload();
    await expect(day(page, expected)).toBeVisible();
    await expect(button(page, 'Play it')).toHaveCount(expected === '1 Mar' ? 1 : 0);
  });
}

test('at midnight an unstarted daily becomes the new one, and one under way only offers it', async ({
  page,
}) => {
  await page.clock.install({ time: EVENING });
  await open(page, '#/daily');
  await page.clock.fastForward('02:00:00');
  await expect(day(page, '2 Mar')).toBeVisible();
  await atRest(page);
  await playMoves(page, 1);
  await page.clock.fastForward('24:00:00');
  await expect(button(page, 'Play it')).toBeVisible();
  await expect(day(page, '2 Mar')).toBeVisible();
  await button(page, 'Play it').click();
  await expect(day(page, '3 Mar')).toBeVisible();
});

test('the title, and a day that was not out yet, follow a clock that jumps while the device sleeps', async ({
  page,
}) => {
  async function wakeAt(time) {
    await page.clock.setFixedTime(time);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  }
  await page.clock.setFixedTime(EVENING);
  await page.goto('#/replays');
  const days = {
    '2026-03-01': { onTheDay: true, result: { score: 4000, stars: 1, assisted: false } },
  };
  await chooseFile(page, { format: 'taffy-tangle-backup', daily: { days }, games: [] }, 'Restore');
  await expect(page.getByText('Backup restored')).toBeVisible();
  await page.goto('#/');
  await expect(page.getByText('Today 4,000')).toBeVisible();
  await wakeAt(MORNING);
  await expect(page.getByText('Open todayStreak 1')).toBeVisible();

  await page.goto('#/daily/2026-03-03');
  await expect(page.getByRole('heading', { name: 'This game cannot start' })).toBeVisible();
  await wakeAt('2026-03-03T08:00:00');
  await expect(day(page, '3 Mar')).toBeVisible();
});
