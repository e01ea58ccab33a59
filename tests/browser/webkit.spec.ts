import { describePiece } from '../../src/game/notation';
import { expect, run } from './helpers';
import { FROZEN, readJson } from './stored';
import { test } from './webkit';

const GAME = { mode: 'rush', seed: '7' };
const AT_REST = '[role=grid][aria-busy=false]';
const cell = (name) => `[role=gridcell][aria-label^="${name} "]`;

async function expectBoard(webkit, { board }) {
  const names = () =>
    [...document.querySelectorAll('[role=gridcell]')].map((it) =>
      it.ariaLabel.replace(/^\S+ /, ''),
    );
  await expect
    .poll(() => webkit.evaluate(names))
    .toEqual(board.join(' ').split(' ').map(describePiece));
  await webkit.waitFor(AT_REST);
}

/** How many pixels of a cell, or of a part of it given in shares, `pick` accepts. */
async function countPixels(webkit, name, [left, top, right, bottom], pick) {
  const box = await webkit.evaluate(
    (s) => document.querySelector(s).getBoundingClientRect().toJSON(),
    cell(name),
  );
  const { data, width } = await webkit.screenshot();
  let count = 0;
  for (let y = box.y + top * box.height; y < box.y + bottom * box.height; y++) {
    for (let x = box.x + left * box.width; x < box.x + right * box.width; x++) {
      const at = 4 * (Math.round(y) * width + Math.round(x));
      count += pick(...data.subarray(at, at + 3));
    }
  }
  return count;
}

test('in WebKit, taffies are drawn, a drag moves, a reload keeps it, and a hint comes', async ({
  webkit,
}) => {
  await webkit.goto('#/play/rush?seed=7');
  const start = run(GAME);
  await expectBoard(webkit, start);
  const isVivid = (...colour) => Math.max(...colour) - Math.min(...colour) > 90;
  await expect
    .poll(() => countPixels(webkit, 'd4', [0.3, 0.3, 0.7, 0.7], isVivid))
    .toBeGreaterThan(100);

  const [move] = start.legalMoves;
  await webkit.drag(...move.split('-').map(cell));
  await expectBoard(webkit, run({ ...GAME, moves: [move] }));
  await webkit.reload();
  await expectBoard(webkit, run({ ...GAME, moves: [move] }));
  await webkit.press('h');
  await expect.poll(webkit.text).toContain('Hint: swap');
});

test('in WebKit, each link of the first release opens to its checksum', async ({ webkit }) => {
  for (const { link, file, result } of readJson(`${FROZEN}/expected.json`)) {
    await webkit.goto('#/nowhere');
    await webkit.goto(`${link}?inspect&move=${readJson(`${FROZEN}/${file}`).moves.length}`);
    await webkit.activate('[role=tab]', 'World');
    await expect.poll(webkit.text).toContain(result.checksum);
  }
});

test('in WebKit, the inspector steps, and its labels on the board can be seen', async ({
  webkit,
}) => {
  await webkit.goto('#/play/rush?seed=7&inspect');
  await webkit.waitFor(AT_REST);
  await webkit.activate('[role=tab]', 'World');
  const labels = {
    'Cell names': [[0, 0, 0.35, 0.28], (...colour) => Math.min(...colour) > 170],
    'Entity ids': [
      [0.55, 0.72, 1, 1],
      (red, green, blue) => red < 190 && green > 170 && blue > 170,
    ],
  };
  for (const [name, [corner, pick]] of Object.entries(labels)) {
    const before = await countPixels(webkit, 'd4', corner, pick);
    await webkit.activate('label, button', name);
    await expect
      .poll(() => countPixels(webkit, 'd4', corner, pick), name)
      .toBeGreaterThan(before + 8);
  }
  await webkit.drag(...run(GAME).legalMoves[0].split('-').map(cell));
  await expect.poll(webkit.text).toContain('Next, input');
  await webkit.press('.');
  await expect.poll(webkit.text).toContain('Next, match');
});

test('in WebKit, 150 quick changes of the address leave the screen standing, and the last one holds', async ({
  webkit,
}) => {
  await webkit.goto('#/tictactoe');
  await webkit.waitFor('[role=grid]');
  await webkit.evaluate(async () => {
    const buttons = [...document.querySelectorAll('button')];
    for (let turn = 0; turn < 150; turn++) {
      buttons.find((it) => it.textContent === (turn % 2 ? 'Hard' : 'Moderate')).click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await expect.poll(() => webkit.evaluate(() => location.hash)).toBe('#/tictactoe?opponent=hard');
  await webkit.activate('a', 'Home');
  await expect.poll(webkit.text).toContain('Boardwalk');
});
