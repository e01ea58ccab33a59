import { cascading } from '../fixtures/cascading';
import {
  atRest,
  button,
  clickMove,
  expect,
  expectColoursToMatchNames,
  link,
  open,
  playMoves,
  rowsOf,
  run,
  test,
} from './helpers';
import { installProbe } from './probe';
import {
  chooseFile,
  downloadFrom,
  FROZEN,
  firstDatabase,
  readJson,
  storedGames,
  timeline,
  view,
} from './stored';

const loseContext = (page) =>
  page.evaluate(() => {
    const canvas = document.querySelector('.stage-host canvas');
    canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
    return new Promise((resolve) => canvas.addEventListener('webglcontextlost', () => resolve()));
  });

test('a lost WebGL context comes back with the same board, in mid-move too', async ({ page }) => {
  await open(page, '#/play/zen?seed=7');
  const before = await rowsOf(page);
  await loseContext(page);
  await expectColoursToMatchNames(page);
  expect(await rowsOf(page)).toEqual(before);

  const moves = await playMoves(page, 1);
  await button(page, 'Undo').click();
  await loseContext(page);
  await atRest(page);
  await clickMove(page, moves[0]);
  await expect.poll(() => rowsOf(page)).toEqual(run({ mode: 'zen', seed: 7, moves }).board);
  await expectColoursToMatchNames(page);
});

test.describe('an unexpected error', () => {
  test.use({ expectedErrors: /On purpose|Failed to fetch/ });

  for (const [where, breakIt] of Object.entries({
    'in a frame': () => {
      WebGL2RenderingContext.prototype.drawElements = () => {
        throw new Error('On purpose');
      };
      // By key, because a click so soon after the move's own may be taken for its echo.
      const enter = new KeyboardEvent('keydown', { key: 'Enter', bubbles: true });
      document.querySelector('[role=gridcell]').dispatchEvent(enter);
    },
    'in a promise': () => void Promise.reject(new Error('On purpose')),
    'in the page’s own rendering': () => {
      HTMLDialogElement.prototype.showModal = () => {
        throw new Error('On purpose');
      };
      dispatchEvent(new KeyboardEvent('keydown', { key: 'm' }));
    },
  })) {
    test(`${where} is shown, with ways to save the game and to go on`, async ({ page }) => {
      await open(page, '#/play/rush?seed=7');
      await playMoves(page, 1);
      const board = await rowsOf(page);
      await page.evaluate(breakIt);
      await expect(page.getByRole('alert')).toContainText('On purpose.');
      expect(run((await downloadFrom(page, 'Save the game')).text).board).toEqual(board);
      await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
      await expect.poll(() => rowsOf(page)).toEqual(board);
    });
  }

  test('in fetching a screen’s code is shown, and a reload mends it', async ({ page }) => {
    await page.goto('#/');
    await page.route('**/library-screen-*.js', (route) => route.abort());
    await link(page, 'Replays').click();
    await expect(page.getByRole('alert')).toContainText('Failed to fetch');
    await page.unrouteAll();
    await button(page, 'Reload').click();
    await expect(page.getByRole('heading', { name: 'Replays' })).toBeVisible();
  });
});

