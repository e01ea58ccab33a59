import {
  atRest,
  board,
  button,
  cell,
  clickMove,
  expect,
  expectColoursToMatchNames,
  expectGame,
  movesOn,
  open,
  playMoves,
  rowsOf,
  run,
  test,
} from './helpers';
import { inspectBefore, list, nextSystem, notice, openTab, panel, steps } from './inspecting';
import { database, readJson, storedGames, timeline, view } from './stored';

/** One move of two waves, in which a striped taffy fires. */
const { game: CASE, expected: RESULT } = readJson('tests/fixtures/cases.json').find(({ name }) =>
  name.includes('runs left by a blast'),
);
const WAVE = 'match blast score clear craft gravity spawn land';
const SYSTEMS = `input ${WAVE} ${WAVE} match outcome`.split(' ');

const gaps = async (page) => (await rowsOf(page)).join('').replace(/[^.]/g, '').length;

async function inspectLive(page) {
  await view(page, { ...CASE, moves: [] });
  await button(page, 'Resume').click();
  await button(page, 'Undo').waitFor();
  await button(page, 'Inspect').click();
  await expect(button(page, 'Step')).toBeDisabled();
  await atRest(page);
  await clickMove(page, CASE.moves[0]);
}

async function inspectReplay(page) {
  await view(page, CASE);
  await page.goto(`${page.url()}?inspect`);
}

for (const [where, begin] of Object.entries({
  'a live game': inspectLive,
  'a replay': inspectReplay,
})) {
  test(`steps through a cascade with a special, forwards and back, in ${where}`, async ({
    page,
  }) => {
    await begin(page);
    await expect(button(page, 'Step')).toBeEnabled();
    await expectGame(page, { board: CASE.board, score: 0 });
    const boards = [];
    for (const [index, system] of SYSTEMS.entries()) {
      await expect(nextSystem(page)).toHaveText(system);
      boards.push(await rowsOf(page));
      if (index === 5) {
        await expect(panel(page)).toContainText('clear removed 9 entities');
        expect(await gaps(page)).toBe(9);
        await expectColoursToMatchNames(page);
      }
      await button(page, 'Step').click();
    }
    await expectGame(page, RESULT);
    await openTab(page, 'Systems');
    await expect(panel(page).getByRole('heading', { name: /^match 3 runs/ })).toBeVisible();

    for (const system of SYSTEMS.toReversed()) {
      await page.keyboard.press(',');
      await expect(nextSystem(page)).toHaveText(system);
      expect(await rowsOf(page)).toEqual(boards.pop());
    }
    await expect(button(page, 'Step back')).toBeDisabled();
    await expectColoursToMatchNames(page);
    for (const wave of [1, 2]) {
      await button(page, 'Next wave').click();
      await expect(panel(page).getByText(`Wave ${wave}`, { exact: true })).toBeVisible();
    }
    await steps(page).fill('5');
    await expect(nextSystem(page)).toHaveText('craft');
  });

  test(`closing the panel in mid-move finishes the move, in ${where}`, async ({ page }) => {
    await begin(page);
    await steps(page).fill('7');
    await page.keyboard.press('i');
    await expect(panel(page)).toHaveCount(0);
    await expectGame(page, RESULT);
    await expectColoursToMatchNames(page);
    if (where === 'a replay') await expect(timeline(page)).toHaveValue('1');
    else
      await expectGame(
        page,
        run({ ...CASE, moves: [...CASE.moves, ...(await playMoves(page, 1))] }),
      );
  });
}

