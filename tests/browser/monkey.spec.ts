import { parsePosition } from '../../src/game/board-text';
import { makeCell } from '../../src/game/cell-names';
import { describeCell } from '../../src/game/notation';
import { draw, openStream } from '../../src/game/random';
import { readGameFile } from '../../src/replay/formats/read-file';
import { reportPosition } from '../../src/replay/report';
import { latestBy } from '../../src/storage/games/merge';
import {
  atRest,
  board,
  button,
  cell,
  clickMove,
  expect,
  expectColoursToMatchNames,
  STILL,
  score,
  speak,
  test,
} from './helpers';
import { SCREENS } from './screens';
import { storedRows } from './stored';

// MONKEY_ACTIONS=5000 makes a long run, and MONKEY_SEED another one.
const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 240);
const SEED = process.env.MONKEY_SEED ?? '1';
const ACTIONS_A_ROUND = 30;

const GAMES = [
  'play/classic',
  'levels/40',
  'tictactoe',
  'play/rush',
  'levels/1',
  'play/zen',
  'daily',
  'levels/28',
];
const ROUTES = [
  ...GAMES,
  '',
  'replays',
  'stats',
  'puzzles',
  'workshop',
  'levels',
  'tictactoe?opponent=hard',
  'replay/10007r',
  'play/classic?target=none',
  'nowhere',
];
const KEYS =
  'z z z y y h r m i i . . . , , w c p ? Escape Escape Enter Space Tab Home End ArrowLeft ArrowRight ArrowUp ArrowDown Shift+ArrowLeft Shift+ArrowDown'.split(
    ' ',
  );
const SIZES = [
  [800, 500],
  [390, 700],
  [700, 360],
  [320, 480],
  [600, 800],
];
/** These lead out of the page, into the system's own dialogs, or to settings that would only slow the run. */
const LEFT_ALONE = /Send with|Open replay|Open a level|Restore|High|Slow/;

function createMonkey(page, name = 'monkey') {
  const stream = openStream(SEED, name);
  const pick = (items) => items[draw(stream, items.length)];
  const share = () => draw(stream, 1000) / 1000;
  const boardBox = () =>
    page.evaluate(() => document.querySelector('[role=grid]')?.getBoundingClientRect().toJSON());
  const spot = (box = { x: 0, y: 0, ...page.viewportSize() }) => [
    box.x + share() * box.width,
    box.y + share() * box.height,
  ];

  async function press() {
    const controls = await page.evaluate(() =>
      [
        ...(document.querySelector('dialog[open]') ?? document).querySelectorAll(
          'button, a, input, [role=tab]',
        ),
      ].map((control) => ({
        name: control.closest('label')?.textContent ?? control.textContent,
        ...control.getBoundingClientRect().toJSON(),
      })),
    );
    const { width, height } = page.viewportSize();
    const target = pick(
      controls.filter(
        (box) =>
          box.width > 0 &&
          box.y >= 0 &&
          box.bottom <= height &&
          box.right <= width &&
          !LEFT_ALONE.test(box.name),
      ),
    );
    if (target) await page.mouse.click(...spot(target));
  }

  async function drag() {
    const [x, y] = spot(await boardBox());
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + pick([-50, 0, 8, 50]), y + pick([-50, 0, 8, 50]));
    // Now and then something else happens while the button is still down.
    if (share() < 0.2) await page.keyboard.press(pick(KEYS));
    await page.mouse.up();
  }

  /** Most blind swaps match nothing, so this makes one that the stored game allows, without waiting for rest. */
  async function move() {
    const legal = pick((await storedPosition(page))?.legalMoves ?? []);
    await page.evaluate((cells) => {
      for (const name of cells)
        document.querySelector(`[role=gridcell][aria-label^="${name} "]`)?.click();
    }, legal?.split('-') ?? []);
  }

  const actions = [
    [6, move],
    [4, drag],
    [7, press],
    [9, () => page.keyboard.press(pick(KEYS))],
    [3, async () => page.mouse.click(...spot(await boardBox()))],
    [1, () => page.setViewportSize((([width, height]) => ({ width, height }))(pick(SIZES)))],
    [
      1,
      () =>
        pick([
          () => page.reload(),
          () => go(page, pick(ROUTES)),
          () => go(page, pick(ROUTES)),
          () => page.evaluate(() => navigation.canGoBack && history.back()),
        ])(),
    ],
  ].flatMap(([weight, action]) => Array(weight).fill(action));
  return () => pick(actions)();
}

/** New games get their seeds from this. The count outlives a reload, so no id comes twice. */
function seedChance(key) {
  crypto.getRandomValues = (array) =>
    array.map(() => {
      sessionStorage.drawn = Number(sessionStorage.drawn ?? 0) + 1;
      return Math.imul(key + Number(sessionStorage.drawn), 0x9e3779b1);
    });
}

const go = (page, route) => page.evaluate((hash) => location.assign(hash), `#/${route}`);

function whereabouts() {
  if (document.querySelector('dialog[open]')) return 'dialog';
  if (document.querySelector('.inspector')) return 'inspector';
  return /^#\/(play\/\w+|levels\/|\w*)/.exec(location.hash)[0];
}

