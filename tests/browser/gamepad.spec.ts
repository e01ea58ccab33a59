import {
  atRest,
  button,
  cell,
  expect,
  link,
  movesOn,
  open,
  STILL,
  score,
  status,
  test,
} from './helpers';
import { padFor } from './pad';
import { haveWon, timeline } from './stored';

test.use(STILL);

const cursor = (page) => page.locator('[role=gridcell]:focus');
const dialog = (page, name) => page.getByRole('dialog', { name });
const stored = (page) => page.evaluate(() => JSON.parse(localStorage['taffy-tangle/settings']));

/** The presses that lead from one cell to another. */
function way(from, to) {
  const [across, down] = [to.charCodeAt(0) - from.charCodeAt(0), to.slice(1) - from.slice(1)];
  const steps = (count, back, forth) => Array(Math.abs(count)).fill(count < 0 ? back : forth);
  return [...steps(across, 'left', 'right'), ...steps(down, 'up', 'down')].join(' ');
}

async function goTo(page, pad, name) {
  const [here] = (await cursor(page).getAttribute('aria-label')).split(' ');
  await pad.press(way(here, name));
}

async function swap(page, pad, move) {
  const [from, to] = (move ?? (await movesOn(page))[0]).split('-');
  await goTo(page, pad, from);
  await pad.press(`a ${way(from, to)}`);
  await atRest(page);
}

/** Steers towards a control as a player would, by looking where it is, and presses A. */
async function choose(pad, control, then = 'a') {
  await control.waitFor();
  const heading = (target, turn) => {
    if (target === document.activeElement) return null;
    const [from, to] = [document.activeElement, target].map((each) => each.getBoundingClientRect());
    const ways = [
      to.top >= from.bottom - 4 && 'down',
      to.bottom <= from.top + 4 && 'up',
      to.left >= from.right - 4 && 'right',
      to.right <= from.left + 4 && 'left',
    ].filter(Boolean);
    const isSlider = document.activeElement.matches('[type=range]');
    return ways[isSlider ? 0 : turn % ways.length];
  };
  for (let turn = 0; turn < 40; turn++) {
    const direction = await control.evaluate(heading, turn);
    if (!direction) break;
    await pad.press(direction);
  }
  await expect(control).toBeFocused();
  await pad.press(then);
}

/** How often the pads are read while a timer like the game's own goes off ten times. */
const readsMeanwhile = (page) =>
  page.evaluate(async () => {
    const before = window.pad.reads;
    for (let turn = 0; turn < 10; turn++) {
      await new Promise((resolve) => setTimeout(resolve, 12));
      await new Promise(requestAnimationFrame);
    }
    return window.pad.reads - before;
  });

test('pads are read only while one is connected and the page is in view', async ({ page }) => {
  const pad = await padFor(page);
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await open(page, '#/play/blitz?seed=7');
  await readsMeanwhile(page);
  expect(await pad.reads()).toBe(0);
  expect(fetched.join()).not.toContain('driver');

  await pad.plug(0);
  expect(fetched.join()).toContain('driver');
  await pad.plug(1);
  await expect(page.locator('.shutter-down')).toHaveCount(0);
  await pad.press('left', 0);
  await pad.press('up', 1);
  await expect(cell(page, 'd4')).toBeFocused();

  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await hide(true);
  expect(await readsMeanwhile(page)).toBe(0);
  await hide(false);
  expect(await readsMeanwhile(page)).toBeGreaterThan(0);

  // Losing the pad in hand stops the clock, and the other one carries on.
  await pad.unplug(1);
  await expect(dialog(page, 'Menu')).toBeVisible();
  await readsMeanwhile(page);
  await pad.press('b');
  await expect(dialog(page, 'Menu')).toBeHidden();
  await pad.unplug(0);
  expect(await readsMeanwhile(page)).toBe(0);
  await expect(page.locator('.pad-ring')).toHaveCount(0);
});

