import { atRest, button, cell, clickMove, expect, open, playMoves, status, test } from './helpers';
import { storedGames, view } from './stored';

const GAME = {
  mode: 'rush',
  level: {
    moveLimit: 9,
    goals: { fuses: 2 },
    layout: ['R@7 R Y O P', 'G B R G P', 'B Y G P O', 'O G B Y P', 'Y O O B G@2'],
  },
  refill: ['O', 'P', 'B', '', 'RYB'],
};

for (const motion of ['full', 'reduced']) {
  test.describe(`with ${motion} motion`, () => {
    test.use({ settings: { taught: true, idleHints: false, speed: 4, motion } });

    test('a fuse is put out, another burns down and loses the level, and undo takes that back', async ({
      page,
    }) => {
      await view(page, GAME);
      await button(page, 'Resume').click();
      await expect(page.getByRole('region', { name: 'Goals of this level' })).toContainText(
        /Put out 2 fuses.*counts down to 0, you lose/s,
      );
      await button(page, 'Start').click();
      await expect(cell(page, 'e5')).toHaveAccessibleName(
        'e5 green pillow, fuse with 2 moves left',
      );

      await atRest(page);
      await clickMove(page, 'c2-c1');
      await expect(status(page)).toContainText(
        'Put out the fuse on a1. The fuse on e5 has 1 move left.',
      );
      await expect(page.getByRole('list', { name: 'Goals' })).toContainText('1 fuse to go');

      await clickMove(page, 'd3-e3');
      const results = page.getByRole('region', { name: 'Results' });
      await expect(results).toContainText('A fuse burnt out');
      await page.reload();
      await expect(results).toContainText('A fuse burnt out');
      await expect(cell(page, 'e5')).toHaveAccessibleName('e5 green pillow, fuse burnt out');
      expect(await storedGames(page)).toMatchObject([{ version: 2 }, { version: 2 }]);

      await button(page, 'Undo').click();
      await expect(cell(page, 'e5')).toHaveAccessibleName('e5 green pillow, fuse with 1 move left');
    });
  });
}

test('a game fetches the looks of its own mechanics, and no others', async ({ page }) => {
  const looks = [];
  page.on('request', (request) => /\/look-/.test(request.url()) && looks.push(request.url()));
  await open(page, '#/play/rush');
  await playMoves(page, 1);
  expect(looks).toEqual([]);
  await view(page, GAME);
  // The fuse's and the boosters'.
  expect(looks).toHaveLength(2);
});
