import { parseSquare } from '../../src/game/cell-names';
import {
  atRest,
  button,
  cell,
  centreOf,
  expect,
  expectColoursToMatchNames,
  expectGame,
  link,
  movesOn,
  open,
  PHONE,
  playMoves,
  rowsOf,
  run,
  score,
  status,
  test,
} from './helpers';

const results = (page) => page.getByRole('region', { name: 'Results' });

async function expectResults(page, moves) {
  await expect(results(page)).toBeVisible();
  await button(page, 'Menu').dispatchEvent('click');
  const [, seed] = /seed (\w+)/.exec(await page.getByRole('dialog').textContent());
  await page.keyboard.press('Escape');
  const game = run({ mode: 'rush', seed, moves });
  await expectGame(page, game);
  const stars = [3000, 4500, 6500].filter((needed) => game.score >= needed).length;
  await expect(results(page).getByRole('img', { name: `${stars} of 3 stars` })).toBeVisible();
  await expect(results(page).getByRole('heading')).toHaveText(
    game.status === 'won' ? 'You won!' : 'You lost',
  );
  const most = (key) => Math.max(...game.moves.map((move) => move[key]));
  await expect(results(page).getByRole('definition')).toHaveText([
    '25',
    most('points').toLocaleString('en-US'),
    new RegExp(`^${most('waves')} wave`),
  ]);
  return game;
}

async function tabTo(page, target) {
  for (let presses = 0; presses < 20; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error('Tab never reached it');
}

test.describe('on a phone', () => {
  test.use(PHONE);

  async function finger(page) {
    const devtools = await page.context().newCDPSession(page);
    return (type, ...points) =>
      devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
  }

  test('from the title through a whole Rush game by touch', async ({ page }) => {
    await page.goto('#/');
    await link(page, 'Rush').tap();
    await atRest(page);
    const touch = await finger(page);
    const moves = [];
    while (moves.length < 25) {
      moves.push((await movesOn(page)).at(-1));
      const [from, to] = await Promise.all(
        moves
          .at(-1)
          .split('-')
          .map((name) => centreOf(page, name)),
      );
      if (moves.length % 2) {
        await touch('touchStart', from);
        await touch('touchMove', to);
        await touch('touchEnd');
      } else for (const point of [from, to]) await page.touchscreen.tap(...point);
      await expect(page.getByText(new RegExp(`^Moves left${25 - moves.length}$`))).toBeVisible();
      await atRest(page);
    }
    const game = await expectResults(page, moves);
    await link(page, 'Home').tap();
    await page.reload();
    await expect(page.getByText(`Best ${game.score.toLocaleString('en-US')}`)).toBeVisible();
  });

  test('a swipe down does not scroll, and no second finger or cancel leaves a taffy stuck', async ({
    page,
  }) => {
    await open(page, '#/play/rush?seed=7');
    const touch = await finger(page);
    const start = run({ mode: 'rush', seed: 7 });
    const [x, y] = await centreOf(page, 'a1');
    await touch('touchStart', [x, y]);
    for (const down of [10, 60, 300]) await touch('touchMove', [x, y + down]);
    await touch('touchEnd');
    // A page that had begun to scroll would have cancelled the pointer before the swap.
    await expect(status(page)).toHaveText('Swapping a1 and a2 makes no match.');
    expect(await page.evaluate(() => [scrollY, visualViewport.pageTop])).toEqual([0, 0]);

    const [from, to] = await Promise.all(
      start.legalMoves[0].split('-').map((name) => centreOf(page, name)),
    );
    const held = await centreOf(page, 'h8');
    await touch('touchStart', held);
    await touch('touchStart', held, from);
    await touch('touchMove', [held[0] - 12, held[1]], to);
    await touch('touchCancel');
    await expectGame(page, start);
    await expectColoursToMatchNames(page);
    for (const point of [from, to]) await page.touchscreen.tap(...point);
    await expectGame(page, run({ mode: 'rush', seed: 7, moves: [start.legalMoves[0]] }));
  });
});

test('from the title through a whole Rush game by keyboard alone', async ({ page }) => {
  await page.goto('#/');
  await tabTo(page, link(page, 'Rush'));
  await page.keyboard.press('Enter');
  await atRest(page);
  await tabTo(page, cell(page, 'a1'));

  let cursor = { row: 0, col: 0 };
  const walkTo = async (name) => {
    const goal = parseSquare(name);
    for (const [axis, back, forth] of [
      ['row', 'ArrowUp', 'ArrowDown'],
      ['col', 'ArrowLeft', 'ArrowRight'],
    ]) {
      const steps = goal[axis] - cursor[axis];
      for (let step = 0; step < Math.abs(steps); step++)
        await page.keyboard.press(steps < 0 ? back : forth);
    }
    cursor = goal;
  };
  const moves = [];
  while (moves.length < 25) {
    moves.push((await movesOn(page))[0]);
    const [from, to] = moves.at(-1).split('-');
    await walkTo(from);
    if (moves.length % 2)
      await page.keyboard.press(from[0] === to[0] ? 'Shift+ArrowDown' : 'Shift+ArrowRight');
    else {
      await page.keyboard.press('Enter');
      await walkTo(to);
      await page.keyboard.press('Space');
    }
    const standing =
      moves.length < 25 ? `${25 - moves.length} moves? left` : 'You (won|lost).* stars?';
    await expect(status(page)).toHaveText(new RegExp(`points.*Score [\\d,]+\\..* ${standing}\\.$`));
  }
  await expect(results(page)).toBeFocused();
  await expectResults(page, moves);
  await tabTo(page, button(page, 'Play again'));
  await page.keyboard.press('Enter');
  await expect(score(page)).toHaveText('0');
});

test('Zen is finished from the menu, Continue returns to it, and assisted scores stand apart', async ({
  page,
}) => {
  await open(page, '#/play/zen?seed=7');
  await playMoves(page, 2);
  const [rows, points] = [await rowsOf(page), await score(page).textContent()];
  await link(page, 'Taffy Tangle').click();
  await button(page, 'Continue').click();
  await expect.poll(() => rowsOf(page)).toEqual(rows);

  await button(page, 'Hint').click();
  await expect(status(page)).toContainText('Hint: swap');
  await button(page, 'Menu').click();
  await button(page, 'Finish game').click();
  await expect(status(page)).toContainText('Game finished');
  await button(page, 'Undo').click();
  await expect(status(page)).toHaveText(`Score ${points}.`);
  await button(page, 'Menu').click();
  await button(page, 'Finish game').click();
  await expect(results(page)).toContainText('Assisted');
  await expect(button(page, 'Hint')).toBeDisabled();
  await page.keyboard.press('h');
  await link(page, 'Home').click();
  await expect(page.getByText(`Assisted ${points}`)).toBeVisible();
  await expect(page.getByText(/^Best /)).toHaveCount(0);
});
