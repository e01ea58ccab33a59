import { makeChallengeLink } from '../../src/replay/formats/challenge-link';
import { writeLevel } from '../../src/replay/formats/level-file';
import { makeLevelLink } from '../../src/replay/formats/level-link';
import { openText } from '../../src/replay/formats/open';
import { SHORTEST, TOWER, WRONG } from '../fixtures/tower-puzzle';
import { atRest, button, clickMove, expect, link, open, STILL, status, test } from './helpers';
import { storedEntries, storedGames } from './stored';

test.use(STILL);

const moves = (page) => page.getByLabel('Moves', { exact: true });
const help = (page) => page.getByRole('region', { name: 'Help' });
const results = (page) => page.getByRole('region', { name: 'Results' });

async function play(page, line) {
  for (const move of line) {
    const before = Number(await moves(page).textContent());
    await clickMove(page, move);
    await expect(moves(page)).toHaveText(String(before + 1));
    await atRest(page);
  }
}

/** Asks for both stages of a hint, and returns its move. */
async function takeHint(page) {
  await button(page, 'Hint').click();
  await expect(status(page)).toHaveText(/^Hint: move the taffy on/);
  const [taffy] = (await status(page).textContent()).match(/[a-l]\d+/);
  await page.keyboard.press('h');
  await expect(status(page)).toContainText(`Hint: swap ${taffy} with`);
  return (await status(page).textContent()).match(/[a-l]\d+/g).join('-');
}

test('a puzzle from a link is solved after a wrong turn, the question and a hint', async ({
  page,
}) => {
  await open(page, makeLevelLink(TOWER));
  await expect(page.getByText('Fewest: 3')).toBeVisible();
  await play(page, WRONG);
  await expect(help(page)).toContainText('No move left, with 3 taffies to go');
  await button(page, 'Restart').click();
  await expect(moves(page)).toHaveText('0');
  await atRest(page);
  await play(page, WRONG.slice(0, 2));
  await expect(page.getByText('With help')).toBeHidden();
  await expect(button(page, 'Where did I go wrong?')).toBeEnabled();

  await button(page, 'Hint').click();
  await expect(help(page)).toContainText('It cannot be solved from here');
  await button(page, 'Where did I go wrong?').click();
  await expect(help(page)).toContainText('Move 2 made it impossible');
  await button(page, 'Back to before move 2').press('Enter');
  await expect(moves(page)).toHaveText('1');
  await atRest(page);
  expect(await takeHint(page)).toBe('e5-d5');
  await play(page, SHORTEST.slice(1));
  await expect(results(page)).toContainText('Bronze 3 moves');

  await expect.poll(() => storedEntries(page, 'puzzles.solved')).not.toEqual({});
  await page.reload();
  await expect(results(page)).toContainText('Bronze 3 moves');
  expect(await storedGames(page)).toHaveLength(1);
  // A new game does not wash the help away.
  await button(page, 'Again').press('Enter');
  await expect(moves(page)).toHaveText('0');
  await button(page, 'With help').click();
  await expect(page.getByRole('dialog')).toContainText('a new game can earn gold again');
});

test('the list leads to the first puzzle, and shows its medal after a reload', async ({ page }) => {
  await page.goto('#/puzzles/9999');
  await expect(page.getByRole('alert')).toContainText('There is no puzzle "9999"');
  await link(page, 'All puzzles').click();
  await link(page, 'Play puzzle 1').press('Enter');
  await atRest(page);
  const fewest = Number((await page.getByText('Fewest:').textContent()).match(/\d+/));
  for (let move = 0; move < fewest; move++) await play(page, [await takeHint(page)]);
  await expect(link(page, 'Next puzzle')).toHaveAttribute('href', '#/puzzles/2');
  await link(page, 'Puzzles').press('Enter');
  await expect.poll(() => storedEntries(page, 'puzzles.solved')).not.toEqual({});
  await page.reload();
  await expect(page.getByRole('link', { name: /^Puzzle 1,.*: bronze$/ })).toBeVisible();
  await expect(link(page, 'Play puzzle 2')).toBeVisible();
  await page.goto('#/stats');
  await expect(page.getByRole('region', { name: 'Puzzles solved' })).toContainText('1 of 120');
  await expect(page.getByText('Your story starts here')).toBeHidden();
});

test('a challenge waits at a dead end until it is given up', async ({ page }) => {
  const game = { mode: 'rush', level: writeLevel(TOWER), moves: SHORTEST };
  const challenge = makeChallengeLink({ name: 'Ada', record: openText(JSON.stringify(game)) });
  await page.goto(challenge);
  await button(page, 'Start').click();
  await atRest(page);
  await play(page, WRONG);
  await expect.poll(() => storedGames(page)).toMatchObject([{ moves: WRONG }]);
  await page.reload();
  await expect(help(page)).toContainText('No move left');
  await page.goto('#/');
  await page.goto(challenge);
  await expect(help(page)).toContainText('No move left');

  await button(page, 'Undo').click();
  await expect(moves(page)).toHaveText('2');
  await button(page, 'Menu').click();
  await button(page, 'Give up').press('Enter');
  await expect(results(page)).toContainText('Ada wins');
  await page.reload();
  await expect(results(page)).toContainText('Ada wins');
});

test('an untouched puzzle of the day changes at midnight', async ({ page }) => {
  await page.clock.install({ time: new Date(2027, 2, 3, 23, 0) });
  await open(page, '#/puzzles/daily');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('3 March: Puzzle of the day');
  await page.clock.fastForward('01:01:00');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('4 March: Puzzle of the day');
});