test('a game is played, watched and learned from with a pad alone', async ({ page }) => {
  const pad = await padFor(page);
  await open(page, '#/play/zen?seed=7');
  await pad.plug();
  await expect(cell(page, 'e5')).toBeFocused();

  await test.step('the stick stops at the edge, and a new push leaves the board', async () => {
    await pad.tilt([1, 0.2, 0, 0]);
    await expect(cell(page, 'h5')).toBeFocused();
    await readsMeanwhile(page);
    await pad.tilt([0, 0, 0, 0]);
    await expect(cell(page, 'h5')).toBeFocused();
    await pad.press('right');
    await expect(page.locator('.play-actions :focus')).toHaveCount(1);
    await pad.press('b a');
    await expect(cell(page, 'h5')).toHaveAttribute('aria-selected', 'true');
    await pad.press('b b');
    await expect(cell(page, 'h5')).toHaveAttribute('aria-selected', 'false');
  });

  await test.step('swap, undo, redo, hint, and a swap with A held', async () => {
    await swap(page, pad);
    await expect(score(page)).not.toHaveText('0');
    await pad.press('lb');
    await expect(score(page)).toHaveText('0');
    await pad.press('rb');
    await expect(score(page)).not.toHaveText('0');
    await pad.press('y');
    await expect(status(page)).toContainText('Hint');

    const before = await score(page).textContent();
    const [from, to] = (await movesOn(page))[0].split('-');
    await goTo(page, pad, from);
    // The second A puts the taffy down again, so only its being held makes this a swap.
    await pad.press('a');
    await pad.set('a', true);
    await pad.press(way(from, to));
    await pad.set('a', false);
    await expect(score(page)).not.toHaveText(before);
    await atRest(page);
    await swap(page, pad);
  });

  await test.step('the results, with A held from the menu', async () => {
    await pad.press('start');
    await choose(pad, button(page, 'Finish game'), '');
    await pad.set('a', true);
    await expect(button(page, 'Play again')).toBeFocused();
    await readsMeanwhile(page);
    await pad.set('a', false);
    await expect(button(page, 'Play again')).toBeFocused();
    await pad.press('b');
  });

  await test.step('the library and the viewer', async () => {
    await choose(pad, link(page, 'Replays'));
    await choose(pad, button(page, 'Watch'));
    await expect(timeline(page)).toBeFocused();
    await pad.press('rb');
    await expect(timeline(page)).toHaveValue('1');
    await pad.press('right');
    await expect(timeline(page)).toHaveValue('2');
    await pad.press('lb');
    await expect(timeline(page)).toHaveValue('1');
    await pad.press('a');
    await expect(timeline(page)).toHaveValue('3');
  });

  await test.step('the drill, and the way home', async () => {
    await choose(pad, button(page, 'Review'));
    await choose(pad, button(page, 'Learn from your mistakes'));
    await expect(cursor(page)).toHaveCount(1);
    await pad.press('b');
    await expect(timeline(page)).toBeFocused();
    await pad.press('b');
    await expect(button(page, 'Watch')).toBeVisible();
    await pad.press('b');
    await expect(link(page, 'Replays')).toBeFocused();
  });
});

