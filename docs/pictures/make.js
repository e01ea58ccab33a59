// Takes the manual's screenshots from the built game: npm run pictures
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findBrowser } from '../../.ci/find-browser.js';

const server = spawn(process.execPath, ['dist/cli/main.js', '--port', '0']);
const [baseURL] = /http\S+/.exec(await once(server.stdout, 'data'));
const browser = await chromium.launch({ executablePath: findBrowser() });
const page = await browser.newPage({ baseURL, viewport: { width: 1280, height: 800 } });
await page.clock.install();

const press = (name) => page.getByRole('button', { name, exact: true }).click();
const atRest = () => page.locator('[role=grid][aria-busy=false]').waitFor();

async function view(game) {
  await page.goto('#/replays');
  const buffer = Buffer.from(JSON.stringify(game));
  await page
    .getByLabel('Open replay')
    .setInputFiles({ name: 'game', mimeType: 'application/json', buffer });
  await atRest();
}

async function take(name) {
  await page.mouse.move(0, 0);
  await atRest();
  await page.clock.runFor(1000);
  await page.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 86 });
}

try {
  const { mode, seed, moves } = JSON.parse(readFileSync('assets/sample.taffy.json', 'utf8'));
  await view({ mode, seed, moves: moves.slice(0, 13) });
  await press('Resume');
  await page.getByRole('button', { name: 'Undo' }).waitFor();
  await take('play');

  await view({ mode, seed, moves, name: 'A bot’s Rush' });
  await press('Review');
  await page.getByRole('button', { name: 'Learn from your mistakes' }).waitFor();
  await page.getByRole('slider').fill('8');
  await take('review');

  const [, example] = /```json\n(.*?)```/s.exec(readFileSync('docs/inspector.md', 'utf8'));
  await view(JSON.parse(example));
  await press('Inspect');
  await press('blast');
  await press('Continue');
  await page.getByRole('tab', { name: 'Changes' }).click();
  await take('inspector');
} finally {
  await browser.close();
  server.kill();
}
