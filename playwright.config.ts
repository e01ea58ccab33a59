import { defineConfig } from '@playwright/test';
import { firefox } from 'playwright-core';
import { CHROMIUM_ARGS, findBrowser } from './.ci/find-browser.js';

const port = process.env.TEST_PORT ?? 4817;
const firefoxPath = findBrowser('firefox');

export default defineConfig({
  testDir: 'tests/browser',
  // Software WebGL takes most of a core, so more workers than this only slow each other down.
  workers: 2,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  globalSetup: './.ci/start-screen.js',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1000, height: 640 },
    actionTimeout: 20_000,
    serviceWorkers: 'block',
  },
  projects: [
    {
      name: 'chromium',
      testIgnore: 'webkit.spec.ts',
      // Without a GPU, Chromium's plain compositor is quicker than the one that pretends to have one.
      use: {
        // The layout is the same with a quarter of the pixels, which software draws much sooner.
        deviceScaleFactor: 0.5,
        launchOptions: {
          executablePath: findBrowser(),
          args: [...CHROMIUM_ARGS, '--disable-gpu-compositing'],
        },
      },
    },
    { name: 'webkit', testMatch: 'webkit.spec.ts' },
    {
      name: 'firefox',
      testMatch: 'checksums.spec.ts',
      use: {
        browserName: 'firefox',
        // Any Firefox but Playwright's own is driven through this channel.
        channel: firefoxPath === firefox.executablePath() ? undefined : 'moz-firefox',
        headless: process.platform !== 'linux',
        launchOptions: {
          executablePath: firefoxPath,
          env: { DISPLAY: process.env.VIRTUAL_DISPLAY, ...process.env },
        },
      },
    },
  ],
  webServer: {
    command: `node dist/cli/main.js serve --port ${port}`,
    url: `http://127.0.0.1:${port}/`,
    gracefulShutdown: { signal: 'SIGTERM', timeout: 2000 },
  },
});
