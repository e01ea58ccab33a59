import { bestSquares } from '../../src/tictactoe/opponent';
import { atRest, button, cell, expect, freeze, link, open, PHONE, status, test } from './helpers';
import { chooseFile, downloadFrom, FROZEN, readJson } from './stored';

const NAMES = ['a1', 'b1', 'c1', 'a2', 'b2', 'c2', 'a3', 'b3', 'c3'];
const tally = (page) => page.getByRole('definition');
const marks = async (page) =>
  (
    await page
      .getByRole('gridcell')
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.slice(3)))
  )
    .map((mark) => (mark === 'empty' ? '.' : mark))
    .join('');
const expectMarks = (page, expected) => expect.poll(() => marks(page)).toBe(expected);

async function take(page, squares) {
  for (const name of squares.split(' ')) await cell(page, name).click();
}

/** Any order of moves that leaves these marks. */
function movesFor(marks) {
  const [xs, os] = ['X', 'O'].map((mark) =>
    [...marks].flatMap((each, square) => (each === mark ? square : [])),
  );
  return xs.flatMap((square, turn) => (turn < os.length ? [square, os[turn]] : square));
}

test('two people play to a win, step through it, and go on to a draw', async ({ page }) => {
  await page.goto('#/');
  await link(page, 'Tic-Tac-Toe').click();
  await expect(status(page)).toContainText('X’s turn');
  await take(page, 'a1 a1');
  await expect(status(page)).toContainText('O’s turn');
  await take(page, 'a2 b1 b2 c1 c3');
  await expect(status(page)).toHaveText('X wins! Three in the top row');
  await expectMarks(page, 'XXXOO....');

  for (const name of ['Previous move', 'Previous move', 'Undo']) await button(page, name).click();
  await expectMarks(page, 'X..O.....');
  await page.reload();
  for (const name of ['Redo', 'Next move', 'Next move']) await button(page, name).click();
  await expect(status(page)).toContainText('X wins!');
  await expect(tally(page)).toHaveText(['1', '0', '0']);

  await button(page, 'Play again').click();
  await page.keyboard.press('ArrowDown');
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await take(page, 'a1 c1 a3 a2 c2 b1 b3 c3');
  await expect(status(page)).toContainText('draw');
  await expect(tally(page)).toHaveText(['1', '0', '1']);
  await button(page, 'Reset the tally').click();
  await expect(tally(page)).toHaveText(['0', '0', '0']);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const level of ['Moderate', 'Hard']) {
    test(`a perfect player does not lose to ${level}`, async ({ page }) => {
      await open(page, '#/tictactoe');
      await button(page, level).tap();
      await expect(page).toHaveURL(new RegExp(`opponent=${level.toLowerCase()}$`));
      await expect(status(page)).toContainText('Your turn');
      while (/Your turn/.test(await status(page).textContent())) {
        const [square] = bestSquares(movesFor(await marks(page)));
        await cell(page, NAMES[square]).tap();
        await expect(cell(page, NAMES[square])).toHaveAccessibleName(/X|O/);
        await atRest(page);
      }
      await expect(status(page)).toContainText(level === 'Hard' ? /draw/ : /draw|You win/);
      expect((await tally(page).allTextContents()).join('')).toMatch(/^(100|001)$/);
    });
  }
});

test('the coin and the computer’s beat ignore clicks, and undoing or leaving cancels its move', async ({
  page,
}) => {
  await page.clock.install();
  await open(page, '#/tictactoe');
  await freeze(page);
  await button(page, 'Hard').click();
  await expect(status(page)).toContainText('Tossing a coin');
  await take(page, 'b2');
  await expectMarks(page, '.........');
  for (let second = 0; second < 3; second++) await page.clock.fastForward(2500);

  await expect(status(page)).toContainText('Your turn');
  const before = await marks(page);
  const [first, second] = NAMES.filter((_, square) => before[square] === '.');
  await take(page, first);
  await expect(status(page)).toContainText('Computer’s turn');
  const waiting = await marks(page);
  await take(page, second);
  await expectMarks(page, waiting);
  await button(page, 'Undo').click();
  await page.clock.fastForward(5000);
  await expectMarks(page, before);

  await button(page, 'Redo').click();
  await link(page, 'Home').click();
  await page.clock.fastForward(5000);
  await page.goBack();
  await expectMarks(page, waiting);
  await page.clock.resume();
  await expect(status(page)).toContainText('Your turn');
});

test('a backup carries the game and the tally to another browser', async ({
  page,
  browser,
  baseURL,
}) => {
  // The library comes first, so that the backup must see what is played after it has loaded.
  await page.goto('#/replays');
  await button(page, 'Back up').waitFor();
  await open(page, '#/tictactoe');
  await take(page, 'a1 a2 b1 b2 c1');
  await page.goto('#/replays');
  const backup = Buffer.from((await downloadFrom(page, 'Back up')).text);

  const other = await browser.newPage({ baseURL });
  await other.goto('#/replays');
  await chooseFile(other, backup, 'Restore');
  await expect(other.getByText('Backup restored')).toBeVisible();
  await other.goto('#/tictactoe');
  await expectMarks(other, 'XXXOO....');
  await expect(tally(other)).toHaveText(['1', '0', '0']);
  await other.close();
});

test('a series stored in format 1 resumes, and an unknown opponent is refused', async ({
  page,
}) => {
  await page.goto('#/tictactoe?opponent=easy');
  await expect(page.getByRole('alert')).toContainText('not "easy"');
  await page.evaluate(
    (stored) => Object.assign(localStorage, stored),
    readJson(`${FROZEN}/local-storage.json`),
  );
  await page.reload();
  await page.goto('#/tictactoe');
  await expectMarks(page, 'O...X....');
  await expect(tally(page)).toHaveText(['0', '2', '5']);
});
