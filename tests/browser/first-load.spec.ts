import { FIRST_BOARDS, fetchedUntil, NEWCOMER } from './first-load';
import { atRest, clickMove, expect, movesOn, score, test } from './helpers';

const BUDGET = 280_000;

test.use({ settings: { ...NEWCOMER, speed: 4 } });

for (const [name, goToBoard] of Object.entries(FIRST_BOARDS)) {
  test(`from the title, ${name} takes a move within ${BUDGET / 1000} kB`, async ({ page }) => {
    const { paths, bytes } = await fetchedUntil(page, goToBoard);
    expect(bytes, paths.join('\n')).toBeLessThanOrEqual(BUDGET);
    expect(paths.filter((path) => /viewer|inspector|worker|screen|map/.test(path))).toEqual([]);

    // Nothing more arrives, so the move can have needed nothing that was not counted.
    await page.route('**/*', () => {});
    const skip = page.getByRole('button', { name: /^Skip/ });
    if (name !== 'Rush') await skip.click();
    await clickMove(page, (await movesOn(page))[0]);
    await atRest(page);
    await expect(score(page)).not.toHaveText('0');
  });
}

test('the logo shows before the script has arrived, and the title takes it over where it stands', async ({
  page,
}) => {
  const held = new Promise((resolve) => page.route('**/assets/index-*.js', resolve));
  await page.goto('#/', { waitUntil: 'commit' });
  const splash = page.locator('#splash');
  await expect(splash).toHaveCSS('position', 'fixed');
  expect((await splash.locator('use').boundingBox()).width).toBeGreaterThan(200);
  const before = await splash.boundingBox();

  const after = page.evaluate(
    () =>
      new Promise((resolve) => {
        new MutationObserver(() =>
          resolve(document.querySelector('h1 .logo').getBoundingClientRect().toJSON()),
        ).observe(document.body, { childList: true });
      }),
  );
  await (await held).continue();
  for (const [side, pixels] of Object.entries(before))
    expect((await after)[side]).toBeCloseTo(pixels, 0);
  await expect(splash).toHaveCount(0);
});
