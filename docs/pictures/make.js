// Makes the manual's pictures, the link preview and the app's icons from the built game: npm run pictures [STEP]
import { readFileSync } from 'node:fs';
import { withGame } from '../../tests/bench/served.js';
import { film } from './film.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const atRest = (page) => page.locator('[role=grid][aria-busy=false]').waitFor();

async function view(page, game) {
  await page.goto('#/replays');
  const buffer = Buffer.from(JSON.stringify(game));
  await page
    .getByLabel('Open replay')
    .setInputFiles({ name: 'game', mimeType: 'application/json', buffer });
  await atRest(page);
}

function haveWon(page, count) {
  const win = { stars: 2, score: 3000, assisted: false };
  const won = Object.fromEntries(Array.from({ length: count }, (_, index) => [index + 1, win]));
  return page.addInitScript(
    (json) => {
      if (location.protocol === 'http:') localStorage['taffy-tangle/levels'] ??= json;
    },
    JSON.stringify({ version: 1, won }),
  );
}

async function take(page, path) {
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1500);
  await page.screenshot({ path, quality: 86 });
}

async function manual(page) {
  const { mode, seed, moves } = readJson('assets/sample.taffy.json');
  await view(page, { mode, seed, moves, name: 'A bot’s Rush' });
  await press(page, 'Review');
  await page.getByRole('button', { name: 'Learn from your mistakes' }).waitFor();
  await page.getByRole('button', { name: /^7 / }).click();
  await take(page, 'docs/pictures/review.jpg');

  await view(page, readJson('assets/tour.taffy.json'));
  await press(page, 'Inspect');
  await page.getByRole('tab', { name: 'Source' }).click();
  while ((await page.locator('[aria-current=step]').textContent()) !== 'wipe')
    await press(page, 'Step');
  await take(page, 'docs/pictures/inspector.jpg');
}

async function workshop(page) {
  await page.goto('#/workshop/picture?remix=35');
  await page.getByRole('tab', { name: 'Balance' }).click();
  await page.locator('.bot-search input').check();
  await page.getByText('It has played 20 games').waitFor({ timeout: 0 });
  await page.locator('.bot-greedy input').check();
  await take(page, 'docs/pictures/workshop.jpg');
}

async function animation(page) {
  const { seed, moves } = readJson('tests/fixtures/level-wins/58.taffy.json');
  await page.clock.install();
  await haveWon(page, 57);
  await page.goto(`#/levels/58?seed=${seed}`);
  await press(page, 'Start');
  await atRest(page);
  await page.waitForTimeout(5000);
  await film(page, moves.slice(0, 1), 'docs/pictures/play.gif');
}

/** Four phones side by side. */
async function journey(page, newPage) {
  const pictures = [];
  for (const [won, address] of [
    [20, '#/'],
    [8, '#/levels/9?seed=lesson'],
    [42, '#/levels'],
    [79, '#/levels/80?seed=night'],
  ]) {
    const phone = await newPage(390, 844, { idleHints: false, lessons: won === 8 });
    await haveWon(phone, won);
    await phone.goto(address);
    if (address.includes('seed')) await press(phone, 'Start');
    else if (address === '#/') await press(phone, 'Dismiss');
    else await phone.getByAltText('Skipper, at').waitFor();
    await phone.mouse.move(0, 0);
    await phone.waitForTimeout(6000);
    pictures.push((await phone.screenshot()).toString('base64'));
    await phone.close();
  }
  const images = pictures.map((data) => `<img src="data:image/png;base64,${data}">`).join('');
  await page.setContent(`<body style="margin: 0; display: flex; gap: 12px">${images}</body>`);
  await take(page, 'docs/pictures/journey.jpg');
}

async function preview(page) {
  await page.goto('#/play/rush?seed=seaside');
  await atRest(page);
  await take(page, 'assets/public/preview.jpg');
}

/** A maskable icon may be cut to any shape, so it fills its square and keeps the sweet well inside. */
async function icons(page) {
  const svg = readFileSync('assets/icon.svg', 'utf8');
  for (const [name, size, style] of [
    ['192', 192, ''],
    ['512', 512, ''],
    ['maskable', 512, 'background: #123247; padding: 56px'],
  ]) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<body style="margin: 0; display: grid; ${style}">${svg}</body>`);
    await page.screenshot({ path: `assets/public/icon-${name}.png`, omitBackground: true });
  }
}

await withGame(async (newPage) => {
  for (const [make, width, height] of [
    [animation, 800, 500],
    [journey, 1596, 844],
    [manual, 1280, 800],
    [workshop, 1280, 800],
    [preview, 1200, 630],
    [icons, 512, 512],
  ]) {
    if (process.argv[2] && process.argv[2] !== make.name) continue;
    const page = await newPage(width, height, { idleHints: false });
    await make(page, newPage);
    await page.close();
  }
});
