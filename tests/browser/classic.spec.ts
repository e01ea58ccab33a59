import {
  atRest,
  board,
  button,
  cell,
  centreOf,
  clickMove,
  expect,
  expectColoursToMatchNames,
  expectGame,
  freeze,
  movesOn,
  open,
  playMoves,
  rowsOf,
  run,
  score,
  status,
  test,
} from './helpers';

const GAME = { mode: 'classic', seed: 7 };
const selected = (page) => page.getByRole('gridcell', { selected: true });

test('a whole game by clicks ends as the command line says, and looks as it is named', async ({
  page,
}) => {
  await open(page, '#/play/classic?seed=7');
  await expect(page.getByRole('gridcell')).toHaveCount(63);
  await expectColoursToMatchNames(page);

  const moves = await playMoves(page, 5);
  for (const key of ['z', 'Control+z']) await page.keyboard.press(key);
  await button(page, 'Undo').click();
  await expectGame(page, run({ ...GAME, moves: moves.slice(0, 2) }));
  for (const key of ['y', 'Control+Shift+z']) await page.keyboard.press(key);
  await button(page, 'Redo').click();
  await expectGame(page, run({ ...GAME, moves }));
  await expectColoursToMatchNames(page);

  while (!/You (won|lost)/.test(await status(page).textContent()))
    moves.push(...(await playMoves(page, 1)));
  const result = run({ ...GAME, moves });
  expect(result.status).toBe('won');
  await expectGame(page, result);
  await expect(page.getByRole('heading', { name: 'You won!' })).toBeVisible();

  await button(page, 'Undo').click();
  await expectGame(
    page,
    result.moves
      .slice(0, -1)
      .reduce((sum, { points, board }) => ({ score: sum.score + points, board }), { score: 0 }),
  );
  await expectColoursToMatchNames(page);
  await button(page, 'Redo').click();
  await button(page, 'Play again').click();
  await expect(score(page)).toHaveText('0');
});

test('selecting, deselecting, cancelling, and a swap that springs back', async ({ page }) => {
  await open(page, '#/play/classic?seed=7');
  const start = run(GAME);
  await cell(page, 'c4').click();
  await expect(selected(page)).toHaveAccessibleName(/^c4 /);
  await page.mouse.click(20, 600);
  await expect(selected(page)).toHaveAccessibleName(/^c4 /);
  await cell(page, 'c4').click();
  await expect(selected(page)).toHaveCount(0);
  await clickMove(page, 'c4-f8');
  await expect(selected(page)).toHaveCount(0);

  expect(start.legalMoves).not.toContain('a1-a2');
  await clickMove(page, 'a1-a2');
  await expect(status(page)).toHaveText('Swapping a1 and a2 makes no match.');
  await expectGame(page, start);
  await expectColoursToMatchNames(page);
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('a mouse drag swaps before the button is let go', async ({ page }) => {
  await open(page, '#/play/classic?seed=7');
  const [move] = await movesOn(page);
  const [from, to] = await Promise.all(move.split('-').map((name) => centreOf(page, name)));
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...from.map((start, axis) => start + (to[axis] - start) * 0.4), {
    steps: 3,
  });
  await expectGame(page, run({ ...GAME, moves: [move] }));
  await page.mouse.up();
  await expect(selected(page)).toHaveCount(0);
});

test('undo works in mid-cascade', async ({ page }) => {
  await page.clock.install();
  await open(page, '#/play/classic?seed=7');
  await freeze(page);
  await clickMove(page, (await movesOn(page))[0]);
  await page.clock.runFor(100);
  await expect(board(page)).toHaveAttribute('aria-busy', 'true');
  await page.keyboard.press('z');
  await page.clock.resume();
  await atRest(page);
  await expectGame(page, run(GAME));
  await expectColoursToMatchNames(page);
});

test('R deals a new board with the same target, and a bad target is refused', async ({ page }) => {
  await open(page, '#/play/classic?seed=7&target=5000');
  const first = await rowsOf(page);
  await page.keyboard.press('r');
  await expect.poll(() => rowsOf(page)).not.toEqual(first);
  await expect(page.getByText('Target 5,000')).toBeVisible();
  await page.goto('#/play/classic?target=<b>9</b>');
  await expect(page.getByRole('alert')).toHaveText(
    'The target must be 2000, 5000 or none, not "<b>9</b>".',
  );
});

test('a page at rest asks for no frames', async ({ page }) => {
  await page.clock.install();
  for (const route of ['#/', '#/play/classic?seed=7']) {
    await page.goto(route);
    await page.locator('canvas').first().waitFor();
    if (route !== '#/') await atRest(page).then(() => playMoves(page, 1));
    await freeze(page);
    for (let second = 0; second < 8; second++) await page.clock.fastForward(1000);
    const frames = await page.evaluateHandle(() => {
      const [asked, request] = [[], window.requestAnimationFrame];
      window.requestAnimationFrame = (callback) => asked.push(callback) && request(callback);
      return asked;
    });
    await page.clock.runFor(3000);
    expect(await frames.evaluate((asked) => asked.length)).toBe(0);
    await page.clock.resume();
  }
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [390, 844],
  [844, 390],
  [820, 1180],
  [3840, 2160],
]) {
  test(`at ${width} x ${height} everything is on screen and the board takes the room`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await open(page, '#/play/classic?seed=7');
    const box = await board(page).boundingBox();
    expect(Math.max(box.width / width, box.height / height)).toBeGreaterThan(0.72);
    for (const part of [board(page), score(page), ...(await page.getByRole('button').all())]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test('without WebGL the page says so, and what to try', async ({
  playwright,
  launchOptions,
  baseURL,
}) => {
  const browser = await playwright.chromium.launch({
    ...launchOptions,
    args: ['--disable-3d-apis'],
  });
  const page = await browser.newPage();
  await page.goto(`${baseURL}#/play/classic`);
  await expect(page.getByRole('alert')).toContainText(/WebGL.*hardware/s);
  await browser.close();
});

test.describe('with every taffy drawn as a mesh', () => {
  test.use({ settings: { taught: true, speed: 4, quality: 'high' } });
  test('each cell still shows its colour', async ({ page }) => {
    await open(page, '#/play/classic?seed=7');
    await playMoves(page, 1);
    await expectColoursToMatchNames(page);
  });
});
