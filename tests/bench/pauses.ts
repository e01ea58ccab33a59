// The longest that long work holds up the real page.
import { readFileSync, writeFileSync } from 'node:fs';
import { cascading } from '../fixtures/cascading';
import { zenOf } from '../fixtures/long-zen';
import { withGame } from './served.js';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const atRest = (page) => page.locator('[role=grid][aria-busy=false]').waitFor({ timeout: 0 });

await withGame(async (newPage) => {
  const rows = {};
  async function measure(name, page, work) {
    const since = await page.evaluate(() => performance.now());
    const start = performance.now();
    await work();
    const seconds = Number(((performance.now() - start) / 1000).toFixed(1));
    const tasks = await page.evaluate(async (since) => {
      await new Promise((resolve) => requestIdleCallback(resolve));
      // Reports come late, so some are of earlier work.
      return window.tasks
        .filter(({ startTime }) => startTime >= since)
        .map((task) => task.duration);
    }, since);
    rows[name] = {
      seconds,
      'longest task, ms': tasks.length > 0 ? Math.max(...tasks) : 'under 50',
    };
  }

  // From a file, since Playwright would decode a buffer in the page.
  const FILE = 'node_modules/.cache/bench/game.json';
  async function choose(page, game, name) {
    writeFileSync(FILE, JSON.stringify(game));
    await page.goto('#/replays');
    await page.getByLabel('Open replay').waitFor({ state: 'attached' });
    await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
    const open = async () => {
      await page.getByLabel('Open replay').setInputFiles(FILE);
      await atRest(page);
    };
    await (name ? measure(name, page, open) : open());
  }

  // A small window, since drawing without a GPU would drown what is measured.
  const page = await newPage(700, 500, { idleHints: false });
  // The first board of each size has its taffies photographed, however short its game.
  for (const game of [zenOf(3), cascading(3)]) await choose(page, game);
  // And the first click has the browser open its sound output.
  await page.mouse.click(1, 1);
  await page.evaluate(() => {
    window.tasks = [];
    new PerformanceObserver((list) => window.tasks.push(...list.getEntries())).observe({
      type: 'longtask',
    });
  });

  const huge = cascading(100_000);
  const games = {
    '10,000 moves': zenOf(10_000),
    '100,000 moves': zenOf(100_000),
    'one huge move': huge,
  };
  for (const [name, game] of Object.entries(games)) {
    await choose(page, game, `open ${name}`);
    await measure(`share ${name}`, page, async () => {
      await button(page, 'Share').click();
      await page.locator('[aria-disabled=false]', { hasText: 'Copy link' }).waitFor();
    });
    await button(page, 'Export events').hover();
    await measure(`export ${name}`, page, async () => {
      await Promise.all([
        page.waitForEvent('download', { timeout: 0 }),
        button(page, 'Export events').click(),
      ]);
    });
    await page.keyboard.press('Escape');
  }

  await button(page, 'Inspect').click();
  await button(page, 'Continue').hover();
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  await measure('inspect one huge move', page, async () => {
    await button(page, 'Continue').click();
    await button(page, 'Continue').and(page.locator('[aria-disabled=true]')).waitFor();
  });

  await choose(page, { ...huge, seed: 'unplayed', moves: [] });
  await button(page, 'Resume').click();
  await button(page, 'Hint').waitFor();
  await atRest(page);
  await measure('play one huge move', page, async () => {
    for (const name of ['a4', 'b4']) await page.locator(`[aria-label^="${name} "]`).click();
    await page.locator('[role=grid][aria-busy=true]').waitFor();
  });

  await choose(
    page,
    JSON.parse(readFileSync('tests/fixtures/four-kinds-12x12.taffy.json', 'utf8')),
  );
  await measure('review 25 moves on 12 x 12', page, async () => {
    await button(page, 'Review').click();
    await button(page, 'Cancel').waitFor();
    await button(page, 'Cancel').waitFor({ state: 'detached', timeout: 0 });
  });
  console.table(rows);
});
