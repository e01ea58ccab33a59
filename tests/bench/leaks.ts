// Whether the page holds on to anything: heap, GPU objects and listeners, early and after long use.
import { playGame } from '../../src/bot/bots';
import { createSetup } from '../../src/game/setup';
import { installProbe, setHidden } from '../browser/probe';
import { withGame } from './served.js';

const MOVES_A_GAME = 100;
/** Between two games: ten screen changes, the first and last being the game and the title. */
const TOUR = [
  'Replay',
  'Inspect',
  '#/replays',
  '#/levels',
  '#/levels/40',
  '#/tictactoe',
  '#/daily',
  '#/play/classic',
  '#/',
];

async function playZen(page, seed) {
  await page.goto(`#/play/zen?seed=${seed}`);
  await page.locator('[role=grid][aria-busy=false]').waitFor();
  const { moves } = playGame(createSetup({ mode: 'zen', seed }), 'greedy', MOVES_A_GAME);
  for (const { from, to } of moves) {
    await page.evaluate(
      async (cells) => {
        for (const cell of cells) document.querySelectorAll('[role=gridcell]')[cell].click();
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
      },
      [from, to],
    );
    // Hiding the tab skips the rest of the animation.
    await page.evaluate(setHidden, true);
    await page.evaluate(setHidden, false);
  }
  await page.locator('.scoreboard-moves', { hasText: String(MOVES_A_GAME) }).waitFor();
}

async function tour(page) {
  for (const stop of TOUR) {
    if (stop.startsWith('#')) await page.goto(stop);
    else await page.getByRole('button', { name: stop, exact: true }).click();
    await page.locator('main h1').waitFor({ state: 'attached' });
    await page.waitForTimeout(300);
  }
}

await withGame(async (newPage) => {
  const page = await newPage(640, 480, { idleHints: false, volume: 0.7 });
  await page.addInitScript(installProbe);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');

  async function census() {
    await page.waitForTimeout(6000);
    await page.evaluate(() => Object.assign(probe, { frames: [], inputs: [] }) && null);
    for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
    const { metrics } = await devtools.send('Performance.getMetrics');
    const metric = (wanted) => metrics.find(({ name }) => name === wanted).value;
    return {
      'heap, MB': Math.round(metric('JSHeapUsedSize') / 1e5) / 10,
      'GPU objects': await page.evaluate(() => probe.gpuObjects),
      listeners: metric('JSEventListeners'),
      'DOM nodes': metric('Nodes'),
    };
  }

  const rows = {};
  for (let round = 1; round <= 22; round++) {
    await playZen(page, `round-${round}`);
    await tour(page);
    if (round % 10 === 2)
      rows[`${round * MOVES_A_GAME} moves, ${round * (TOUR.length + 1)} screens`] = await census();
  }
  console.table(rows);
});
