import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { PNG } from 'pngjs';
import {
  atRest,
  test as base,
  button,
  expect,
  link,
  open,
  playMoves,
  STILL,
  speak,
  status,
} from './helpers';
import { timeline } from './stored';

const FOLDER = '/games/seaside/taffy/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** A plain static host with the game in a sub-folder. Each release renames every script, as a new build would. */
const test = base.extend({
  ...STILL,
  serviceWorkers: 'allow',
  host: async ({ context }, use) => {
    const host = { release: 1, online: true, url: '' };
    const server = createServer((request, response) => {
      if (!host.online) return request.socket.destroy();
      const path = request.url.split('?')[0].replace(/\/$/, '/index.html');
      const [, release = host.release] = /-release(\d)\.js$/.exec(path) ?? [];
      try {
        if (!path.startsWith(FOLDER) || Number(release) !== host.release) throw new Error('Gone');
        let body = readFileSync(`dist/page/${path.slice(FOLDER.length).replace(/-release\d/, '')}`);
        if (/\.(js|html)$/.test(path)) {
          body = String(body)
            .replace(/(-[\w-]{8})\.js\b/g, `$1-release${host.release}.js`)
            .replace(/(url:"index.html",revision:")/, `$1${host.release}`);
        }
        response
          .writeHead(200, {
            'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
            'cache-control': 'no-store',
          })
          .end(body);
      } catch {
        response.writeHead(404).end();
      }
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    host.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;

    const strays = [];
    // A blob is in the page's own memory.
    const isOwn = (url) => url.startsWith(host.url) || url.startsWith('blob:');
    context.on('request', (request) => isOwn(request.url()) || strays.push(request.url()));
    await use(host);
    server.close();
    server.closeAllConnections();
    expect(strays).toEqual([]);
  },
});

const installed = (page) =>
  expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
const releaseOf = (page) =>
  page.evaluate(() => /release(\d)/.exec(document.querySelector('script[type=module]').src)[1]);

test('after one visit to a sub-folder, every part works without a network', async ({
  page,
  context,
  host,
}) => {
  await page.goto(host.url);
  await installed(page);

  const devtools = await context.newCDPSession(page);
  const { url, errors, data } = await devtools.send('Page.getAppManifest');
  const { icons, ...manifest } = JSON.parse(data);
  expect([errors, manifest]).toMatchObject([
    [],
    { start_url: './', scope: './', display: 'standalone' },
  ]);
  for (const { src, sizes } of icons) {
    const { width, height } = PNG.sync.read(
      await (await page.request.get(new URL(src, url).href)).body(),
    );
    expect(`${width}x${height}`).toBe(sizes);
  }
  const preview = await page.locator('meta[property="og:image"]').getAttribute('content');
  await expect(await page.request.get(new URL(preview, url).href)).toBeOK();

  host.online = false;
  await page.close();
  const later = await context.newPage();
  await open(later, `${host.url}?utm_source=mail#/play/rush?seed=7`);
  await playMoves(later, 1);
  await button(later, 'Hint').click();
  await expect(status(later)).toContainText('Hint: swap');
  await button(later, 'Replay').click();
  await expect(timeline(later)).toBeVisible();
  for (const name of ['Share', 'Make a clip']) await button(later, name).click();
  await later.getByRole('radio', { name: 'Picture' }).check();
  await button(later, 'Make the picture').click();
  await expect(button(later, 'Save')).toBeVisible();
  await button(later, 'Close').click();
  await button(later, 'Inspect').click();
  await expect(later.getByRole('region', { name: 'Inspector' })).toBeVisible();
  for (const [route, heading] of Object.entries({
    levels: 'The Boardwalk',
    replays: 'Replays',
    tictactoe: 'Tic-Tac-Toe',
    daily: 'Rush',
  })) {
    await later.evaluate((hash) => location.assign(hash), `#/${route}`);
    await expect(later.getByRole('heading', { name: heading, level: 1 })).toBeAttached();
  }
  const fonts = await later.evaluate(() => [...document.fonts].map((font) => font.status));
  expect(fonts.at(-1)).toBe('loaded');
  expect(fonts).not.toContain('error');
});

test('a language works without a network', async ({ page, context, host }) => {
  await page.goto(host.url);
  await installed(page);
  await speak(page, 'de');

  host.online = false;
  await page.close();
  const later = await context.newPage();
  await later.goto(host.url);
  await expect(later.locator('html')).toHaveAttribute('lang', 'de');
  await expect(button(later, 'Spielen')).toBeVisible();
});

test('an update waits for the game, and for other tabs, and strands none of them', async ({
  page,
  context,
  host,
}) => {
  await open(page, `${host.url}#/play/rush?seed=7`);
  await installed(page);
  await playMoves(page, 1);

  host.release = 2;
  const other = await context.newPage();
  await other.goto(host.url);
  await other.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await button(other, 'Update').click();
  await expect(other.getByRole('alert')).toContainText('other tabs');
  await expect(button(other, 'Update')).toBeVisible();
  await other.close();

  // The host no longer has this release's viewer.
  await playMoves(page, 1);
  await expect(button(page, 'Update')).toHaveCount(0);
  await button(page, 'Replay').click();
  await expect(timeline(page)).toBeVisible();
  expect(await releaseOf(page)).toBe('1');

  await button(page, 'Back to the game').click();
  await link(page, 'Taffy Tangle').click();
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  expect(await releaseOf(page)).toBe('2');
  await button(page, 'Continue').click();
  await atRest(page);
  await expect(status(page)).toContainText('23 moves left');
});
