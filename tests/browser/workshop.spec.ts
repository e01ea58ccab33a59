import { execFileSync } from 'node:child_process';
import {
  atRest,
  button,
  cell,
  centreOf,
  clickMove,
  expect,
  expectLabelledEdges,
  link,
  open,
  PHONE,
  run,
  STILL,
  score,
  test,
} from './helpers';
import { chooseFile, downloadFrom, storedEntries, timeline } from './stored';

test.use(STILL);

const brush = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const tab = (page, name) => page.getByRole('tab', { name }).click();
const verdict = (page) => page.getByRole('status', { name: 'Verdict' });
const levels = (page) => page.getByRole('list', { name: 'Your levels' }).getByRole('listitem');
const cli = (args, input) =>
  execFileSync(process.execPath, ['dist/cli/main.js', ...args], { input, encoding: 'utf8' });

async function drag(page, ...cells) {
  await page.mouse.move(...(await centreOf(page, cells[0])));
  await page.mouse.down();
  for (const name of cells.slice(1)) await page.mouse.move(...(await centreOf(page, name)));
  await page.mouse.up();
}

async function newLevel(page) {
  await page.goto('#/workshop');
  await button(page, 'New level').click();
  await atRest(page);
}

async function playHint(page) {
  await button(page, 'Hint').click();
  const move = /([a-l]\d+)\D+([a-l]\d+)/;
  const status = page.getByRole('status', { name: 'Game' });
  await expect(status).toHaveText(move);
  await clickMove(
    page,
    move
      .exec(await status.textContent())
      .slice(1)
      .join('-'),
  );
}

test('a level with two mechanics is drawn, balanced, and played from its link in a fresh profile', async ({
  page,
  browser,
  baseURL,
}) => {
  await newLevel(page);
  await expectLabelledEdges(page, 'c5');
  await page.getByLabel('Mirror').selectOption('Sideways');
  await drag(page, 'b7', 'd7');
  await button(page, 'Make it a goal').click();
  await brush(page, 'Belt');
  await drag(page, 'a5', 'c5');
  await expect(cell(page, 'g7')).toHaveAccessibleName('g7 any taffy, on syrup');
  await expect(cell(page, 'h5')).toHaveAccessibleName('h5 any taffy, on a belt to g5');
  await tab(page, 'Rules');
  await page.getByLabel('Name').fill('Sticky <b>belts</b>');
  await expect(page.getByRole('list', { name: 'Goals' })).toHaveText(/^All the syrup/);

  await tab(page, 'Balance');
  await button(page, 'Hard').click();
  await expect(page.getByText(/Now it has \d+ moves/)).toBeVisible();
  await expect(page.getByText('It has played 500 games')).toBeVisible({ timeout: 90_000 });
  await expect(cell(page, 'b7')).toHaveAccessibleName(/left in \d+% of losses/);
  await button(page, 'Share').click();
  const url = await page.getByLabel('Link', { exact: true }).inputValue();
  await expect(page.getByRole('img', { name: 'The link as a QR code' })).toBeVisible();
  const { name, text } = await downloadFrom(page, 'Save file');
  expect([name, baseURL + cli(['link', '-'], text).trim()]).toEqual([
    'sticky-b-belts-b.level.json',
    url,
  ]);
  const { winRate } = JSON.parse(cli(['balance', url, '--json']));
  expect(winRate).toBeGreaterThanOrEqual(0.3);
  await expect(verdict(page)).toContainText(`wins ${Math.round(100 * winRate)}%`);
  await button(page, 'Close').click();

  await button(page, 'Watch a win').click();
  await expect(timeline(page)).toBeVisible();
  expect(run(page.url()).status).toBe('won');
  await button(page, 'Back').click();
  await button(page, 'Test').click();
  await button(page, 'Edit').click();
  await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'false');
  await expect(page.getByRole('tab', { name: 'Balance' })).toHaveAttribute('aria-selected', 'true');
  await page.close();

  const friend = await browser.newPage({
    viewport: { width: 700, height: 500 },
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
  });
  await open(friend, url);
  await expect(friend.getByRole('region', { name: 'Goals of this level' })).toContainText(
    'Sticky <b>belts</b>',
  );
  await button(friend, 'Keep').click();
  await button(friend, 'Start').click();
  await expect(friend.getByText('Assisted')).toHaveCount(0);
  await playHint(friend);
  await atRest(friend);
  await expect(score(friend)).not.toHaveText('0');
  const points = await score(friend).textContent();
  await friend.reload();
  await expect(score(friend)).toHaveText(points);
  await friend.keyboard.press('r');
  await expect(score(friend)).toHaveText('0');
  expect(friend.url()).toBe(url);
  await friend.goto(`${baseURL}#/workshop`);
  await expect(levels(friend)).toHaveCount(1);
  await friend.close();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a remix is painted by touch and keys, shows its faults, and is saved although it has them', async ({
    page,
    context,
  }) => {
    await open(page, '#/levels/1');
    await button(page, 'Menu').tap();
    await button(page, 'Remix').tap();
    await expect(page.getByRole('heading', { name: 'Open for Business remix' })).toBeVisible();
    await brush(page, 'Red heart');
    await cell(page, 'b2').tap();
    await cell(page, 'c2').focus();
    await page.keyboard.press('Shift+ArrowRight');
    await expect(verdict(page)).toHaveText('The board already holds a run at b2, c2, d2.');
    await expect(cell(page, 'd2')).toHaveAccessibleName('d2 red heart, has a fault');
    await expect
      .poll(async () => JSON.stringify(await storedEntries(page, 'workshop.levels')))
      .toContain('R R R');

    const second = await context.newPage();
    await open(second, page.url());
    await tab(second, 'Text');
    const field = second.getByLabel('Level file');
    await field.fill((await field.inputValue()).replace('R R R', 'R 2 R'));
    await expect(cell(page, 'c2')).toHaveAccessibleName(/^c2 brittle/);
    await field.fill('{ "moveLimit": ');
    await second.reload();
    await tab(second, 'Text');
    await expect(field).toHaveValue('{ "moveLimit": ');
    await expect(second.getByText('it is cut short')).toBeVisible();
    await second.close();
    await expect(verdict(page)).toContainText('Its text cannot be read');
    await cell(page, 'a1').tap();
    await expect(page.getByText('The text that could not be read is gone.')).toBeVisible();
  });
});

