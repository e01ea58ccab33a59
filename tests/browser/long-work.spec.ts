import { cascading } from '../fixtures/cascading';
import { atRest, button, clickMove, expect, expectGame, run, STILL, score, test } from './helpers';
import { downloadFrom, timeline, view } from './stored';

test.use(STILL);

/** Every look at the clock costs 30 ms of it, so that any work is long work, on any machine. */
function hurryClock() {
  const now = performance.now.bind(performance);
  let ahead = 0;
  performance.now = () => {
    ahead += 30;
    return now() + ahead;
  };
}

/** Presses Cancel the moment that it appears. `window.offered` then holds the text of its dialog. */
const cancelWhenOffered = (page) =>
  page.evaluate(
    () =>
      void new MutationObserver((_, observer) => {
        const cancel = document.querySelector('dialog .working button');
        if (!cancel) return;
        window.offered = cancel.closest('dialog').textContent;
        observer.disconnect();
        cancel.click();
      }).observe(document.body, { childList: true, subtree: true }),
  );

const LONG = cascading(30_000);

test('exporting one huge move shows its progress, can be cancelled, and then comes out whole', async ({
  page,
}) => {
  await view(page, LONG);
  await button(page, 'Share').click();
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await page.evaluate(hurryClock);
  await cancelWhenOffered(page);
  await button(page, 'Export events').click();
  await expect
    .poll(() => page.evaluate(() => window.offered))
    .toMatch(/Exporting the events.*Move 1 of 1/);
  const lines = (await downloadFrom(page, 'Export events')).text.trim().split('\n');
  expect(lines).toHaveLength(1 + run(LONG).moves[0].events.length);
  expect(downloads).toHaveLength(1);
});

test('playing one huge move can be cancelled, which leaves the game as it was', async ({
  page,
}) => {
  await view(page, { ...LONG, moves: [] });
  await button(page, 'Resume').click();
  await button(page, 'Hint').waitFor();
  await atRest(page);
  await page.evaluate(hurryClock);
  await cancelWhenOffered(page);
  await clickMove(page, 'a4-b4');
  await expect.poll(() => page.evaluate(() => window.offered)).toMatch(/What a cascade.*Wave \d/);
  await expectGame(page, run({ ...LONG, moves: [] }));

  await clickMove(page, 'a4-b4');
  await expect(score(page)).not.toHaveText('0');
  await button(page, 'Replay').click();
  await timeline(page).press('End');
  await expectGame(page, run(LONG));
});
