import { readdirSync, readFileSync } from 'node:fs';
import {
  atRest,
  button,
  cell,
  clickMove,
  expect,
  expectColoursToMatchNames,
  freeze,
  link,
  open,
  run,
  score,
  status,
  test,
} from './helpers';
import { chooseFile, downloadFrom, readJson, storedGames, timeline } from './stored';

const WIN = readJson('tests/fixtures/level-wins/01.taffy.json');

const OWN_LEVEL = {
  name: '<b>Mine</b>',
  moveLimit: 12,
  goals: { red: 3, syrup: 'all' },
  layout: ['R~ R Y C _', 'G 3 R B& O', 'B Y G P F', 'O G= B Y G', 'G G O G Y'],
};

const goals = (page) => page.getByRole('list', { name: 'Goals', exact: true });
const results = (page) => page.getByRole('region', { name: 'Results' });

async function start(page, route) {
  await open(page, route);
  await button(page, 'Start').click();
}

async function playAll(page, moves) {
  for (const move of moves) {
    await atRest(page);
    await clickMove(page, move);
  }
}

test('winning level 1 unlocks level 2, for good, and the backup carries that', async ({
  page,
  browser,
  baseURL,
}) => {
  await page.goto('#/');
  await link(page, 'Boardwalk').click();
  await expect(page.getByRole('img', { name: /^Level 2, .*locked/ })).toBeVisible();
  await page.getByRole('link', { name: /^Level 1,/ }).click();
  await expect(page.getByRole('region', { name: 'Goals of this level' })).toContainText(
    'Collect 15 red hearts',
  );

  await start(page, `#/levels/1?seed=${WIN.seed}`);
  await expectColoursToMatchNames(page);
  await playAll(page, WIN.moves);
  await expect(results(page)).toContainText('You won!');
  await expect(score(page)).toHaveText(run(WIN).score.toLocaleString('en-US'));
  await link(page, 'Next level').click();
  await expect(page.getByRole('heading', { name: 'Level 2', level: 2 })).toBeVisible();
  await expect(button(page, 'Start')).toBeFocused();

  await link(page, 'Map').click();
  await page.reload();
  await expect(page.getByRole('link', { name: /^Level 1, .*\d stars?$/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /^Level 2, .*not won yet/ })).toBeVisible();
  await expect(page.getByRole('img', { name: /^Level 3, .*locked/ })).toBeAttached();

  await page.goto('#/replays');
  const backup = await downloadFrom(page, 'Back up');
  const other = await browser.newPage({ baseURL });
  await other.goto('#/replays');
  await chooseFile(other, Buffer.from(backup.text), 'Restore');
  await expect(other.getByText('Backup restored')).toBeVisible();
  await other.goto('#/levels');
  await expect(other.getByRole('link', { name: /^Level 2,/ })).toBeVisible();
  await other.close();
});

test('a game begun on a level’s former form counts, but not one on a lookalike', async ({
  page,
}) => {
  const former = {
    number: 1,
    kinds: 5,
    moveLimit: 16,
    stars: [900, 2800, 3900],
    goals: { red: 15 },
    layout: Array(6).fill('. . . . . . .'),
  };
  const moves = ['b1-b2', 'c3-c4', 'd5-d6', 'f5-g5'];
  for (const [level, second] of [
    [{ ...former, moveLimit: 99 }, /^Level 2, .*locked/],
    [former, /^Level 2, .*not won yet/],
  ]) {
    await page.goto('#/replays');
    await chooseFile(page, { mode: 'rush', seed: '1', level, moves });
    // The library has a Resume too, once it holds the first of these games.
    await page.getByRole('slider', { name: 'Timeline' }).waitFor();
    await button(page, 'Resume').click();
    await expect(button(page, 'Hint')).toBeVisible();
    await playAll(page, ['b2-b3']);
    await expect(results(page)).toContainText('You won!');
    await link(page, 'Map').click();
    await expect(page.getByLabel(second)).toBeAttached();
  }
});

