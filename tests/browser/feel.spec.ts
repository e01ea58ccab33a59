import {
  atRest,
  board,
  button,
  clickMove,
  expect,
  expectColoursToMatchNames,
  expectGame,
  freeze,
  movesOn,
  open,
  playMoves,
  run,
  status,
  test,
} from './helpers';
import { setHidden } from './probe';

const GAME = { mode: 'zen', seed: 7 };
const picture = async (page) =>
  (await page.screenshot({ clip: await board(page).boundingBox() })).toString('base64');

/** Lets frozen time pass in a few frames. */
async function pass(page, ms) {
  for (let frame = 0; frame < 4; frame++) await page.clock.fastForward(ms / 4);
}

test.describe('at normal speed', () => {
  test.use({ settings: { taught: true } });
  test.beforeEach(async ({ page }) => {
    await page.clock.install();
    await open(page, '#/play/zen?seed=7');
    await freeze(page);
  });

  /** A first move, and two that are legal after it: on taffies that it moved, and on others. */
  function followUps() {
    for (const first of run(GAME).legalMoves) {
      const after = run({ ...GAME, moves: [first] });
      const moved = after.moves[0].events.flatMap(({ taffies = [] }) =>
        taffies.map((t) => t.to ?? t.cell),
      );
      const touches = (move) => move.split('-').some((name) => moved.includes(name));
      const [stale, safe] = [
        after.legalMoves.find(touches),
        after.legalMoves.find((move) => !touches(move)),
      ];
      if (stale && safe) return { first, stale, safe };
    }
  }

  test('a move begun in a cascade is played if its taffies stay, and never lands on others', async ({
    page,
  }) => {
    const { first, stale, safe } = followUps();
    await clickMove(page, first);
    await pass(page, 200);
    await clickMove(page, stale);
    await expect(status(page)).toContainText('have moved');
    await expect(board(page)).toHaveAttribute('aria-busy', 'true');
    await clickMove(page, safe);
    await page.clock.resume();
    await expectGame(page, run({ ...GAME, moves: [first, safe] }));
    await expectColoursToMatchNames(page);
  });

  test('an animation is over when its tab is hidden', async ({ page }) => {
    const [move] = await movesOn(page);
    await clickMove(page, move);
    await pass(page, 200);
    await page.evaluate(setHidden);
    await atRest(page);
    await expectGame(page, run({ ...GAME, moves: [move] }));
  });

  test('the idle hint plays briefly, stops, and marks nothing', async ({ page }) => {
    await playMovesFrozen(page);
    const calm = await picture(page);
    await pass(page, 5600);
    await pass(page, 800);
    expect(await picture(page)).not.toBe(calm);
    await pass(page, 4000);
    expect(await picture(page)).toBe(calm);
    await expect(page.getByText('assisted')).toHaveCount(0);
  });

  test('idle hints start when they are switched on', async ({ page }) => {
    const setIdleHints = (idleHints) =>
      page.evaluate((idleHints) => {
        const key = 'taffy-tangle/settings';
        localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), idleHints });
        dispatchEvent(new StorageEvent('storage', { key, storageArea: localStorage }));
      }, idleHints);
    await setIdleHints(false);
    await playMovesFrozen(page);
    const calm = await picture(page);
    await pass(page, 6400);
    expect(await picture(page)).toBe(calm);
    await setIdleHints(true);
    await pass(page, 5600);
    await pass(page, 800);
    expect(await picture(page)).not.toBe(calm);
  });

  test('a requested hint names a legal move, and is gone after any move', async ({ page }) => {
    const calm = await picture(page);
    await page.keyboard.press('h');
    const [, from, to] = /swap (\w+) with (\w+)/.exec(
      await status(page).getByText('Hint').textContent(),
    );
    expect(await movesOn(page)).toContain(`${from}-${to}`);
    await expect(
      page.getByText(/^This (makes|sets|fires|starts|clears|stirs|keeps)/),
    ).toBeVisible();
    await pass(page, 2400);
    expect(await picture(page)).not.toBe(calm);
    await page.keyboard.press('h');
    await playMovesFrozen(page);
    await page.keyboard.press('z');
    await pass(page, 600);
    expect(await picture(page)).toBe(calm);
  });

  /** Plays a move, and lets time pass only until the board is at rest. */
  async function playMovesFrozen(page) {
    await clickMove(page, (await movesOn(page))[0]);
    await page.mouse.move(0, 0);
    do await pass(page, 600);
    while ((await board(page).getAttribute('aria-busy')) === 'true');
  }
});

test.describe('a newcomer', () => {
  test.use({ settings: {} });

  test('is taught the swap once, without being marked as assisted', async ({ page }) => {
    await open(page, '#/play/rush?seed=7');
    await expect(page.getByText('Swap these two')).toBeVisible();
    await playMoves(page, 1);
    await expect(page.getByText(/Swap these two|assisted/)).toHaveCount(0);
    await open(page, '#/play/zen?seed=7');
    await expect(page.getByText('Swap these two')).toHaveCount(0);
  });

  test('finds each setting again after closing the tab', async ({ page, context }) => {
    await page.goto('#/');
    await button(page, 'Settings').click();
    await page.getByRole('slider', { name: 'Sound volume' }).fill('25');
    for (const name of ['Turbo', 'On', 'Low'])
      await page.getByRole('radio', { name, exact: true }).check();
    await page.getByRole('checkbox', { name: 'Idle hints' }).uncheck();
    await page.close();

    const later = await context.newPage();
    await later.goto('#/');
    await button(later, 'Settings').click();
    await expect(later.getByRole('slider', { name: 'Sound volume' })).toHaveValue('25');
    for (const name of ['Turbo', 'On', 'Low'])
      await expect(later.getByRole('radio', { name, exact: true })).toBeChecked();
    await expect(later.getByRole('checkbox', { name: 'Idle hints' })).not.toBeChecked();
  });
});

test('sound starts only after a gesture, and a match also vibrates', async ({ page }) => {
  await page.addInitScript(() => {
    window.heard = { tones: 0, buzzes: 0 };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (time) {
      const audible = this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.02);
      if (audible && this.context instanceof AudioContext) window.heard.tones++;
      start.call(this, time);
    };
    navigator.vibrate = () => window.heard.buzzes++;
    // Playwright's own look-ups count as gestures, so this stands in for the browser's flag.
    const activation = { hasBeenActive: false };
    addEventListener('pointerdown', () => Object.assign(activation, { hasBeenActive: true }), true);
    Object.defineProperty(navigator, 'userActivation', { value: activation });
  });
  await open(page, '#/play/zen?seed=7');
  expect(await page.evaluate(() => window.heard)).toEqual({ tones: 0, buzzes: 0 });
  await playMoves(page, 2);
  await expect.poll(() => page.evaluate(() => window.heard.tones)).toBeGreaterThan(3);
  expect(await page.evaluate(() => window.heard.buzzes)).toBeGreaterThan(0);
});