test.describe('a game that is slow to open', () => {
  const progress = (page) => page.getByRole('dialog', { name: 'Opening a long game' });

  // The same long cascade, played from the start again and again, which takes many minutes.
  const variations = Array(20_000).fill({ line: 0, after: 0, moves: ['a4-b4'] });
  const slow = { ...cascading(3000), variations };

  test('shows its progress, and is given up by Cancel but not by a stray click', async ({
    page,
  }) => {
    await page.goto('#/replays');
    await chooseFile(page, slow);
    await expect(progress(page)).toContainText(/Move [\d,]+ of 20,001/);
    await page.mouse.click(5, 5);
    await button(page, 'Cancel').click();
    await expect(page.getByRole('alert')).toContainText('you cancelled opening it');
    await expect(progress(page)).toBeHidden();
    expect(await storedGames(page)).toEqual([]);
  });

  test('can be left out of a restore, which goes on with the rest', async ({ page }) => {
    const games = [slow, cascading(3)].map((game) => ({ file: JSON.stringify(game) }));
    const levels = { won: { 1: { stars: 2, score: 3000, assisted: false } } };
    await page.goto('#/replays');
    await chooseFile(page, { format: 'taffy-tangle-backup', version: 1, levels, games }, 'Restore');
    await button(page, 'Cancel').click();
    await expect(page.getByRole('alert')).toHaveText('Left out game 1: you cancelled opening it.');
    await expect(page.getByText('1 game added')).toBeVisible();
    await page.goto('#/levels');
    await expect(page.getByRole('link', { name: /^Level 1, .*2 stars/ })).toBeVisible();
  });

  test('stays as it is stored when resuming it is cancelled', async ({ page }) => {
    const { files, summaries } = readJson(`${FROZEN}/database.json`);
    const { format, undos, hints, assisted } = JSON.parse(files.frozen0);
    const file = { format, undos, hints, assisted, rules: {}, ...slow };
    const rows = { files: { slow: JSON.stringify(file) }, summaries: { slow: summaries.frozen0 } };
    await page.goto('#/nowhere');
    await firstDatabase(page, rows);
    await page.evaluate(() => history.replaceState({ gameId: 'slow' }, '', '#/play/rush'));
    await page.reload();
    await button(page, 'Cancel').click();
    await expect(page.getByRole('alert')).toHaveText('You cancelled opening it.');
    expect(await storedGames(page)).toEqual([file]);
  });

  test('comes out whole', async ({ page }) => {
    const game = readJson(`${FROZEN}/rush-played-out.taffy.json`);
    await page.addInitScript(() => {
      // Each look at the clock finds a second gone, so the reading pauses after every move.
      let now = 0;
      performance.now = () => (now += 1000);
      new MutationObserver(() => {
        window.sawProgress ||= Boolean(document.querySelector('dialog progress'));
      }).observe(document, { childList: true, subtree: true });
    });
    await view(page, game);
    expect(await page.evaluate(() => window.sawProgress)).toBe(true);
    await expect(progress(page)).toBeHidden();
    await timeline(page).press('End');
    await expect.poll(() => rowsOf(page)).toEqual(run(game).board);
  });
});

test.describe('at a fixed quality', () => {
  test.use({ settings: { taught: true, idleHints: false, quality: 'medium' } });

  test('the canvas keeps its size from rest to motion, since resizing stalls a frame', async ({
    page,
  }) => {
    await open(page, '#/play/zen?seed=7');
    await page.locator('.stage-host canvas').evaluate((canvas) => {
      window.resizes = 0;
      new MutationObserver(() => window.resizes++).observe(canvas, { attributes: true });
    });
    await playMoves(page, 1);
    await expectColoursToMatchNames(page);
    expect(await page.evaluate(() => window.resizes)).toBe(0);
  });
});

test('the security policy allows nothing inline and no other host', async ({ page }) => {
  await page.goto('#/nowhere');
  const policy = await page
    .locator('meta[http-equiv=Content-Security-Policy]')
    .getAttribute('content');
  expect(policy.split('; ').filter((rule) => !/^[\w-]+ '(none|self)'$/.test(rule))).toEqual([
    "img-src 'self' blob:",
    'media-src blob:',
  ]);
  expect(policy).toContain("default-src 'none'");
});

for (const [quality, calls] of Object.entries({ auto: 24, high: 26 })) {
  test.describe(`at ${quality} quality`, () => {
    test.use({
      settings: { taught: true, speed: 2.5, quality },
      viewport: { width: 640, height: 480 },
    });

    test(`a combo amid every blocker compiles no shader, in at most ${calls} draw calls`, async ({
      page,
    }) => {
      await page.addInitScript(installProbe);
      const layout = [
        '. . C . . .',
        '. * * . R+ .',
        '& @9 @3 @20 . G|',
        '1 2 3 F ~ =',
        '. . . . . .',
      ];
      await view(page, { mode: 'rush', level: { moveLimit: 5, goals: { score: 99_999 }, layout } });
      await button(page, 'Resume').click();
      await button(page, 'Start').click();
      await atRest(page);
      const before = await page.evaluate(() => probe.shadersCompiled);
      await clickMove(page, 'b2-c2');
      await atRest(page);
      const { shadersCompiled, frames, intervals } = await page.evaluate(() => probe);
      expect([shadersCompiled, intervals]).toEqual([before, 0]);
      const most = Math.max(...frames.slice(-20).map(({ drawCalls }) => drawCalls));
      expect(most).toBeGreaterThan(0);
      expect(most).toBeLessThanOrEqual(calls);
    });
  });
}