test('collected things fly to their counter, and the bonus can be skipped but not its points', async ({
  page,
}) => {
  const game = {
    mode: 'rush',
    level: { ...OWN_LEVEL, goals: { red: 3 } },
    refill: ['O', 'P', 'O', '', ''],
  };
  await page.clock.install();
  await page.goto('#/replays');
  await chooseFile(page, game);
  await button(page, 'Resume').click();
  await button(page, 'Start').click();
  await atRest(page);
  await freeze(page);
  await clickMove(page, 'c2-c1');
  await page.clock.fastForward(150);
  await expect(page.locator('.flights canvas')).toHaveCount(3);
  await expect(goals(page)).toContainText('3 red hearts to go');
  await page.clock.fastForward(700);
  await expect(goals(page)).toContainText('done');
  await button(page, 'Skip').click();
  await page.clock.resume();
  const expected = run({ ...game, moves: ['c2-c1'] }).score.toLocaleString('en-US');
  await expect(results(page)).toContainText(expected);
});

test('a level file opens, names its elements, and works with undo, hints, links and the inspector', async ({
  page,
}) => {
  await page.goto('#/levels');
  await chooseFile(
    page,
    { ...OWN_LEVEL, layout: OWN_LEVEL.layout.with(2, 'B Y X P F') },
    'Open a level file',
  );
  await expect(page.getByRole('alert')).toContainText('"layout": c3: "X"');
  await chooseFile(page, OWN_LEVEL, 'Open a level file');
  await expect(page.getByRole('heading', { name: '<b>Mine</b>', level: 3 })).toBeVisible();
  await button(page, 'Start').click();
  await atRest(page);
  for (const name of [
    'a1 red heart, on syrup',
    'd1 cherry',
    'e1 hole',
    'b2 brittle, 3 hits left',
    'd2 blue swirl, tangled',
    'e3 fudge',
    'b4 green pillow, on double syrup',
  ]) {
    await expect(page.getByRole('gridcell', { name, exact: true })).toBeAttached();
  }
  await cell(page, 'b2').click();
  await expect(page.getByRole('gridcell', { selected: true })).toHaveCount(0);

  await playAll(page, ['c2-c1']);
  await expect(status(page)).toContainText('of syrup to go');
  await expect(goals(page)).toContainText('Collect 3 red hearts: done');
  await button(page, 'Undo').click();
  await expect(goals(page)).toContainText('3 red hearts to go');
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText('Hint: swap');
  await button(page, 'Redo').click();
  await page.reload();
  await expect(goals(page)).toContainText('Collect 3 red hearts: done');
  expect((await storedGames(page))[0].level.name).toBe(OWN_LEVEL.name);

  await button(page, 'Replay').click();
  await expect(timeline(page)).toBeVisible();
  expect(run(page.url()).wanted.red).toBe(0);
  await button(page, 'Review').click();
  await expect(page.getByText('Accuracy', { exact: true })).toBeVisible();
  await button(page, 'Inspect').click();
  await page.getByRole('tab', { name: 'Systems' }).click();
  await page.getByLabel('Break before crack').check();
  await button(page, 'Continue').click();
  await expect(page.locator('[aria-current=step]')).toHaveText('crack');
});

test('a lost level says what was missing and can be retried; a locked one does not count', async ({
  page,
}) => {
  await page.goto('#/replays');
  await chooseFile(page, { ...OWN_LEVEL, moveLimit: 1 });
  await button(page, 'Start').click();
  await playAll(page, ['c2-c1']);
  await expect(results(page)).toContainText(/Out of moves, with \d layers? of syrup to go/);
  await button(page, 'Review').click();
  await button(page, 'Back to the game').click();
  await button(page, 'Retry').click();
  await expect(goals(page)).toContainText('3 red hearts to go');

  const { seed, moves } = JSON.parse(
    readFileSync('tests/fixtures/level-wins/05.taffy.json', 'utf8'),
  );
  await open(page, `#/levels/5?seed=${seed}`);
  await button(page, 'Practise').click();
  await playAll(page, moves);
  await expect(results(page)).toContainText('You won!');
  await link(page, 'Map').click();
  await expect(page.getByRole('img', { name: /^Level 6, .*locked/ })).toBeAttached();

  await page.goto('#/levels/999');
  await expect(page.getByRole('alert')).toHaveText(
    `There is no level "999"; the Boardwalk has 1 to ${readdirSync('assets/levels').length}.`,
  );
});