test('settings, the map, boosters, the puzzles, the Workshop and Tic-Tac-Toe', async ({ page }) => {
  const pad = await padFor(page);
  await haveWon(page, 11);
  await page.addInitScript(() => delete Navigator.prototype.vibrate);
  await page.goto('#/');
  await link(page, 'Stats').waitFor();
  await pad.plug();

  await test.step('a list, a slider and a choice', async () => {
    const target = page.getByLabel('Classic target');
    const first = await target.inputValue();
    await choose(pad, target, 'a down b');
    await expect(target).toHaveValue(first);
    await pad.press('a down a');
    await expect(target).toHaveValue(String(Number(first) + 1));

    await pad.press('start');
    await choose(pad, page.getByRole('slider', { name: 'Sound volume' }), 'right right left');
    expect((await stored(page)).volume).toBe(0.05);
    await pad.press('left');
    await choose(pad, page.getByRole('radio', { name: 'Turbo' }));
    expect((await stored(page)).speed).toBe(2.5);
    await pad.press('up up up up up up');
    await expect(dialog(page, 'Settings').locator(':focus')).toHaveCount(1);
    await pad.press('b');
    await expect(target).toBeFocused();
  });

  await test.step('a level, with rumble until that is turned off', async () => {
    await choose(pad, link(page, 'Boardwalk'));
    await expect(page.getByRole('link', { name: /^Level 12,/ })).toBeFocused();
    await pad.press('a');
    await expect(button(page, 'Start')).toBeFocused();
    await pad.press('a');
    await expect(cursor(page)).toHaveCount(1);
    await pad.press('x a');
    await expect(button(page, 'Hammer')).toHaveAttribute('aria-pressed', 'true');
    await pad.press('b');
    await expect(button(page, 'Hammer')).toHaveAttribute('aria-pressed', 'false');
    await pad.press('x a a');
    await expect(button(page, 'Hammer')).toHaveAttribute('aria-disabled', 'true');
    await expect.poll(pad.rumbles).toContain(0);

    await pad.press('lb start');
    await choose(pad, button(page, 'Settings'));
    await choose(pad, page.getByLabel('Vibration'), 'a b b');
    const rumbles = await pad.rumbles();
    await pad.press('rb');
    await expect(button(page, 'Hammer')).toHaveAttribute('aria-disabled', 'true');
    await atRest(page);
    expect(await pad.rumbles()).toEqual(rumbles);
    await pad.press('start');
    await choose(pad, link(page, 'Home'));
  });

  await test.step('the right stick scrolls the puzzles', async () => {
    await choose(pad, link(page, 'Puzzles'));
    const first = page.getByRole('link', { name: /^Puzzle 1,/ });
    await expect(first).toBeFocused();
    await pad.tilt([0, 0, 0, 1]);
    await expect(first).not.toBeInViewport();
    await pad.tilt([0, 0, 0, 0]);
    await pad.press('down');
    await expect(page.locator(':focus')).toBeInViewport();
    await pad.press('b');
  });

  await test.step('the Workshop', async () => {
    await choose(pad, link(page, 'Workshop'));
    await choose(pad, page.getByText('New level').locator('..'));
    const plain = await cursor(page).getAttribute('aria-label');
    await pad.press('a');
    await expect(cursor(page)).not.toHaveAttribute('aria-label', plain);
    await choose(pad, page.getByRole('tab', { name: 'Rules' }));
    await expect(page.getByRole('tabpanel', { name: 'Rules' })).toBeVisible();
    await pad.press('b b');
    await button(page, 'Duplicate').waitFor();
    await pad.press('b');
  });

  await test.step('Tic-Tac-Toe', async () => {
    await choose(pad, link(page, 'Tic-Tac-Toe'));
    await expect(cell(page, 'b2')).toBeFocused();
    await pad.press('a');
    await expect(cell(page, 'b2')).toHaveAccessibleName('b2 X');
    await pad.press('b');
    await expect(link(page, 'Tic-Tac-Toe')).toBeFocused();
  });
});

test('a list changes only when A takes an option, and the pad works in German too', async ({
  page,
}) => {
  const pad = await padFor(page);
  await open(page, '#/tictactoe');
  await pad.plug();
  await expect(page.getByText('Gamepad connected')).toBeVisible();
  await pad.press('start');
  await expect(page.getByLabel('Language')).toBeFocused();
  await pad.press('a down down down down');
  await expect(page.locator('.pad-list-marked')).toHaveText('Deutsch');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await pad.press('a');
  await expect(dialog(page, 'Optionen')).toBeVisible();
  await expect(page.locator('.pad-list')).toHaveCount(0);

  await pad.press('b select');
  const heading = page.getByRole('heading', { name: 'Mit dem Gamepad' });
  await expect(heading).toBeVisible();
  await pad.press('b b');
  await expect(button(page, 'Spielen')).toBeFocused();
  await pad.press('select');
  await expect(heading).toBeVisible();
  await pad.unplug();
  await expect(heading).toBeHidden();
});
