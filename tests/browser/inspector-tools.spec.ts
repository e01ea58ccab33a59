import { readFileSync } from 'node:fs';
import { zenOf } from '../fixtures/long-zen';
import {
  atRest,
  button,
  cell,
  expect,
  link,
  rowsOf,
  run,
  STILL,
  score,
  speak,
  test,
} from './helpers';
import { inspectBefore, list, nextSystem, notice, openTab, panel, steps, TOUR } from './inspecting';
import { readJson, storedGames, timeline, view } from './stored';

test.use(STILL);

const lit = (page) => page.locator('.overlay-found');
const query = (page) => page.getByRole('searchbox', { name: 'Query' });

async function enter(page, field, text) {
  await page.getByRole('textbox', { name: field, exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

test('Source shows the file of the next system, and lights what its query finds', async ({
  page,
}) => {
  await inspectBefore(page, 'wipe');
  await openTab(page, 'Source');
  await expect(panel(page)).toContainText('wipe’s query finds 6 entities now');
  await expect(lit(page)).toHaveCount(6);
  await expect(page.locator('.source .token-keyword').first()).toHaveText('export');
  await page.getByRole('button', { name: 'All of src/mechanics/syrup/rules.ts' }).click();
  expect((await page.locator('.source-line').allTextContents()).join('\n')).toBe(
    readFileSync('src/mechanics/syrup/rules.ts', 'utf8').trimEnd(),
  );
  await button(page, 'Step').click();
  await expect(page.locator('.source')).toContainText('export const clear');
});

test('the graph shows the way taken, the loop of a cascade, and each system’s runs', async ({
  page,
}) => {
  await inspectBefore(page, 'blast');
  const taken = () =>
    page.locator('g.edge-taken').evaluateAll((edges) => edges.map(({ dataset }) => dataset.edge));
  expect((await taken()).sort()).toEqual(['input match', 'match blast']);
  await expect(page.locator('.node-next')).toHaveText('blast');
  await button(page, 'Continue').click();
  await expect.poll(taken).toContain('slide match');
  await expect(page.locator('.node').filter({ hasText: /^match/ })).toHaveText(/2× [\d.]+ ms/);
  await page.locator('.node').filter({ hasText: /^wipe/ }).click();
  await expect(page.locator('.source')).toContainText('export const wipe');
});

test('edits make a what-if, which shows where it parts and leaves the real game alone', async ({
  page,
}) => {
  await inspectBefore(page, 'blast');
  const [rows, stored] = [await rowsOf(page), await storedGames(page)];
  await openTab(page, 'Edit');
  await cell(page, 'b4').click();
  await enter(page, 'Kind.value', '9');
  await expect(notice(page)).toHaveText('Not changed: the kinds are numbered from 1 to 6.');
  await expect(page.getByRole('textbox', { name: 'Kind.value' })).toHaveValue('1');

  await button(page, 'Remove Striped').click();
  await expect(cell(page, 'b4')).toHaveAccessibleName('b4 red heart, on syrup');
  await expect(page.locator('.overlay-differs')).toHaveCount(1);
  await expect(page.locator('.move-marker')).toHaveCount(0);
  await enter(page, 'Score resource', '1,000');
  await cell(page, 'a1').click();
  await page.getByLabel('Add a component').selectOption('Wrapped');
  await enter(page, 'Kind.value', '1');
  await expect(cell(page, 'a1')).toHaveAccessibleName('a1 red heart, wrapped');
  const card = page.getByRole('article', { name: 'What-if' });
  await expect(card.getByRole('listitem')).toHaveCount(4);
  await expect(card.getByRole('row', { name: /First difference/ })).toContainText(
    'blast: no event',
  );
  await expect(card.getByRole('row', { name: /ends/ })).toContainText(/90 points.*1,030 points/);
  await button(page, 'Continue').click();
  await expect(score(page)).toHaveText('1,030');

  await button(page, 'Real game').click();
  await expect(nextSystem(page)).toHaveText('blast');
  await expect.poll(() => rowsOf(page)).toEqual(rows);
  await button(page, 'Skip blast').click();
  await expect(nextSystem(page)).toHaveText('score');
  await page.keyboard.press('i');
  await expect(score(page)).toHaveText('90');
  expect(await storedGames(page)).toEqual(stored);
});

test('a big step lists its first changes, and the rest on request', async ({ page }) => {
  await inspectBefore(page, 'spawn');
  await openTab(page, 'Changes');
  const rows = list(page, 'Changed entities').getByRole('listitem');
  await expect(rows).toHaveCount(12);
  const all = page.getByRole('button', { name: /^Show all/ });
  const count = Number(/\d+/.exec(await all.textContent()));
  await all.click();
  await expect(rows).toHaveCount(count);
});

test('a query is completed, listed and lit, and stops Continue in both directions', async ({
  page,
}) => {
  await inspectBefore(page, 'input');
  await openTab(page, 'Entities');
  await query(page).fill('Spec');
  await expect(list(page, 'Completions')).toHaveText('Special');
  await page.keyboard.press('Tab');
  await page.keyboard.type(', !Matched, Kind.value = 1');
  await expect(list(page, 'Entities').getByRole('listitem')).toHaveText([/b4/]);
  await expect(lit(page)).toHaveCount(1);
  await steps(page).fill('2');
  await expect(panel(page)).toContainText('0 of 44 entities');

  await query(page).fill('Matched, Knid = 2');
  await expect(page.getByRole('alert')).toContainText('did you mean Kind?');
  for (const text of ['Score > 100', 'score.points = 90']) {
    await query(page).fill(text);
    await button(page, 'Break on it').click();
  }
  for (const [control, hit, move] of [
    ['Continue', 'score.points = 90', 1],
    ['Continue', 'Score > 100', 2],
    ['Continue backwards', 'score.points = 90', 1],
  ]) {
    await button(page, control).click();
    await expect(notice(page)).toHaveText(`Breakpoint: ${hit}.`);
    await expect(panel(page)).toContainText(`Move ${move}, ${TOUR.moves[move - 1]}`);
  }
});

test('the log is filtered, and leads to a step, as does "Who wrote this?"', async ({ page }) => {
  await inspectBefore(page, 'input');
  await openTab(page, 'Log');
  const rows = list(page, 'Log').getByRole('button');
  await expect(rows.first()).toContainText('Move 1, c3-c4');
  await page.getByLabel('Entity', { exact: true }).selectOption('#13 a3');
  await expect(rows).toHaveText([/wave 1 gravity fall/, /wave 1 land land/]);
  await page.getByLabel('Entity', { exact: true }).selectOption('Any entity');
  await page.getByLabel('Type of event').selectOption('swap');
  await expect(rows).toHaveCount(2);
  await page.getByLabel('Cell', { exact: true }).selectOption('b2');
  await expect(rows).toHaveText([/move 2/]);
  await rows.click();
  await expect(panel(page)).toContainText('Move 2, b1-b2');
  await expect(nextSystem(page)).toHaveText('match');

  await cell(page, 'a4').click();
  await button(page, 'Who wrote this? Position.row').click();
  await expect(notice(page)).toHaveText('land changed Position.row of #13 from 2 to 3.');
  await expect(panel(page)).toContainText('Move 1, c3-c4');
});

test('the log of 10,000 moves holds only the rows in view, and reaches the last', async ({
  page,
}) => {
  const game = zenOf(10_000);
  await inspectBefore(page, 'input', game);
  await openTab(page, 'Log');
  await page.getByLabel('Type of event').selectOption('swap');
  await expect(panel(page)).toContainText('10,000 events.');
  await page.getByRole('tabpanel').evaluate((it) => it.scrollTo(0, it.scrollHeight));
  const rows = list(page, 'Log').getByRole('button');
  await rows.filter({ hasText: 'move 10,000' }).click();
  await expect(panel(page)).toContainText(`Move 10,000, ${game.moves.at(-1)}`);
  expect(await rows.count()).toBeLessThan(40);
});

test('with the layers apart, each entity of a cell can be picked, however they are turned', async ({
  page,
}) => {
  await inspectBefore(page, 'input');
  await openTab(page, 'Entities');
  await button(page, 'Layers').click();
  const mark = page.locator('.layers-marks .overlay-lit');
  const centre = async () => {
    const { x, y, width, height } = await mark.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const { x, y, width, height } = await page.getByRole('application').boundingBox();
  const places = new Set();
  for (const turn of [0, 90]) {
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + turn, y + height / 2 + turn / 9, { steps: 3 });
    await page.mouse.up();
    for (const [text, name] of Object.entries({ Syrup: 'double syrup', Kind: 'purple gumdrop' })) {
      await query(page).fill(`c5, ${text}`);
      const place = await centre();
      places.add(String(place));
      await page.mouse.click(...place);
      await expect(page.getByRole('article', { name: 'Chosen entity' })).toContainText(
        `${name}, c5`,
      );
    }
  }
  expect(places.size).toBe(4);
});

test('a link leads to the very step, also of a move that has only been begun', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await view(page, { ...TOUR, moves: TOUR.moves.slice(0, 1) });
  await timeline(page).press('End');
  await button(page, 'Resume').click();
  await button(page, 'Undo').waitFor();
  await button(page, 'Inspect').click();
  await panel(page).waitFor();
  await atRest(page);
  for (const name of ['b1', 'b2']) await cell(page, name).click();
  await steps(page).fill('7');
  const [system, rows] = [await nextSystem(page).textContent(), await rowsOf(page)];
  await button(page, 'Copy a link to this step').click();
  await page.getByText('A link to this step is copied.').waitFor();
  const url = await page.evaluate(() => navigator.clipboard.readText());
  expect(url).toMatch(/\?inspect&move=1&step=7$/);
  expect(run(url).moves).toHaveLength(2);

  const other = await context.newPage();
  await other.goto(url);
  await expect(steps(other)).toHaveValue('7');
  await expect(nextSystem(other)).toHaveText(system);
  expect(await rowsOf(other)).toEqual(rows);
  await other.goto(url.replace('step=7', 'step=700'));
  await expect(notice(other)).toContainText('There is no step 700');
});

test('a frozen link to a step opens at the same system', async ({ page }) => {
  const frozen = readJson('tests/fixtures/frozen/v2/step-link.json');
  await page.goto(frozen.link);
  await expect(steps(page)).toHaveValue('7');
  await expect(nextSystem(page)).toContainText(frozen.system);
});

test('the tour starts from the title, and each stop shows what it speaks of', async ({ page }) => {
  await page.goto('#/');
  await link(page, 'ECS tour').click();
  const card = page.getByRole('complementary', { name: 'Tour' });
  for (const [title, shown] of Object.entries({
    Entities: page.getByRole('application', { name: 'layers' }),
    Components: page.getByRole('heading', { name: /red heart, striped across, b4/ }),
    Queries: page.getByText('3 of 44 entities'),
    Systems: page.getByText('clear’s query finds 6 entities'),
    'The schedule': page.locator('.node-next').filter({ hasText: 'land' }),
    'What-ifs': page.getByRole('article', { name: 'What-if' }).getByText('skipped blast'),
  })) {
    await expect(card).toContainText(`of 6: ${title}.`);
    await expect(shown).toBeVisible();
    // What a stop invites must not spoil the next.
    await button(page, 'Step').click();
    await page.getByRole('button', { name: /^(Next stop|End the tour)/ }).click();
  }
  await expect(card).toHaveCount(0);
  await page.goBack();
  await expect(link(page, 'ECS tour')).toBeVisible();
  expect(await storedGames(page)).toEqual([]);
});

test('the inspector stays English when the game speaks another language', async ({ page }) => {
  await inspectBefore(page, 'clear');
  await openTab(page, 'Entities');
  await list(page, 'Entities').getByRole('button').nth(3).click();
  await speak(page, 'en-XA');
  await expect(panel(page)).toHaveAttribute('lang', 'en');
  for (const tab of await panel(page).getByRole('tab').all()) {
    await tab.click();
    await expect(tab).toHaveAttribute('aria-selected', 'true');
    // The made-up language has an accent on every letter. The markup has the labels too.
    expect(await panel(page).innerHTML()).not.toMatch(/[áéíóú]/i);
  }
});