test('what cannot be moved says how to get rid of it, until the next touch', async ({ page }) => {
  await page.goto('#/replays');
  await chooseFile(page, OWN_LEVEL);
  await button(page, 'Start').click();
  await atRest(page);
  for (const [name, words] of Object.entries({ b2: 'brittle', d2: 'tangled', e3: 'fudge' })) {
    await clickMove(page, name);
    await expect(page.locator('.tip')).toContainText(words);
    await expect(status(page)).toContainText(words);
  }
  await clickMove(page, 'a5');
  await expect(page.locator('.tip')).toHaveCount(0);
  await page.keyboard.press('Escape');

  // Pushing against a blocker, a swap on syrup that makes no match, and a touch of a cherry.
  await cell(page, 'a2').press('Shift+ArrowRight');
  await expect(page.locator('.tip')).toContainText('brittle');
  await cell(page, 'a4').press('Shift+ArrowRight');
  await expect(page.locator('.tip')).toContainText('syrup');
  await clickMove(page, 'd1');
  await expect(page.locator('.tip')).toContainText('cherry');

  await goals(page).getByRole('button', { name: /syrup/ }).click();
  const explanation = page.getByText('Wipe up all the syrup. Match taffies that stand on syrup');
  await expect(explanation).toBeVisible();
  await clickMove(page, 'a5');
  await expect(explanation).toBeHidden();
});

test('the next level’s name on the map leads to it, and cherries show their ways out', async ({
  page,
}) => {
  await page.goto('#/levels');
  await page.getByText('Open for Business').click();
  await expect(button(page, 'Start')).toBeVisible();
  await expect(page.locator('.rim-marks')).toHaveCount(0);
  await page.goto('#/levels/14');
  await expect(page.locator('.rim-marks')).toBeVisible();
  // They dim with the board under the goal card.
  await expect(page.locator('.rim-marks')).toHaveCSS('opacity', '0.45');
});

test('the map keeps its place when a phone is turned', async ({ page }) => {
  const stop = page.getByRole('list', { name: 'Levels' }).getByRole('listitem').nth(19);
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('#/levels');
  await stop.evaluate((item) => item.scrollIntoView({ block: 'center' }));
  for (const [width, height] of [
    [1100, 700],
    [844, 390],
  ]) {
    await expect(stop).toBeInViewport();
    await page.setViewportSize({ width, height });
  }
  await expect(stop).toBeInViewport();
});

test('another level that calls itself number 1 does not count as that', async ({ page }) => {
  await page.goto('#/replays');
  await chooseFile(page, {
    mode: 'rush',
    origin: 'level',
    level: { ...OWN_LEVEL, number: 1, goals: { red: 3 } },
  });
  await button(page, 'Try this board').click();
  await button(page, 'Start').click();
  await playAll(page, ['c2-c1']);
  await expect(results(page)).toContainText('You won!');
  await link(page, 'Map').click();
  await expect(page.getByRole('link', { name: /^Level 1, .*not won yet/ })).toBeVisible();
});

test('frozen progress and a frozen level file still open', async ({ page }) => {
  const folder = 'tests/fixtures/frozen/v1-levels';
  await page.addInitScript(
    (stored) => Object.assign(localStorage, stored),
    readJson(`${folder}/local-storage.json`),
  );
  await page.goto('#/levels');
  await expect(page.getByRole('link', { name: /^Level 1, .*3 stars/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /^Level 3, .*not won yet/ })).toBeVisible();
  await chooseFile(page, readJson(`${folder}/level.json`), 'Open a level file');
  await expect(goals(page)).toContainText('17 layers of syrup to go');
});
