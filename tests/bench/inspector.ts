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
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function busySoFar() {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  }
  /** The page's processor time for an action and the frame after it. */
  async function cost(action, argument) {
    const before = await busySoFar();
    await page.evaluate(action, argument);
    return (await busySoFar()) - before;
  }
  const press = (key) => {
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    return new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  };

  const rows = {};
  await inspect(page, JSON.parse(readFileSync('tests/fixtures/level-wins/40.taffy.json', 'utf8')));
  await page.getByRole('tab').first().waitFor();
  for (const name of await page.getByRole('tab').allTextContents()) {
    await page.getByRole('tab', { name }).click();
    const times = [];
    for (const key of ['.', ','])
      for (let step = 0; step < 100; step++) times.push(await cost(press, key));
    rows[name] = spreadOf(times);
  }

  await inspect(page, zenOf(10_000));
  await page.getByRole('tab', { name: 'Log' }).click();
  const scroll = (share) => {
    const panel = document.querySelector('.inspector [role=tabpanel]');
    panel.scrollTop = share * panel.scrollHeight;
    return new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  };
  const times = [];
  for (let jump = 1; jump <= 200; jump++) times.push(await cost(scroll, (jump * 0.618) % 1));
  rows['scrolling the log of 10,000 moves'] = spreadOf(times);
  console.table(rows);

  const start = performance.now();
  await page.getByLabel('Type of event').selectOption('swap');
  await page.getByText('10,000 events.').waitFor();
  console.log(`Filtering that log: ${round((performance.now() - start) / 1000)} s`);
});
