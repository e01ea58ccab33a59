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

function watchTasks() {
  window.tasks = [];
  new PerformanceObserver((list) => window.tasks.push(...list.getEntries())).observe({
    type: 'longtask',
  });
}

const longest = (tasks) => (tasks.length > 0 ? Math.max(...tasks) : 'under 50');

/** From a freshly loaded title screen until the figures are drawn. */
async function visit(page) {
  await page.goto('#/');
  await page.reload();
  const link = page.getByRole('link', { name: 'Stats' });
  await link.waitFor();
  // The title screen's own animation is not what is measured.
  await page.waitForTimeout(8000);
  await page.evaluate(watchTasks);
  const { ms, tasks, badges } = await link.evaluate(async (anchor) => {
    const since = performance.now();
    anchor.click();
    while (!document.querySelector('.chart')) await new Promise(requestAnimationFrame);
    const ms = performance.now() - since;
    const tasksUntilRest = async () => {
      await new Promise((resolve) => setTimeout(resolve, 2500));
      return window.tasks.splice(0).map(({ duration }) => duration);
    };
    const tasks = await tasksUntilRest();
    document.querySelector('.badges').scrollIntoView();
    return { ms, tasks, badges: await tasksUntilRest() };
  });
  return {
    'stats ms': Math.round(ms),
    games: await page.locator('.stats-totals dd').first().textContent(),
    'tasks over 50 ms': tasks.length,
    'longest ms': longest(tasks),
    'longest for the badges': longest(badges),
  };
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
  console.table({ first: await visit(page), second: await visit(page), third: await visit(page) });
});
