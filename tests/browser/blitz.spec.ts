import {
  atRest,
  button,
  cell,
  centreOf,
  clickMove,
  expect,
  freeze,
  link,
  movesOn,
  open,
  playMoves,
  run,
  score,
  test,
} from './helpers';
import { setHidden } from './probe';
import { storedGames, timeline, view } from './stored';

const clock = (page) => page.getByRole('timer', { name: 'Time left' });
const secondsLeft = async (page) => Number(await clock(page).textContent());
const covered = (page) => expect(cell(page, 'a1')).toHaveAccessibleName('a1 covered');
const uncovered = (page) => expect(cell(page, 'a1')).not.toHaveAccessibleName('a1 covered');

test('the clock stops under a dialog, in a hidden tab and over a reload, and then ends the game', async ({
  page,
}) => {
  await page.clock.install();
  await open(page, '#/play/blitz?seed=1');
  await uncovered(page);
  await playMoves(page, 1);
  await expect(button(page, 'Undo')).toBeDisabled();
  await page.clock.fastForward(10_000);

  await page.evaluate(setHidden, true);
  await covered(page);
  const left = await secondsLeft(page);
  expect(left).toBeLessThanOrEqual(50);
  await page.clock.fastForward(90_000);
  await page.keyboard.press('m');
  await page.evaluate(setHidden, false);
  await page.clock.fastForward(90_000);
  await covered(page);
  // The next page starts out hidden, so that its clock can be read before it runs.
  await page.addInitScript(setHidden);
  await page.reload();
  await expect(clock(page)).toHaveText(String(left));

  await page.evaluate(setHidden, false);
  await uncovered(page);
  await page.clock.fastForward(50_000);
  const results = page.getByRole('region', { name: 'Results' });
  await expect(results).toContainText(/Time’s up!.*New best!/);
  await expect(button(page, 'Undo')).toBeEnabled();
  const [game] = await storedGames(page);
  expect([game.moves[1], game.times[0] + game.times[1]]).toEqual(['time', 60_000]);
  await expect(score(page)).toHaveText(run(game).score.toLocaleString('en-US'));

  await button(page, 'Watch').click();
  await expect(button(page, 'Recorded thinking times')).toHaveAttribute('aria-pressed', 'true');
  await timeline(page).fill('2');
  await expect(timeline(page)).toHaveAttribute('aria-valuetext', 'Move 1 of 1');
  await expect(page.getByRole('button', { name: /^Time’s up/ })).toBeVisible();
  await page.goto('#/');
  await expect(page.getByRole('listitem').filter({ has: link(page, 'Blitz') })).toContainText(
    'Best',
  );
});

test('a swipe on taffies that have yet to fall is played where they land', async ({ page }) => {
  await page.clock.install();
  await view(page, {
    mode: 'blitz',
    board: ['O O Y G', 'G P B O', 'Y G P B', 'R R O R'],
    refill: ['B', 'Y', 'G', ''],
  });
  await button(page, 'Try this board').click();
  await expect(clock(page)).toBeVisible();
  await uncovered(page);
  await atRest(page);
  expect(await movesOn(page)).not.toContain('c1-d1');
  await freeze(page);
  await clickMove(page, 'd4-c4');
  await page.mouse.move(...(await centreOf(page, 'c1')));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(page, 'd1')));
  await page.mouse.up();
  await page.clock.resume();
  await expect
    .poll(async () => (await storedGames(page)).flatMap(({ moves }) => moves))
    .toEqual(['d4-c4', 'c2-d2']);
});
