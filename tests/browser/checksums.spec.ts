import { readdirSync } from 'node:fs';
import {
  atRest,
  button,
  expect,
  expectColoursToMatchNames,
  expectGame,
  open,
  playMoves,
  run,
  STILL,
  test,
} from './helpers';
import { readJson, timeline } from './stored';

test.use(STILL);

// This file runs in Firefox as well as in Chromium. Node checks the same samples in frozen.test.ts.

// To take a screenshot in Firefox, Playwright tries to add an empty style, which the policy blocks.
test.use({
  expectedErrors: async ({ browserName }, use) =>
    use(browserName === 'firefox' ? /style-src-elem/ : null),
});

test('a game played here ends as it does in Node', async ({ page }) => {
  await open(page, '#/play/rush?seed=7');
  const moves = await playMoves(page, 6);
  await page.reload();
  await atRest(page);
  await expectGame(page, run({ mode: 'rush', seed: 7, moves }));
  await expectColoursToMatchNames(page);
  await button(page, 'Hint').click();
  await expect(page.getByText(/^This /)).toBeVisible();
});

test('every frozen replay opens to its checksum', async ({ page }) => {
  const samples = readdirSync('tests/fixtures/frozen').flatMap((version) =>
    readJson(`tests/fixtures/frozen/${version}/expected.json`),
  );
  for (const { link, result } of samples) {
    await page.goto(link);
    await timeline(page).press('End');
    await button(page, 'Inspect').click();
    await page.getByRole('tab', { name: 'World' }).click();
    await expect(page.locator('dt:text-is("checksum") + dd')).toHaveText(result.checksum);
  }
});
