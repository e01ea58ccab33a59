import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { findBrowser } from '../../.ci/find-browser.js';
import { hasHistory, runFirstRelease } from './first-release';
import {
  atRest,
  button,
  cell,
  clickMove,
  expect,
  expectGame,
  link,
  open,
  playMoves,
  run,
  STILL,
  test,
} from './helpers';
import { setHidden } from './probe';
import { cards, chooseFile, downloadFrom, readJson, storedGames } from './stored';

test.use(STILL);

const WIN = readJson('tests/fixtures/level-wins/01.taffy.json');
/** Level 1 was another in the first release. */
const FIRST_WIN = { seed: '1', moves: ['b1-b2', 'c3-c4', 'd5-d6', 'f5-g5', 'b2-b3'] };
const GAME = { mode: 'zen', seed: '7' };

async function winLevelOne(page, baseURL = '', { seed, moves } = WIN) {
  await open(page, `${baseURL}#/levels/1?seed=${seed}`);
  await button(page, 'Start').click();
  for (const move of moves) {
    await atRest(page);
    await clickMove(page, move);
  }
  await expect(page.getByRole('region', { name: 'Results' })).toContainText('You won!');
}

async function expectLevelOneWon(page, baseURL = '', stars = 3) {
  await page.goto(`${baseURL}#/levels`);
  await expect(
    page.getByRole('link', { name: new RegExp(`^Level 1, .*${stars} stars`) }),
  ).toBeVisible();
  await expect(page.getByRole('link', { name: /^Level 2, .*not won yet/ })).toBeVisible();
}

test('stars outlive a killed browser, as the game that earned them does', async ({
  baseURL,
}, info) => {
  async function inBrowserThatIsKilled(use) {
    const child = spawn(
      findBrowser() ?? chromium.executablePath(),
      [
        ...[
          '--headless',
          '--remote-debugging-port=0',
          `--user-data-dir=${info.outputPath('profile')}`,
        ],
        ...['--enable-unsafe-swiftshader', '--disable-gpu-compositing', '--window-size=1000,740'],
        ...[
          '--no-first-run',
          '--disable-background-networking',
          '--disable-component-update',
          '--disable-sync',
        ],
        ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
        'about:blank',
      ],
      { detached: true, stdio: ['ignore', 'ignore', 'pipe'] },
    );
    let output = '';
    child.stderr.on('data', (text) => (output += text));
    try {
      await expect.poll(() => output).toMatch(/ws:\S+\s/);
      const browser = await chromium.connectOverCDP(/ws:\S+/.exec(output)[0]);
      await use(await browser.contexts()[0].newPage());
    } finally {
      // Every process of it at once, so that none can tidy up.
      process.kill(process.platform === 'win32' ? child.pid : -child.pid, 'SIGKILL');
      await once(child, 'exit');
    }
  }

  await inBrowserThatIsKilled(async (page) => {
    await page.addInitScript(() => {
      localStorage['taffy-tangle/settings'] ??= '{"lessons":false,"speed":4,"musicVolume":0}';
    });
    await winLevelOne(page, baseURL);
    await expect.poll(() => storedGames(page)).toMatchObject([{ moves: WIN.moves }]);
  });
  await inBrowserThatIsKilled(async (page) => {
    await expectLevelOneWon(page, baseURL);
    expect(await storedGames(page)).toMatchObject([{ moves: WIN.moves }]);
  });
});

const LAST_CHANCES = {
  'the page is hidden': {
    fail: () => {
      IDBObjectStore.prototype.get = () => new Promise(() => {});
    },
    last: setHidden,
  },
  'a write fails': {
    fail: () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Lost', 'UnknownError');
      };
    },
    last: () => {},
  },
};

for (const [when, { fail, last }] of Object.entries(LAST_CHANCES)) {
  test(`moves are rescued when ${when}, with no word from a closing page`, async ({
    page,
    browser,
    baseURL,
  }) => {
    await open(page, '#/play/zen?seed=7');
    await page.evaluate(fail);
    const moves = await playMoves(page, 2);
    await page.evaluate(last);

    // Another browser gets local storage as it is now, and nothing else.
    const next = await browser.newPage({
      baseURL,
      storageState: await page.context().storageState(),
    });
    await open(next, '#/play/zen');
    await expectGame(next, run({ ...GAME, moves }));
    await expect
      .poll(() => next.evaluate(() => Object.keys(localStorage).join()))
      .not.toContain('rescued');
    await next.close();
  });
}

