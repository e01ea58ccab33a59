// The stats page with 2,000 games: the first visit, which replays them all, and a later one.
import { playGame } from '../../src/bot/bots';
import { createSetup } from '../../src/game/setup';
import { BOARDWALK } from '../../src/replay/formats/boardwalk';
import { writeGameFile } from '../../src/replay/formats/write-file';
import { recordFromActions } from '../../src/replay/from-actions';
import { withGame } from './served.js';

const GAMES = 2000;

/** Every other game is Rush, and the rest go through the Boardwalk. */
function gameOf(index) {
  const level = index % 2 ? BOARDWALK[(index >> 1) % BOARDWALK.length] : undefined;
  const setup = createSetup({ mode: 'rush', seed: String(index), level });
  const began = 1_760_000_000_000 + 3_600_000 * index;
  const notes = { date: new Date(began).toISOString(), origin: level ? 'level' : 'free' };
  const record = recordFromActions(setup, playGame(setup, 'novice', 60).moves, notes);
  return { updated: began + 60_000, file: JSON.stringify(writeGameFile(record)) };
}

/** The page's tasks during `act` and just after. Their processor time holds on a busy machine too. */
async function measure(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  const since = performance.now();
  await act();
  const ms = performance.now() - since;
  await page.waitForTimeout(2500);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain');
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) =>
      name === 'RunTask' && threads.some((thread) => thread.pid === pid && thread.tid === tid),
  );
  const fold = (field, join) =>
    Math.round(tasks.reduce((result, task) => join(result, task[field] ?? 0), 0) / 1000);
  return {
    'clock ms': Math.round(ms),
    'processor ms': fold('tdur', (a, b) => a + b),
    'longest task, clock': fold('dur', Math.max),
    'longest task, processor': fold('tdur', Math.max),
  };
}

/** From a freshly loaded title screen until the figures are drawn. */
async function visit(page) {
  await page.goto('#/');
  await page.reload();
  const link = page.getByRole('link', { name: 'Stats' });
  await link.waitFor();
  // The title screen's own animation is not what is measured.
  await page.waitForTimeout(8000);
  return measure(page, () =>
    link.evaluate(async (anchor, total) => {
      anchor.click();
      while (document.querySelector('.stats-totals dd')?.textContent !== total)
        await new Promise(requestAnimationFrame);
    }, GAMES.toLocaleString('en-US')),
  );
}

const games = Array.from({ length: GAMES }, (_, index) => gameOf(index));
const buffer = Buffer.from(JSON.stringify({ format: 'taffy-tangle-backup', games }));

await withGame(async (newPage) => {
  const page = await newPage(1280, 800);
  await page.goto('#/replays');
  await page
    .getByLabel('Restore')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await page.getByText('Backup restored').waitFor({ timeout: 0 });
  console.table({
    'first visit': await visit(page),
    'later visit': await visit(page),
    'scrolling to the badges': await measure(page, () =>
      page.evaluate(() => document.querySelector('.badges').scrollIntoView()),
    ),
  });
});