test('Continue stops at each kind of breakpoint', async ({ page }) => {
  await inspectLive(page);
  await openTab(page, 'Systems');
  await page.getByRole('checkbox', { name: 'Break before gravity' }).check();
  await page
    .getByRole('group', { name: 'Break after an event' })
    .getByRole('button', { name: 'blast' })
    .click();
  await cell(page, 'a1').click({ modifiers: ['Alt'] });
  await expect(page.getByRole('article', { name: 'Chosen entity' })).toContainText(/#1, .*, a1/);
  await expect(page.getByRole('list', { name: 'History' })).toContainText(
    /deal.*fall a1 to a2 \(to come\)/s,
  );
  await page.getByRole('checkbox', { name: 'Break when it changes' }).check();

  for (const [hit, system] of [
    ['blast event', 'score'],
    ['gravity runs next', 'gravity'],
    ['entity 1 changed', 'spawn'],
  ]) {
    await button(page, 'Continue').click();
    await expect(notice(page)).toHaveText(`Breakpoint: ${hit}.`);
    await expect(nextSystem(page)).toHaveText(system);
  }

  await page.getByRole('searchbox').fill('Falling, a1');
  await expect(list(page, 'Entities').getByRole('listitem')).toHaveText([/Falling toRow 1/]);

  await openTab(page, 'Changes');
  const row = page.getByRole('list', { name: 'Changed entities' }).getByRole('listitem').first();
  await expect(row).toHaveText(/#1 a1\s*Falling none →\s*to toRow 1/);
  await row.hover();
  await expect(page.locator('.overlay-lit')).toHaveCount(1);
});

test('stepping back crosses into an earlier move, and a reload keeps a move that was begun', async ({
  page,
}) => {
  await open(page, '#/play/zen?seed=7');
  const moves = await playMoves(page, 2);
  await page.keyboard.press('i');
  await expect(page.getByText('Zen · assisted')).toBeVisible();
  await button(page, 'Step back').click();
  await expect(panel(page)).toContainText(`Move 2, ${moves[1]}`);
  await expect(nextSystem(page)).toHaveText('outcome');
  await button(page, 'Continue').click();
  await atRest(page);
  moves.push((await movesOn(page))[0]);
  await clickMove(page, moves[2]);
  await button(page, 'Step').click();
  await page.keyboard.press('z');
  await expectGame(page, run({ mode: 'zen', seed: 7, moves: moves.slice(0, 2) }));
  await expect(button(page, 'Redo')).toBeEnabled();
  await button(page, 'Step').click();
  await page.reload();
  await expectGame(page, run({ mode: 'zen', seed: 7, moves }));
});

test('Undo in a what-if only ends it, and closing at an earlier move says so', async ({ page }) => {
  await open(page, '#/play/zen?seed=7');
  const moves = await playMoves(page, 2);
  await page.keyboard.press('i');
  await openTab(page, 'Edit');
  await page.getByRole('textbox', { name: 'Score resource' }).fill('5000');
  await openTab(page, 'Log');
  await expect(panel(page)).toContainText('This is the real game’s log.');
  await button(page, 'Undo').click();
  await expect(button(page, 'Real game')).toBeHidden();
  await expectGame(page, run({ mode: 'zen', seed: 7, moves }));

  await list(page, 'Log')
    .getByRole('button', { name: /^Move 1/ })
    .click();
  await page.keyboard.press('i');
  await expect(page.getByText('The inspector went back to an earlier move.')).toBeVisible();
});

test('a breakpoint on input gives notice', async ({ page }) => {
  await inspectBefore(page, 'match');
  await openTab(page, 'Systems');
  await page.getByRole('checkbox', { name: 'Break before input' }).check();
  await button(page, 'Continue').click();
  await expect(notice(page)).toHaveText('Breakpoint: input runs next.');
});

for (const steppedFirst of [true, false]) {
  test(`a move that is ${steppedFirst ? 'played' : 'only begun'} can be redone after stepping back past it`, async ({
    page,
  }) => {
    await open(page, '#/play/zen?seed=7');
    const moves = await playMoves(page, 1);
    await page.keyboard.press('i');
    await panel(page).waitFor();
    moves.push((await movesOn(page))[0]);
    await clickMove(page, moves[1]);
    if (steppedFirst) {
      await button(page, 'Continue').click();
      await steps(page).fill('0');
    }
    await button(page, 'Step back').click();
    await expect(panel(page)).toContainText(`Move 1, ${moves[0]}`);
    await page.keyboard.press('i');
    await button(page, 'Redo').click();
    await expectGame(page, run({ mode: 'zen', seed: 7, moves }));
  });
}

test('in Edit, a taffy and then its neighbour are picked, and no move is played', async ({
  page,
}) => {
  await open(page, '#/play/zen?seed=7&inspect');
  await openTab(page, 'Edit');
  const [move] = await movesOn(page);
  await clickMove(page, move);
  await expect(panel(page).getByRole('heading', { name: `, ${move.slice(3)}` })).toBeVisible();
  await expect(button(page, 'Step')).toBeDisabled();
});

for (const [width, height] of [
  [1000, 640],
  [390, 844],
  [844, 390],
]) {
  test(`at ${width} x ${height}, the notice, the step and a copied test case are in view`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await inspectBefore(page, 'input');
    await openTab(page, 'Systems');
    await page.getByRole('checkbox', { name: 'Break before outcome' }).check();
    await page.keyboard.press('c');
    await expect(notice(page)).toHaveText('Breakpoint: outcome runs next.');
    for (const part of [notice(page), nextSystem(page), button(page, 'Step'), board(page)])
      await expect(part).toBeInViewport({ ratio: 0.98 });
    for (const name of ['Schedule', 'Edit'])
      await expect(page.getByRole('tab', { name })).toBeInViewport({ ratio: 0.98 });
    await openTab(page, 'Edit');
    await button(page, 'Copy as test case').click();
    await expect(page.getByText('It fits into')).toBeInViewport({ ratio: 0.98 });
    await expect(page.getByRole('textbox', { name: 'Test case' })).toBeInViewport({ ratio: 0.4 });
  });
}

test('a typed board makes a sandbox and leaves the original; a bad one says why', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, '#/play/classic?seed=7&inspect');
  await openTab(page, 'Edit');
  const original = await rowsOf(page);
  async function useBoard(text) {
    await page.getByLabel('Rows of taffies').fill(text);
    await button(page, 'Use this board').click();
  }
  const withAtB1 = (sign) => original.join('\n').replace(/ \S+/, ` ${sign}`);
  await useBoard(withAtB1('P'));
  await expect(notice(page)).toHaveText(
    'Not changed: the board would hold a run at a1, b1, c1, b2, b3.',
  );

  await useBoard(withAtB1('*'));
  await expect(page.getByText('Classic · sandbox')).toBeVisible();
  await expect(cell(page, 'b1')).toHaveAccessibleName('b1 rainbow');
  await expect(button(page, 'Step')).toBeDisabled();
  await atRest(page);
  await openTab(page, 'Schedule');
  await clickMove(page, 'b1-a1');
  await openTab(page, 'Edit');
  await button(page, 'Step').click();
  await expect(nextSystem(page)).toHaveText('combo');
  await button(page, 'Continue').click();
  await button(page, 'Copy as test case').click();
  await expect(panel(page)).toContainText('Copied.');
  const {
    game,
    expected: { waves, ...expected },
  } = JSON.parse(await page.evaluate(() => navigator.clipboard.readText()));
  expect(run(game)).toMatchObject({ ...expected, moves: [{ waves }] });
  await expectGame(page, expected);

  await useBoard('r r b\nG B\nB G R');
  await expect(notice(page)).toContainText('row 2 has 2 cells, the others 3');
  await useBoard('r r b\nG B r+\nB G Y');
  await expectGame(page, { board: ['R R B', 'G B R+', 'B G Y'], score: 0 });

  const games = await storedGames(page);
  expect(games.filter(({ origin }) => origin === 'free')).toMatchObject([
    { board: original, moves: [] },
  ]);
  expect(games.filter(({ origin }) => origin === 'sandbox')).toHaveLength(2);
  expect((await database(page)).entries).toEqual([]);
});