async function storedPosition(page) {
  const id = await page.evaluate(() => history.state?.gameId);
  const [row, writer] = id?.split('/') ?? [];
  const save = latestBy((await storedRows(page)).get(row) ?? [], writer);
  if (!save) return null;
  const record = readGameFile(save.file);
  return { ...reportPosition(record, record.position), record };
}

async function expectStoredGameOnScreen(page) {
  await expect(async () => {
    const stored = await storedPosition(page);
    const grid = parsePosition(stored.board);
    const names = await page
      .getByRole('gridcell')
      .evaluateAll((cells) => cells.map((each) => each.ariaLabel));
    // What is built into a cell is told after what stands on it.
    const standing = Array.from(
      grid.pieces,
      (_, at) => `${makeCell(grid, at)} ${describeCell(grid, at)}`,
    );
    expect(
      names.map((name, at) => (name.startsWith(`${standing[at]}, where `) ? standing[at] : name)),
    ).toEqual(standing);
    expect(await score(page).textContent()).toBe(stored.score.toLocaleString('en-US'));
  }).toPass({ timeout: 20_000 });
  return storedPosition(page);
}

/** Leaves whatever the monkey has opened, and checks the game that it was in, or else the round's own. */
async function checkUp(page, route) {
  await page.setViewportSize({ width: 800, height: 500 });
  await page.locator('main').waitFor();
  await speak(page, 'en');
  while (await page.locator('dialog[open]').count()) await page.keyboard.press('Escape');
  // Blitz has no undo, and its clock could end it in the middle of these checks.
  if (!/#\/(play(?!\/blitz)|daily|levels\/)/.test(page.url())) await go(page, route);
  await board(page).waitFor();
  for (const dismiss of (await button(page, 'Dismiss').all()).reverse())
    await dismiss.dispatchEvent('click', {}, { timeout: 500 }).catch(() => {});

  if (page.url().includes('tictactoe')) {
    await page.reload();
    await expect(cell(page, 'b2')).toBeAttached();
    return;
  }
  const inspector = page.getByRole('region', { name: 'Inspector' });
  if (await inspector.count()) await inspector.getByRole('button', { name: 'Close' }).click();
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press('Escape');
  await atRest(page);
  const { legalMoves, record } = await expectStoredGameOnScreen(page);
  if (legalMoves.length === 0) return;

  await clickMove(page, legalMoves[0]);
  await expect
    .poll(async () => (await storedPosition(page)).record.position.ply)
    .toBe(record.position.ply + 1);
  await atRest(page);
  const { status } = await expectStoredGameOnScreen(page);
  if (status === 'playing' && !record.setup.level) await expectColoursToMatchNames(page);

  await page.keyboard.press('z');
  await expect
    .poll(async () => (await storedPosition(page)).record.position.ply)
    .toBe(record.position.ply);
  await expectStoredGameOnScreen(page);
}

test(`${ACTIONS} random actions, seed ${SEED}, leave every game sound and playable`, async ({
  page,
}) => {
  test.setTimeout(120_000 + ACTIONS * 1500);
  const act = createMonkey(page);
  const visits = {};
  await page.addInitScript(seedChance, openStream(SEED, 'deals').key);
  await page.goto('#/');
  for (let round = 0; round * ACTIONS_A_ROUND < ACTIONS; round++) {
    const route = GAMES[round % GAMES.length];
    await test.step(`round ${round + 1}, from ${route}`, async () => {
      await go(page, route);
      await board(page).waitFor();
      await page.keyboard.press('Escape');
      for (let count = 0; count < ACTIONS_A_ROUND; count++) {
        await act();
        const place = await page.evaluate(whereabouts).catch(() => 'loading');
        visits[place] = (visits[place] ?? 0) + 1;
      }
      await checkUp(page, route);
    });
  }
  console.log('Actions by where they led:', JSON.stringify(visits));
});

/** The rounds above seldom stray to these. A fault here is an error in the page, or a game spoilt afterwards. */
const OTHER_SCREENS = [
  'the map',
  'Blitz',
  'a lesson',
  'a near miss',
  'the puzzles',
  'a puzzle that has gone wrong',
  'a race against a ghost',
  'two games side by side',
  'a review',
  'a clip',
  'the stats',
  'the Workshop',
  'the Workshop’s solver',
];

test.describe(() => {
  test.use({ settings: { ...STILL.settings, lessons: true, quality: 'low' } });

  for (const name of OTHER_SCREENS) {
    test(`random actions from ${name}, seed ${SEED}, break nothing`, async ({ page }) => {
      test.setTimeout(120_000 + ACTIONS * 200);
      const act = createMonkey(page, name);
      await page.addInitScript(seedChance, openStream(SEED, 'deals').key);
      await page.setViewportSize({ width: 800, height: 500 });
      await SCREENS[name](page);
      for (let count = 0; count < ACTIONS / 8; count++) await act();
      await go(page, 'play/zen');
      await checkUp(page, 'play/zen');
    });
  }
});
