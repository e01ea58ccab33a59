import { defineConfig } from '@playwright/test';
import { findBrowser } from './.ci/find-browser.js';

export default defineConfig({
  testDir: 'tests/browser',
  // Software WebGL keeps every core busy, so a second worker only slows both down.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${process.env.TEST_PORT ?? 4817}/`,
    viewport: { width: 1000, height: 640 },
    actionTimeout: 20_000,
    launchOptions: { executablePath: findBrowser() },
  },
  webServer: {
    command: `node dist/cli/main.js serve --port ${process.env.TEST_PORT ?? 4817}`,
    url: `http://127.0.0.1:${process.env.TEST_PORT ?? 4817}/`,
    gracefulShutdown: { signal: 'SIGTERM', timeout: 2000 },
  },
});
