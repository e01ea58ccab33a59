import {
  atRest,
  button,
  cell,
  clickMove,
  expect,
  link,
  movesOn,
  open,
  PHONE,
  rowsOf,
  score,
  status,
  test,
} from './helpers';
import { haveWon, readJson, storedEntries, storedGames, view } from './stored';

const lesson = (page) => page.getByRole('region', { name: 'Lesson' });
const results = (page) => page.getByRole('region', { name: 'Results' });
const winOf = (number) => readJson(`tests/fixtures/level-wins/0${number}.taffy.json`);

/** The move that the lesson asks for, as a screen reader is told it. */
async function guidedMove(page) {
  await expect(status(page)).toContainText('Lesson:');
  return /Swap (\w\d) with (\w\d)/
    .exec(await status(page).textContent())
    .slice(1)
    .join('-');
}

async function playAll(page, moves) {
  for (const move of moves) {
    await atRest(page);
    if (await lesson(page).isVisible()) await page.keyboard.press('Escape');
    await clickMove(page, move);
  }
}

test.use(PHONE);

test.describe('a newcomer', () => {
  test.use({ settings: { lessons: true, idleHints: false, speed: 4 } });

  test('is led to level 1, through the first swap, and on to the lesson of level 2', async ({
    page,
  }) => {
    await page.goto('#/');
    await button(page, 'Play').tap();
    await expect(page.getByRole('heading', { name: 'Level 1', level: 2 })).toBeVisible();
    await button(page, 'Start').tap();
    await expect(lesson(page)).toContainText('line up three');
    const move = await guidedMove(page);
    const cellsOf = (each) => String(each.split('-').sort());
    const other = (await movesOn(page)).find((each) => cellsOf(each) !== cellsOf(move));
    if (other) await clickMove(page, other);
    await expect(score(page)).toHaveText('0');
    await clickMove(page, move);
    await expect(lesson(page)).toBeHidden();
    await expect(score(page)).not.toHaveText('0');

    const { seed, moves } = winOf(1);
    await open(page, `#/levels/1?seed=${seed}`);
    await button(page, 'Start').tap();
    await playAll(page, moves);
    await link(page, 'Next level').tap();
    await expect(page.getByRole('heading', { name: 'Level 2', level: 2 })).toBeVisible();
    await button(page, 'Start').tap();
    await expect(lesson(page)).toContainText('Line up four');
    await clickMove(page, await guidedMove(page));
    await expect(status(page)).toContainText(/Made .*striped/);
    expect((await storedGames(page)).filter(({ assisted }) => assisted)).toEqual([]);
  });
});

test.describe('a player', () => {
  test.use({ settings: { taught: true, lessons: true, idleHints: false, speed: 4 } });

  test('meets a lesson again after a reload, but not once it is skipped', async ({ page }) => {
    await haveWon(page, 4);
    await open(page, '#/levels/5');
    await page.reload();
    await button(page, 'Start').tap();
    await expect(lesson(page)).toContainText('syrup');
    // A booster would wreck the move that is being shown.
    await button(page, 'Hammer').tap();
    await cell(page, 'd4').tap();
    await expect(status(page)).toContainText('Lesson:');
    await expect(button(page, 'Undo')).toBeDisabled();
    await button(page, 'Skip').tap();
    await expect(lesson(page)).toBeHidden();
    await expect.poll(() => storedEntries(page, 'lessons.seen')).toEqual({ 'syrup wipe': true });
    await page.reload();
    await button(page, 'Start').tap();
    await atRest(page);
    await expect(status(page)).toContainText('moves left');
    await expect(status(page)).not.toContainText('stand on syrup');
  });

  test('unlocks the hammer with a fifth star, and tries it for free', async ({ page }) => {
    await haveWon(page, 4, 1);
    const { seed, moves } = winOf(5);
    await open(page, `#/levels/5?seed=${seed}`);
    await button(page, 'Start').tap();
    await page.keyboard.press('1');
    await expect(status(page)).toHaveText('Hammer unlocks at 5 stars. You have 4.');
    await playAll(page, moves);
    await expect(results(page)).toContainText('New: Hammer');

    // Level 1 has nothing else to teach.
    await open(page, '#/levels/1?seed=plain');
    await expect(page.locator('.hand')).toHaveCount(0);
    await button(page, 'Start').tap();
    await expect(page.locator('.hand')).toHaveCount(1);
    await expect(lesson(page)).toContainText('You have won the hammer');
    const before = await rowsOf(page);
    await button(page, 'Hammer').tap();
    await cell(page, 'c3').tap();
    await expect(lesson(page)).toContainText('That was only a try');
    await expect(score(page)).not.toHaveText('0');
    await button(page, 'Got it').tap();
    await expect(score(page)).toHaveText('0');
    await expect(button(page, 'Hammer')).toBeEnabled();
    await expect(button(page, 'Undo')).toBeDisabled();
    expect(await rowsOf(page)).toEqual(before);
  });

  test('sees what a near miss left, and goes back to the worst move', async ({ page }) => {
    await haveWon(page, 4);
    // The first move wastes the match that would have cracked the brittle.
    await view(page, {
      mode: 'rush',
      level: {
        moveLimit: 1,
        goals: { brittle: 'all' },
        layout: ['R R Y O P', 'G B R G O', 'B Y G P Y', 'O G P Y P', 'Y O B B 1'],
      },
      refill: ['OB', 'PY', 'BO', '', ''],
    });
    await button(page, 'Resume').tap();
    await button(page, 'Start').tap();
    await playAll(page, ['c2-c1']);
    await expect(results(page)).toContainText('So close!');
    await expect(results(page)).toContainText('You have won Encore');
    await expect(button(page, 'Encore')).toBeVisible();
    await expect(button(page, 'Retry')).toBeVisible();
    const hand = await page.locator('.near-miss .hand').boundingBox();
    const undo = await button(page, 'Undo').boundingBox();
    expect(hand.y + hand.height).toBeLessThan(undo.y + undo.height / 4);
    const ring = await page.locator('.left-over > i').boundingBox();
    const brittle = await cell(page, 'e5').boundingBox();
    expect(ring.x + ring.width / 2).toBeCloseTo(brittle.x + brittle.width / 2, -1);
    expect(ring.y + ring.height / 2).toBeCloseTo(brittle.y + brittle.height / 2, -1);
    expect((await results(page).boundingBox()).y).toBeGreaterThan(brittle.y + brittle.height);

    await button(page, 'Back to my worst move').tap();
    await expect(page.locator('.tip')).toContainText('Move 1 again');
    await expect(status(page)).toContainText('1 move left');
    await playAll(page, ['d3-d4']);
    await expect(results(page)).toContainText('You won!');
  });
});
