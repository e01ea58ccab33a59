import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from 'playwright-core';
import { CHROMIUM_ARGS, findBrowser } from '../../.ci/find-browser.js';

/** Starts a build's own `serve`. */
export async function serve(dist) {
  const server = spawn(process.execPath, [`${dist}/cli/main.js`, '--port', '0']);
  const [address] = /http\S+/.exec(await once(server.stdout, 'data'));
  return { address, stop: () => server.kill() };
}

/** Serves the built game for as long as `use` runs, and gives it a way to open a page with empty storage. */
export async function withGame(use, dist = 'dist') {
  const { address: baseURL, stop } = await serve(dist);
  const browser = await chromium.launch({ executablePath: findBrowser(), args: CHROMIUM_ARGS });
  async function newPage(width, height, settings = {}) {
    const viewport = { width, height };
    const page = await browser.newPage({ baseURL, viewport, serviceWorkers: 'block' });
    await page.addInitScript(
      (json) => {
        if (location.protocol === 'http:') localStorage['taffy-tangle/settings'] ??= json;
      },
      JSON.stringify({ taught: true, musicVolume: 0, lessons: false, ...settings }),
    );
    return page;
  }
  try {
    await use(newPage);
  } finally {
    await browser.close();
    stop();
  }
}
