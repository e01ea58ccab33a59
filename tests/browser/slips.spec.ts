import {
  atRest,
  button,
  cell,
  expect,
  expectGame,
  link,
  open,
  PHONE,
  playMoves,
  run,
  score,
  status,
  test,
} from './helpers';
import { cards, chooseFile, readJson, storedGames, timeline, view } from './stored';

const GAME = { mode: 'zen', seed: '7' };

test('after a new board and "Go back", Continue and the mode both find the game', async ({
  page,
}) => {
  await open(page, '#/play/zen?seed=7');
  const game = run({ ...GAME, moves: await playMoves(page, 2) });
  await page.keyboard.press('r');
  await expect(score(page)).toHaveText('0');
  await button(page, 'Go back').click();
  await expectGame(page, game);
  for (const way of [button(page, 'Continue'), link(page, 'Zen')]) {
    await page.goto('#/');
    await way.click();
    await expectGame(page, game);
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a double tap on Delete deletes one game, and the message names it', async ({ page }) => {
    await page.clock.install();
    await page.goto('#/replays');
    await chooseFile(page, readJson('tests/fixtures/backup-20-games.json'), 'Restore');
    await expect(page.getByText('20 games', { exact: true })).toBeVisible();
    const { x, y } = await button(page, 'Delete').first().boundingBox();
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
    await page.touchscreen.tap(x + 10, y + 10);
    await expect(page.getByText(/^Deleted “Rush, seed b19”, [\d,]+ points\.$/)).toBeVisible();
    await page.clock.runFor(300);
    await page.touchscreen.tap(x + 10, y + 10);
    await page.clock.resume();
    await expect(page.getByText('19 games', { exact: true })).toBeVisible();
    expect(await storedGames(page)).toHaveLength(19);
    await button(page, 'Undo').click();
    await expect(cards(page).first()).toContainText('seed b19');
  });
});

test('a double click on "Delete variation" deletes one, though another lies beneath', async ({
  page,
}) => {
  const legal = (moves) => run({ ...GAME, moves }).legalMoves;
  const [main, other] = legal([]);
  const [next, nested] = legal([other]);
  const variations = [
    { line: 0, after: 0, moves: [other, next] },
    { line: 1, after: 1, moves: [nested] },
  ];
  await page.clock.install();
  await view(page, { ...GAME, moves: [main], variations });
  const gameId = await page.evaluate(() => history.state.gameId);
  await page.evaluate(
    (id) => history.replaceState({ gameId: id, place: { line: 2, after: 2 } }, ''),
    gameId,
  );
  await page.reload();
  await expect(page.getByText('Variation at move 2')).toBeVisible();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
  await button(page, 'Delete variation').click();
  await expect(page.getByText('Variation at move 1', { exact: true })).toBeVisible();
  await button(page, 'Delete variation').click();
  await expect(page.getByText('Deleted the variation at move 2.')).toBeVisible();
  await expect.poll(() => storedGames(page)).toMatchObject([{ variations: [variations[0]] }]);
});

test('a file with no moves, and an own level left before its first, each get one card', async ({
  page,
}) => {
  await view(page, readJson('tests/fixtures/no-moves-yet.taffy.json'));
  for (const _ of ['once', 'and again']) {
    await page.goto('#/replays');
    await chooseFile(page, readJson('tests/fixtures/frozen/v1-levels/level.json'));
    await expect(button(page, 'Start')).toBeVisible();
  }
  await page.goto('#/replays');
  await expect(cards(page)).toHaveText([/Unfinished0 moves/, /Puzzle 1.*Received/]);
  await cards(page).last().getByRole('button', { name: 'Watch' }).click();
  await expect(timeline(page)).toBeAttached();
});

test('a rename in a second tab stays on the one game, and that tab follows the play', async ({
  page,
  context,
}) => {
  await open(page, '#/play/zen?seed=7');
  await playMoves(page, 1);
  const tab = await context.newPage();
  await tab.goto('#/replays');
  await button(tab, 'Rename').click();
  await tab.getByLabel('Name', { exact: true }).fill('Low tide');
  await tab.keyboard.press('Enter');
  await expect(cards(tab)).toHaveText([/Low tide.*1 move/]);
  await playMoves(page, 2);
  await expect(cards(tab)).toHaveText([/Low tide.*3 moves/]);
});

test.describe('in Tic-Tac-Toe', () => {
  const tally = (page) => page.getByRole('definition');

  async function winAsX(page) {
    await open(page, '#/tictactoe');
    for (const name of ['a1', 'a2', 'b1', 'b2', 'c1']) await cell(page, name).click();
    await expect(tally(page)).toHaveText(['1', '0', '0']);
  }

  test('a click while looking back changes nothing, and playing on keeps the point', async ({
    page,
  }) => {
    await winAsX(page);
    await button(page, 'Previous move').click();
    await cell(page, 'c3').click();
    await expect(cell(page, 'c3')).toHaveAccessibleName('c3 empty');
    await button(page, 'Next move').click();
    await expect(status(page)).toContainText('X wins!');

    await button(page, 'Previous move').click();
    await button(page, 'Play from here').click();
    for (const name of ['c3', 'c2']) await cell(page, name).click();
    await expect(status(page)).toContainText('O wins!');
    await expect(tally(page)).toHaveText(['1', '1', '0']);
  });

  test('resetting the tally can be undone', async ({ page }) => {
    await winAsX(page);
    await button(page, 'Reset the tally').dblclick();
    await expect(tally(page)).toHaveText(['0', '0', '0']);
    await button(page, 'Bring it back').click();
    await page.reload();
    await expect(tally(page)).toHaveText(['1', '0', '0']);
    await expect(status(page)).toContainText('X wins!');
  });

  test('each tab keeps its own opponent, and they share the games', async ({ page, context }) => {
    await winAsX(page);
    const tab = await context.newPage();
    await tab.goto('#/tictactoe?opponent=hard');
    await expect(status(tab)).toContainText('Your turn');
    for (const _ of ['before a reload', 'and after']) {
      await expect(button(page, 'Two players')).toHaveAttribute('aria-pressed', 'true');
      await page.reload();
    }
    await button(tab, 'Two players').click();
    await button(page, 'Play again').click();
    await atRest(page);
    await cell(page, 'b2').click();
    await expect(cell(tab, 'b2')).toHaveAccessibleName('b2 X');
  });
});
