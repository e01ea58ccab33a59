import { atRest, button, cell, clickMove, expect, run, score, status, test } from './helpers';
import { readJson, view } from './stored';

const { moves, ...START } = readJson('tests/fixtures/works.taffy.json');

test('gulls, pipes, belts and machines are named and explained, and play as the command line says', async ({
  page,
}) => {
  await view(page, START);
  await button(page, 'Resume').click();
  await expect(page.getByRole('region', { name: 'Goals of this level' })).toContainText(
    'Set off 9 gulls',
  );
  await button(page, 'Start').click();
  await atRest(page);
  for (const [name, description, advice] of [
    ['d2', 'purple gumdrop, gull', 'flies to where it helps most'],
    ['a4', 'orange twist, over a pipe to f1', 'comes out of the one that looks the same'],
    ['e6', 'orange twist, on a belt to a6', 'goes back to the start of the belt'],
    ['e1', 'purple gumdrop, under a machine: rainbow', 'every 4th new taffy'],
  ]) {
    await expect(cell(page, name)).toHaveAccessibleName(`${name} ${description}`);
    await cell(page, name).click();
    await expect(page.locator('.tip')).toContainText(advice);
    await page.keyboard.press('Escape');
  }

  await clickMove(page, moves[0]);
  await expect(status(page)).toContainText(/A gull flew to .*The belts moved/);
  await expect(page.getByRole('list', { name: 'Goals' })).toContainText('3 gulls to go');
  await expect(score(page)).toHaveText(String(run({ ...START, moves }).score));
});
