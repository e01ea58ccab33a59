import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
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
import { downloadFrom, view } from './stored';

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
      document.querySelector('[role=gridcell]').click();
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

test('the security policy allows nothing inline and no other host', async ({ page }) => {
  await page.goto('#/nowhere');
  const policy = await page
    .locator('meta[http-equiv=Content-Security-Policy]')
    .getAttribute('content');
  expect(policy.split('; ').filter((rule) => !/^[\w-]+ '(none|self)'$/.test(rule))).toEqual([]);
  expect(policy).toContain("default-src 'none'");
});

test('a Rush board needs at most 300 kB, and no screen but its own', async ({ page }) => {
  const paths = new Set();
  page.on('request', (request) =>
    paths.add(new URL(request.url()).pathname.replace(/\/$/, '/index.html')),
  );
  await open(page, '#/play/rush');
  await playMoves(page, 1);
  const bytes = [...paths].reduce(
    (sum, path) => sum + gzipSync(readFileSync(`dist/page${path}`)).length,
    0,
  );
  expect(bytes).toBeLessThanOrEqual(300_000);
  expect([...paths].filter((path) => /viewer|inspector|worker|screen|levels/.test(path))).toEqual(
    [],
  );
});

for (const quality of ['auto', 'high']) {
  test.describe(`at ${quality} quality`, () => {
    test.use({
      settings: { taught: true, speed: 2.5, quality },
      viewport: { width: 640, height: 480 },
    });

    test('a combo amid every element compiles no shader, in at most 24 draw calls', async ({
      page,
    }) => {
      await page.addInitScript(installProbe);
      const layout = ['. . C . . .', '. * * . R+ .', '& . . . . G|', '1 2 3 F ~ =', '. . . . . .'];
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
      expect([most > 0, most <= 24]).toEqual([true, true]);
    });
  });
}
