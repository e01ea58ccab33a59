// What a step costs the inspector, in each tab, and how its log scrolls in a long game.
import { readFileSync } from 'node:fs';
import { zenOf } from '../fixtures/long-zen';
import { withGame } from './served.js';

const round = (ms) => Number(ms.toFixed(1));
function spreadOf(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => round(sorted[Math.floor(share * (sorted.length - 1))]);
  return { 'median, ms': at(0.5), '95th percentile': at(0.95), worst: at(1) };
}

async function inspect(page, game) {
  await page.goto('#/replays');
  const buffer = Buffer.from(JSON.stringify(game));
  await page
    .getByLabel('Open replay')
    .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
  await page.getByRole('button', { name: 'Inspect', exact: true }).click();
}

await withGame(async (newPage) => {
  const page = await newPage(1280, 800, { idleHints: false });
  const browser = page.context().browser();

  /** For each action, the processor time of its event's handlers and of the slowest frame after it. */
  async function costsOf(type, count, act) {
    await browser.startTracing(page, { categories: ['devtools.timeline'] });
    for (let index = 0; index < count; index++) {
      await act(index);
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(done)));
    }
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const costs = [];
    for (const { name, args, tdur = 0 } of traceEvents.sort((a, b) => a.ts - b.ts)) {
      const last = costs.at(-1);
      if (name === 'EventDispatch' && args.data.type === type) costs.push({ own: tdur, frame: 0 });
      if (name === 'FireAnimationFrame' && last) last.frame = Math.max(last.frame, tdur);
    }
    return spreadOf(costs.map(({ own, frame }) => (own + frame) / 1000));
  }

  const rows = {};
  await inspect(page, JSON.parse(readFileSync('tests/fixtures/level-wins/40.taffy.json', 'utf8')));
  await page.getByRole('tab').first().waitFor();
  for (const name of await page.getByRole('tab').allTextContents()) {
    await page.getByRole('tab', { name }).click();
    rows[name] = await costsOf('keydown', 200, (step) =>
      page.keyboard.press(step < 100 ? '.' : ','),
    );
  }

  await inspect(page, zenOf(10_000));
  await page.getByRole('tab', { name: 'Log' }).click();
  rows['scrolling the log of 10,000 moves'] = await costsOf('scroll', 200, (jump) =>
    page
      .getByRole('tabpanel')
      .evaluate((it, share) => it.scrollTo(0, share * it.scrollHeight), (jump * 0.618) % 1),
  );
  console.table(rows);

  const start = performance.now();
  await page.getByLabel('Type of event').selectOption('swap');
  await page.getByText('10,000 events.').waitFor();
  console.log(`Filtering that log: ${round((performance.now() - start) / 1000)} s`);
});
