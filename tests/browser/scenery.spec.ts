import { atRest, board, cell, centreOf, expect, freeze, open, test } from './helpers';
import { installProbe } from './probe';

const root = (page) => page.locator('html');
const tray = (page) => page.locator('.board-tray');

test('a level has the look of its stretch, fetches no other, and comes to rest', async ({
  page,
}) => {
  const fetched = new Set();
  page.on('request', (request) => {
    const [, name] = /assets\/(\w+)-(?:wide|left|right|trim)-.*\.svg/.exec(request.url()) ?? [];
    if (name) fetched.add(name);
  });
  await page.addInitScript(installProbe);
  await open(page, '#/play/rush');
  expect([...fetched]).toEqual([]);
  const floor = () => page.locator('.tray-dark').evaluate((path) => getComputedStyle(path).fill);
  const navy = await floor();

  await page.goto('#/levels/33');
  await expect(root(page)).toHaveAttribute('data-scenery', 'point');
  await expect(page.locator('.scenery-left')).toBeVisible();
  expect(await floor()).not.toBe(navy);

  await page.evaluate(() => {
    window.looks = new Set();
    const html = document.documentElement;
    new MutationObserver(() => looks.add(html.dataset.scenery)).observe(html, { attributes: true });
  });
  await page.goto('#/levels/34');
  await page.getByRole('heading', { name: 'Level 34', level: 2 }).waitFor();
  await atRest(page);
  expect(await page.evaluate(() => [...looks].filter((name) => name !== 'point'))).toEqual([]);
  expect([...fetched]).toEqual(['point']);

  const framesAtRest = await page.evaluate(async () => {
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    probe.frames.length = 0;
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    return probe.frames.filter(({ drawCalls }) => drawCalls > 0).length;
  });
  expect(framesAtRest).toBe(0);

  await open(page, '#/play/zen');
  await expect(root(page)).toHaveAttribute('data-scenery', 'stall');
  expect(await floor()).toBe(navy);
});

test('a level that is opened afresh shows no other scenery while its own loads', async ({
  page,
}) => {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/point-wide-*.svg', (route) => released.then(() => route.continue()));
  await page.goto('#/levels/33', { waitUntil: 'commit' });
  await page.locator('.goal-card').waitFor();
  await expect(page.locator('.backdrop-sun')).toBeHidden();
  release();
  await expect(page.locator('.scenery-left')).toBeVisible();
  await expect(page.locator('.backdrop-view')).toHaveCount(1);
});

test('a board lies back under its goal card, and a tap while it rises puts it in place', async ({
  page,
}) => {
  await page.clock.install();
  await open(page, '#/levels/40');
  await freeze(page);
  await page.keyboard.press('Escape');
  await page.locator('.goal-card').waitFor({ state: 'detached' });
  await page.clock.runFor(40);
  await expect(tray(page)).toHaveCSS('transform', /matrix3d/);

  await page.mouse.click(...(await centreOf(page, 'e2')));
  await page.clock.runFor(20);
  await expect(cell(page, 'e2')).toHaveAttribute('aria-selected', 'true');
  expect(await tray(page).boundingBox()).toEqual(await board(page).boundingBox());
});
