// What storing costs in the real page: a move in a new and in a long game, and a large restore.
import { playGame } from '../../src/bot/bots';
import { makeAction } from '../../src/game/actions';
import { createSetup } from '../../src/game/setup';
import { writeGameFile } from '../../src/replay/formats/write-file';
import { recordFromActions } from '../../src/replay/from-actions';
import { setHidden } from '../browser/probe';
import { withGame } from './served.js';

const [LONG, TIMED] = [10_000, 150];
const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
const round = (value) => Number(value.toFixed(1));

async function restore(page, files) {
  const games = files.map((file, updated) => ({ updated, file: JSON.stringify(file) }));
  const buffer = Buffer.from(JSON.stringify({ format: 'taffy-tangle-backup', games }));
  // Handing the page its file is the test driver's work, so the clock starts when the page has it.
  await page.getByLabel('Restore').evaluate((input) => {
    input.addEventListener('input', () => setTimeout(() => (window.since = performance.now())), {
      once: true,
    });
  });
  await page
    .getByLabel('Restore')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await page.waitForFunction(
    () => document.querySelector('.toast')?.textContent.includes('Backup restored'),
    null,
    { polling: 50, timeout: 0 },
  );
}

/** From the tap that completes a move until its transaction has committed. */
function timeMove({ from, to }) {
  const cells = document.querySelectorAll('[role=gridcell]');
  cells[from].click();
  return new Promise((resolve) => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      IDBDatabase.prototype.transaction = transaction;
      const made = transaction.apply(this, args);
      made.addEventListener('complete', () => resolve(performance.now() - start));
      return made;
    };
    const start = performance.now();
    cells[to].click();
  });
}

async function moves(newPage) {
  const setup = createSetup({ mode: 'zen', seed: 'bench' });
  const line = playGame(setup, 'random', LONG + TIMED).moves;
  const games = [];
  for (const length of [1, LONG]) {
    const page = await newPage(500, 400, { idleHints: false });
    await page.goto('#/replays');
    const made = line.slice(0, length).map((move) => makeAction(setup.rules, move));
    await restore(page, [{ mode: 'zen', seed: 'bench', moves: made, times: made.map(() => 1500) }]);
    await page.goto('#/play/zen');
    await page.locator('[role=grid][aria-busy=false]').waitFor();
    // Drawing without a GPU would drown what is measured.
    await page.evaluate(() => {
      window.requestAnimationFrame = () => 0;
    });
    games.push({ page, length, times: [] });
  }
  for (let move = 0; move < TIMED; move++) {
    for (const { page, length, times } of games) {
      times.push(await page.evaluate(timeMove, line[length + move]));
      await page.evaluate(setHidden, true);
      await page.evaluate(setHidden, false);
    }
  }
  const rows = games.map(({ length, times }) => ({
    'moves before': length,
    'median ms': round(quantile(times, 0.5)),
    'mean ms': round(times.reduce((sum, ms) => sum + ms) / times.length),
    'worst ms': round(quantile(times, 1)),
  }));
  console.table(rows);
  console.log(
    `Long over new, by the mean: ${(rows[1]['mean ms'] / rows[0]['mean ms']).toFixed(2)} (aim: 2 at most)`,
  );
  for (const { page } of games) await page.close();
}

async function restores(newPage) {
  const files = Array.from({ length: 2000 }, (_, seed) => {
    const setup = createSetup({ mode: 'rush', seed: String(seed) });
    const date = new Date(1_790_000_000_000 + 1000 * seed).toISOString();
    return writeGameFile(recordFromActions(setup, playGame(setup, 'random', 25).moves, { date }));
  });
  const rows = {};
  for (const count of [1000, 2000]) {
    const page = await newPage(1280, 800);
    for (const turn of ['first', 'again']) {
      await page.goto('#/replays');
      await page.reload();
      await page.getByRole('link', { name: 'Watch the sample' }).waitFor();
      await page.evaluate(() => {
        window.tasks = [];
        new PerformanceObserver((list) => window.tasks.push(...list.getEntries())).observe({
          type: 'longtask',
        });
      });
      await restore(page, files.slice(0, count));
      const seconds = await page.evaluate(() => (performance.now() - window.since) / 1000);
      await page.getByText(`${count.toLocaleString('en-US')} games`, { exact: true }).waitFor();
      const tasks = await page.evaluate(async () => {
        await new Promise((resolve) => requestIdleCallback(resolve));
        return window.tasks
          .filter((task) => task.startTime >= window.since)
          .map((task) => task.duration);
      });
      rows[`${count} games, ${turn}`] = {
        seconds: round(seconds),
        'tasks over 50 ms': tasks.length,
        'longest ms': tasks.length > 0 ? Math.max(...tasks) : 'under 50',
      };
    }
    await page.close();
  }
  console.table(rows);
}

await withGame(async (newPage) => {
  await moves(newPage);
  await restores(newPage);
});