test('nothing is changed or lost unseen', async ({ page }) => {
  await page.goto('#/workshop');
  await button(page, 'New level').click();
  await atRest(page);
  // The second half of a double click on that button.
  await page.mouse.move(...(await centreOf(page, 'c3')));
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await tab(page, 'Rules');
  await cell(page, 'c3').click();
  await expect(page.getByRole('tab', { name: 'Paint' })).toHaveAttribute('aria-selected', 'true');
  await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'true');

  await cell(page, 'h8').click();
  await tab(page, 'Rules');
  const name = page.getByLabel('Name');
  await name.fill('Untitled leve');
  await name.pressSequentially('l 2');
  await name.blur();
  await name.fill('Another');
  await button(page, 'Undo').click();
  await expect(name).toHaveValue('Untitled level 2');
  await button(page, 'Rows: less').click();
  await expect(page.getByText('What stood beyond the new edge is gone.')).toBeVisible();

  await page.getByLabel('Score', { exact: true }).fill('10');
  await tab(page, 'Balance');
  await button(page, 'Hard').click();
  await expect(page.getByText('1 move, but the greedy bot still wins 100%')).toBeVisible();
});

test('the shelf imports, keeps best results, duplicates, and deletes with undo', async ({
  page,
}) => {
  const level = {
    name: 'Quick',
    moveLimit: 5,
    goals: { score: 10 },
    layout: Array(5).fill('. . . . .'),
  };
  await page.goto('#/workshop');
  await chooseFile(page, { ...level, goals: { sirup: 1 } }, 'Import');
  await expect(page.getByRole('alert')).toContainText('did you mean "syrup"');
  await chooseFile(page, level, 'Import');
  await link(page, 'Play').click();
  await playHint(page);
  await link(page, 'Your levels').click();
  await expect(levels(page)).toContainText(/Best [\d,]+Assisted/);

  await button(page, 'Delete').dblclick();
  await expect(page.getByText('Make a level of your own')).toBeVisible();
  await button(page, 'Undo').click();
  await page.reload();
  await button(page, 'Duplicate').dblclick();
  await expect(levels(page).getByRole('heading')).toHaveText(['Quick 2', 'Quick']);
});

test('a puzzle is painted, mended, solved as it is drawn, watched, and sent', async ({ page }) => {
  await page.goto('#/workshop');
  await button(page, 'New puzzle').click();
  await atRest(page);
  await expect(verdict(page)).toHaveText(/Paint some taffies/);
  await expect(page.getByRole('radio', { name: 'Fudge' })).toHaveCount(0);
  await drag(page, 'a5', 'b5');
  await expect(verdict(page)).toHaveText('No solution: there is no move');
  await drag(page, 'c2');
  await expect(cell(page, 'c2')).toHaveAccessibleName('c2 red heart, has a fault');
  await brush(page, 'Blue swirl');
  await drag(page, 'c3', 'd3');
  await drag(page, 'e1');
  await button(page, 'Drop').click();
  await expect(verdict(page)).toHaveText(/already holds a run/);
  await button(page, 'Undo').click();
  await brush(page, 'Red heart');
  await drag(page, 'd4');
  await button(page, 'Erase').click();
  await drag(page, 'd3');
  await drag(page, 'c2');
  await brush(page, 'Blue swirl');
  await drag(page, 'f5');
  await button(page, 'Drop').click();
  await expect(verdict(page)).toHaveText('Solvable in 1 move, 1 way');

  await tab(page, 'Solver');
  await page.getByLabel('Mark the first moves that work').check();
  await expect(page.getByText('A shortest solution begins with c5-d5.')).toBeVisible();
  await button(page, 'Share').click();
  const url = await page.getByLabel('Link', { exact: true }).inputValue();
  expect(JSON.parse(cli(['solve', url, '--json']))).toMatchObject({ moves: ['c5-d5'], ways: 1 });
  await button(page, 'Close').click();
  await button(page, 'Watch the solution').click();
  await expect(timeline(page)).toHaveAttribute('aria-valuetext', 'Move 1 of 1');
});
