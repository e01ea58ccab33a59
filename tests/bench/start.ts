// From opening the page to a board that takes a move, on a slow phone's processor and line, beside
// the first release. Each build is served by its own `serve`, and they take turns.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { chromium } from 'playwright-core';
import { CHROMIUM_ARGS, findBrowser } from '../../.ci/find-browser.js';
import { playGame } from '../../src/bot/bots';
import { createSetup } from '../../src/game/setup';
import { buildFirstRelease } from '../browser/first-release';
import { serve } from './served.js';

const TURNS = Number(process.env.TURNS ?? 5);
const SLOWDOWN = 4;
/** 1.6 Mbit/s, with the delay that Lighthouse gives such a line. */
const LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};
/** The most that the present time should be, as a share of the release's. */
const AIMS = { cold: 1 / 2, cached: 2 / 3 };

/** Runs in the page. Once the deal has come to rest it plays a move, and notes when that was taken. */
function playWhenReady(cells) {
  window.tookMoveAt = new Promise((resolve) => {
    let hasClicked = false;
    new MutationObserver(() => {
      const grid = document.querySelector('[role=grid]');
      if (hasClicked && grid.ariaBusy === 'true') resolve(performance.now());
      if (hasClicked || grid?.ariaBusy !== 'false') return;
      hasClicked = true;
      for (const cell of cells) grid.querySelectorAll('[role=gridcell]')[cell].click();
    }).observe(document, { subtree: true, childList: true, attributeFilter: ['aria-busy'] });
  });
}

async function visit(context, address, seed) {
  const page = await context.newPage();
  const [{ from, to }] = playGame(createSetup({ mode: 'rush', seed }), 'greedy', 1).moves;
  await page.addInitScript(playWhenReady, [from, to]);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', LINE);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.goto(`${address}#/play/rush?seed=${seed}`, { waitUntil: 'commit' });
  const seconds = (await page.evaluate(() => window.tookMoveAt)) / 1000;
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => null));
  await page.close();
  return seconds;
}

/** A first visit in a new profile, and a second once the game has stored itself. */
async function visitTwice(address) {
  const profile = mkdtempSync(`${tmpdir()}/taffy-tangle-`);
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findBrowser(),
    args: CHROMIUM_ARGS,
    viewport: { width: 1280, height: 800 },
  });
  try {
    return {
      cold: await visit(context, address, 'cold'),
      cached: await visit(context, address, 'cached'),
    };
  } finally {
    await context.close();
    rmSync(profile, { recursive: true });
  }
}

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

const servers = [await serve(buildFirstRelease()), await serve('dist')];
const turns = [];
try {
  while (turns.length < TURNS)
    turns.push([await visitTwice(servers[0].address), await visitTwice(servers[1].address)]);
} finally {
  for (const { stop } of servers) stop();
}

const rows = {};
for (const [kind, aim] of Object.entries(AIMS)) {
  const ratios = turns.map(([release, now]) => now[kind] / release[kind]);
  rows[kind] = {
    'first release, s': Number(median(turns.map(([release]) => release[kind])).toFixed(2)),
    'now, s': Number(median(turns.map(([, now]) => now[kind])).toFixed(2)),
    ratio: Number(median(ratios).toFixed(2)),
    range: `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`,
    aim: `${aim.toFixed(2)}, ${median(ratios) <= aim ? 'met' : 'MISSED'}`,
  };
}
console.table(rows);
