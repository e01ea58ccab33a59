import { execFileSync } from 'node:child_process';
import { test as base, expect } from '@playwright/test';
import { PNG } from 'pngjs';
import { parseBoard } from '../../src/game/board-text';
import { makeMove } from '../../src/game/cell-names';
import { sketch } from '../../src/game/lay-out';
import { MODES } from '../../src/game/modes';
import { legalMoves } from '../../src/game/moves';
import { describePiece } from '../../src/game/notation';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** For tests that are not about motion or sound, which are slow to make without a GPU. */
export const STILL = {
  settings: { taught: true, idleHints: false, speed: 4, motion: 'reduced', volume: 0 },
};

/** Starts each test as a player who knows the game and likes it fast, and fails it on a page error or a breach of the security policy. */
export const test = base.extend({
  settings: [{ taught: true, idleHints: false, speed: 4 }, { option: true }],
  expectedErrors: [null, { option: true }],
  context: async ({ context, settings, expectedErrors }, use) => {
    const errors = [];
    context.on('weberror', (fault) => errors.push(fault.error().stack));
    await context.exposeFunction('noteFault', (text) => errors.push(text));
    await context.addInitScript(
      (json) => {
        if (location.protocol === 'http:') localStorage['taffy-tangle/settings'] ??= json;
        // Errors that the game catches and shows are faults all the same.
        const { error } = console;
        console.error = (caught, ...rest) =>
          caught instanceof Error ? window.noteFault(caught.stack) : error(caught, ...rest);
        addEventListener('securitypolicyviolation', (event) =>
          window.noteFault(`Blocked ${event.blockedURI} by ${event.violatedDirective}`),
        );
      },
      JSON.stringify({ musicVolume: 0, lessons: false, ...settings }),
    );
    await use(context);
    expect(errors.filter((text) => !expectedErrors?.test(text))).toEqual([]);
  },
});

export const board = (page) => page.getByRole('grid', { name: 'Board' });
export const cell = (page, name) => page.locator(`[role=gridcell][aria-label^="${name} "]`);
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const status = (page) => page.getByRole('status', { name: 'Game' });
export const score = (page) => page.getByLabel('Score', { exact: true });

export const atRest = (page) => page.locator('[role=grid][aria-busy=false]').waitFor();

export async function open(page, route) {
  await page.goto(route);
  await atRest(page);
}

/** Changes the language as another tab would, and waits until the page has been drawn in it. */
export const speak = (page, language) =>
  page.evaluate(async (language) => {
    const [key, root] = ['taffy-tangle/settings', document.documentElement];
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), language });
    dispatchEvent(new StorageEvent('storage', { key }));
    do await new Promise((resolve) => setTimeout(resolve));
    while (root.lang !== language);
  }, language);

const PIECES = [
  '*',
  ...[...'ROYGBP'].flatMap((kind) => ['', '-', '|', '+'].map((mark) => kind + mark)),
];
const NOTATION = new Map(PIECES.map((piece) => [describePiece(piece), piece]));

/** The board in notation, as the cells' accessible names have it. */
export async function rowsOf(page) {
  const rows = await page
    .locator('[role=grid] [role=row]')
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.ariaLabel)));
  return rows.map((names) =>
    names.map((name) => NOTATION.get(name.replace(/^\S+ /, '')) ?? '.').join(' '),
  );
}

export async function movesOn(page) {
  const grid = parseBoard(await rowsOf(page));
  const rules = { ...MODES.zen, rows: grid.rows, cols: grid.cols };
  return legalMoves(sketch({ rules, level: null, board: grid })).map((move) =>
    makeMove(grid, move),
  );
}

export async function expectGame(page, expected) {
  await expect.poll(() => rowsOf(page)).toEqual(expected.board);
  await expect(score(page)).toHaveText(expected.score.toLocaleString('en-US'));
}

export async function centreOf(page, name) {
  const { x, y, width, height } = await cell(page, name).boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function clickMove(page, move) {
  for (const name of move.split('-')) await page.mouse.click(...(await centreOf(page, name)));
}

/** Plays the first legal move so many times, and returns the moves. */
export async function playMoves(page, count) {
  const moves = [];
  while (moves.length < count) {
    moves.push((await movesOn(page))[0]);
    await clickMove(page, moves.at(-1));
    await atRest(page);
  }
  return moves;
}

/** What `taffy-tangle run` makes of a game file or a link. */
export const run = (game) =>
  JSON.parse(
    execFileSync(process.execPath, ['dist/cli/main.js', 'run', '-', '--json'], {
      input: typeof game === 'string' || Buffer.isBuffer(game) ? game : JSON.stringify(game),
      encoding: 'utf8',
      maxBuffer: 2 ** 26,
    }),
  );

/** Stops the page's time, so that a test can act in the middle of an animation. */
export async function freeze(page) {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
}

const HUES = { R: 348, O: 28, Y: 48, G: 150, B: 210, P: 272 };

function hueOf(red, green, blue) {
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  if (most - least < 90) return null;
  return (
    ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) %
    360
  );
}

/** Checks from the pixels that each cell shows the colour that its name says. */
export async function expectColoursToMatchNames(page) {
  await page.mouse.move(0, 0);
  const named = (await rowsOf(page)).map((row) => row.split(' ').map((piece) => piece[0]));
  const seen = async () => {
    const { width, height, data } = PNG.sync.read(
      // Hiding the caret takes an inline style, which the page's policy forbids.
      await page.screenshot({ clip: await board(page).boundingBox(), caret: 'initial' }),
    );
    return named.map((kinds, row) =>
      kinds.map((kind, col) => {
        const votes = {};
        for (let sample = 0; sample < 81; sample++) {
          const x = Math.round(((col + 0.34 + (sample % 9) * 0.04) * width) / kinds.length);
          const y = Math.round(
            ((row + 0.34 + Math.floor(sample / 9) * 0.04) * height) / named.length,
          );
          const hue = hueOf(...data.subarray(4 * (y * width + x)).slice(0, 3));
          const off = (letter) => 180 - Math.abs(180 - Math.abs(HUES[letter] - hue));
          const [nearest] = Object.keys(HUES).sort((a, b) => off(a) - off(b));
          if (hue !== null) votes[nearest] = (votes[nearest] ?? 0) + 1;
        }
        const ranked = Object.keys(votes).sort((a, b) => votes[b] - votes[a]);
        return kind === '*' && ranked.length >= 5 ? '*' : (ranked[0] ?? '.');
      }),
    );
  };
  await expect.poll(seen).toEqual(named);
}

/** The letter and the number of a cell stand in line with it, and on the screen. */
export async function expectLabelledEdges(page, name) {
  const label = (text) => page.locator('.coordinates').getByText(text, { exact: true });
  const labels = [label(name[0]), label(name.slice(1))];
  for (const each of labels) await expect(each).toBeInViewport({ ratio: 1 });
  const [at, letter, number] = await Promise.all(
    [cell(page, name), ...labels].map((each) => each.boundingBox()),
  );
  expect(letter.x + letter.width / 2).toBeCloseTo(at.x + at.width / 2, -0.5);
  expect(number.y + number.height / 2).toBeCloseTo(at.y + at.height / 2, -0.5);
}