test.describe('where storage may be erased', () => {
  const advice = (page) => page.getByText('may clear your progress');

  async function earnAStar(page) {
    const levels = { won: { 1: { stars: 1, score: 1000, assisted: false } } };
    await page.goto('#/replays');
    await chooseFile(page, { format: 'taffy-tangle-backup', levels, games: [] }, 'Restore');
    await expect(page.getByText('Backup restored')).toBeVisible();
    await link(page, 'Home').click();
  }

  /** The title asks this last, so once it has, any advice is on show. */
  const persisted = (answer) => {
    navigator.storage.persisted = async () => {
      window.asked = true;
      return answer;
    };
  };

  test('a player with something to lose is told once, and offered installing and a backup', async ({
    page,
  }) => {
    await page.addInitScript(persisted, false);
    await page.goto('#/');
    await expect(button(page, 'Play')).toBeVisible();
    await expect(advice(page)).toHaveCount(0);
    await earnAStar(page);
    await button(page, 'Keep it safe').click();
    await expect(page.getByRole('dialog')).toContainText('Add to Home Screen');
    expect(JSON.parse((await downloadFrom(page, 'Back up')).text).levels.won[1].stars).toBe(1);
    await page.evaluate(() => {
      const prompt = async () => Object.assign(window, { installed: true });
      dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
    });
    await button(page, 'Install').click();
    expect(await page.evaluate(() => window.installed)).toBe(true);

    await page.reload();
    await page.waitForFunction(() => window.asked);
    await expect(advice(page)).toHaveCount(0);
  });

  test('but not where the browser has promised to keep it', async ({ page }) => {
    await page.addInitScript(persisted, true);
    await earnAStar(page);
    await page.waitForFunction(() => window.asked);
    await expect(advice(page)).toHaveCount(0);
  });
});

test('a tab that still runs the first release loses nothing, and can read a new backup', async ({
  page,
  context,
}) => {
  if (!hasHistory) console.warn('NOT TESTED: the first release is not in this checkout’s history');
  test.skip(!hasHistory, 'It needs a full clone');
  const old = await context.newPage();
  await runFirstRelease(old);
  await open(old, '#/play/zen?seed=7');
  const moves = await playMoves(old, 2);
  await page.goto('#/replays');
  await expect(cards(page)).toHaveText([/2 moves/]);
  await button(page, 'Rename').click();
  await page.getByLabel('Name', { exact: true }).fill('Low tide');
  await page.keyboard.press('Enter');

  moves.push(...(await playMoves(old, 2)));
  await winLevelOne(old, '', FIRST_WIN);
  await old.goto('#/tictactoe');
  for (const name of ['a1', 'a2', 'b1', 'b2', 'c1']) await cell(old, name).click();
  await old.goto('#/replays');
  await expect(cards(old)).toHaveCount(2);
  await expect(old.getByRole('alert')).toHaveCount(0);

  await expectLevelOneWon(page, '', 2);
  await page.goto('#/tictactoe');
  await expect(page.getByRole('definition')).toHaveText(['1', '0', '0']);
  await open(page, '#/play/rush?seed=new');
  await playMoves(page, 1);
  await page.goto('#/replays');
  await expect(cards(page)).toHaveText([/seed new/, /Level 1/, /Low tide.*4 moves/]);
  await chooseFile(old, Buffer.from((await downloadFrom(page, 'Back up')).text), 'Restore');
  await expect(old.getByText('1 game added, 2 already here')).toBeVisible();

  // That tab reloads into this version, with a history entry that names its game the old way.
  await old.goBack();
  await old.evaluate(() => history.go(-2));
  await expect(old).toHaveURL(/zen/);
  await old.unrouteAll();
  await old.reload();
  await expectGame(old, run({ ...GAME, moves }));
  expect(await old.evaluate(() => history.state.gameId)).toMatch(/^own-/);
});
