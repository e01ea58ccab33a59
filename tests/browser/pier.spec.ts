import { button, expect, link, PHONE, test } from './helpers';
import { haveWon } from './stored';

const marker = (page) => page.getByRole('img', { name: /^Skipper, / });

/** Notes each thing that the marker says of itself, since a walk may be over before a test looks. */
const followMarker = (page) =>
  page.addInitScript(() => {
    window.said = [];
    new MutationObserver(() => {
      const words = document.querySelector('.marker img')?.alt;
      if (words && words !== window.said.at(-1)) window.said.push(words);
    }).observe(document, { subtree: true, childList: true, attributeFilter: ['alt'] });
  });
const said = (page) => page.evaluate(() => window.said);

/** Holds the marker at his first step. */
const holdWalks = (page) =>
  page.addInitScript(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...details) {
      const animation = animate.apply(this, details);
      if (this.matches('.marker')) animation.pause();
      return animation;
    };
  });

test.use({ ...PHONE, settings: { taught: true, idleHints: false, quality: 'low' } });

test('a newcomer’s title fits a phone, and its Play opens level 1', async ({ page }) => {
  await page.goto('#/');
  await expect(button(page, 'Ice-cream stand, opens at 3 stars')).toBeInViewport({ ratio: 1 });
  const overflow = await page
    .locator('.title')
    .evaluate((it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]);
  expect(overflow).toEqual([0, 0]);
  await button(page, 'Play').click();
  await expect(page).toHaveURL(/#\/levels\/1\b/);
});

test('stalls follow the stars, and the map shows a new win once', async ({ page }) => {
  await haveWon(page, 3);
  await followMarker(page);
  await page.goto('#/');
  await expect(page.getByText('7 stars to the Punch and Judy show')).toBeVisible();
  await expect(page.getByRole('button', { name: /, open$/ })).toHaveCount(2);
  await button(page, 'Punch and Judy show, opens at 16 stars').click();
  await expect(page.getByText('Win 7 more stars to open the Punch and Judy show.')).toBeVisible();

  await link(page, 'Boardwalk').click();
  await expect
    .poll(() => said(page))
    .toEqual(['Skipper, walking to level 4', 'Skipper, at level 4']);
  await expect(page.getByRole('button', { name: /, open$/ })).toHaveCount(2);
  await expect(page.getByRole('img', { name: /^Level \d+, .*, hard, locked$/ })).not.toHaveCount(0);
  await page.reload();
  await expect(marker(page)).toBeVisible();
  expect(await said(page)).toEqual(['Skipper, at level 4']);
});

test('after a win the marker walks on and the level opens, with no loop on Back or a reload', async ({
  page,
}) => {
  await haveWon(page, 1);
  await followMarker(page);
  await page.goto('#/replays');
  await page.goto('#/levels?from=1');
  await expect(page).toHaveURL(/#\/levels\/2\b/);
  expect(await said(page)).toEqual(['Skipper, walking to level 2', 'Skipper, at level 2']);
  await page.reload();
  await expect(page).toHaveURL(/#\/levels\/2\b/);
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Replays' })).toBeVisible();
});

test('a tap or a key skips the walk, and a level that is not won starts none', async ({ page }) => {
  await haveWon(page, 1);
  await holdWalks(page);
  for (const skip of [() => page.touchscreen.tap(200, 300), () => page.keyboard.press('x')]) {
    await page.goto('#/levels?from=1');
    await expect(marker(page)).toHaveAccessibleName('Skipper, walking to level 2');
    await skip();
    await expect(page).toHaveURL(/#\/levels\/2\b/);
  }
  for (const from of ['2', '999', '1x']) {
    await page.goto(`#/levels?from=${from}`);
    await expect(marker(page)).toHaveAccessibleName('Skipper, at level 2');
    await expect(page.getByRole('link', { name: /^Play level 2 / })).toBeVisible();
    expect(page.url()).toContain(`from=${from}`);
  }
});

test('a finished stretch is cheered once, and messages keep clear of the header', async ({
  page,
}) => {
  await haveWon(page, 8);
  await holdWalks(page);
  await page.goto('#/levels');
  await expect(page.getByRole('status')).toHaveText('The Stall is done! Next comes Brittle Beach');
  await page.reload();
  await page.getByRole('button', { name: /^Kite shop/ }).click();
  expect(await page.locator('.stretch-cheer').count()).toBe(0);
  const head = await page.locator('.map-head').boundingBox();
  expect((await page.locator('.toast').boundingBox()).y).toBeGreaterThan(head.y + head.height);
});

test.describe('with reduced motion', () => {
  test.use({ settings: { taught: true, motion: 'reduced' } });

  test('the next level opens without a walk', async ({ page }) => {
    await haveWon(page, 1);
    await holdWalks(page);
    await page.goto('#/levels?from=1');
    await expect(page).toHaveURL(/#\/levels\/2\b/);
  });
});
