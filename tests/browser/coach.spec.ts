import { playGame } from '../../src/bot/bots';
import { sumUp } from '../../src/bot/grading';
import { JOBS } from '../../src/bot/jobs';
import { BotGame, observe } from '../../src/bot/look-ahead';
import { describeReason } from '../../src/bot/reason-words';
import { reviewGame } from '../../src/bot/review';
import { lesserRivals } from '../../src/bot/rivals';
import { parseAction } from '../../src/game/action-rules';
import { makeMove } from '../../src/game/cell-names';
import { createSetup } from '../../src/game/setup';
import { describeLead } from '../../src/ui/race/lead';
import {
  atRest,
  button,
  clickMove,
  expect,
  expectGame,
  link,
  movesOn,
  open,
  playMoves,
  run,
  STILL,
  score,
  status,
  test,
} from './helpers';
import { chooseFile, FROZEN, readJson, storedGames, timeline, view } from './stored';

test.use(STILL);

const SETUP = createSetup({ mode: 'rush', seed: '7', rules: { moveLimit: 6 } });
const name = (move) => makeMove(SETUP.rules, move);
const { moves: PLAYED } = playGame(SETUP, 'random', 6);
const GAME = { mode: 'rush', seed: '7', rules: { moveLimit: 6 }, moves: PLAYED.map(name) };
const coach = (page) => page.getByRole('region', { name: 'Coach' });

/** Holds back the worker's code, so that a test can act while a job is under way. */
async function holdWorker(page) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/worker.*\.js/, (route) =>
    released.then(() => route.continue()).catch(() => {}),
  );
  return release;
}

test('a hint is the search bot’s move with its reason, and a late one is dropped', async ({
  page,
}) => {
  const release = await holdWorker(page);
  await open(page, '#/play/rush?seed=7');
  await button(page, 'Hint').click();
  const [first] = await playMoves(page, 1);
  release();
  await expect(status(page)).toContainText('24 moves left');
  await expect(page.getByText(/^This /)).toHaveCount(0);

  const game = new BotGame(createSetup({ mode: 'rush', seed: '7' }));
  game.play(parseAction(game.position.world.board, first));
  const { move, reason: why } = JOBS.hint(observe(game.world));
  const reason = describeReason(why);
  await page.keyboard.press('h');
  await expect(status(page)).toHaveText(
    `Hint: swap ${name(move).replace('-', ' with ')}. It ${reason}.`,
  );
  await expect(page.getByText(`This ${reason}`)).toBeVisible();
});

test('a review can be cancelled, grades every move, and lets a mistake be tried again', async ({
  page,
}) => {
  const verdicts = [...reviewGame(SETUP, PLAYED)];
  const release = await holdWorker(page);
  await view(page, GAME);
  await button(page, 'Review').click();
  await expect(page.getByRole('progressbar', { name: 'Reviewing' })).toBeVisible();
  await button(page, 'Cancel').click();
  release();
  await button(page, 'Review').click();
  await button(page, 'Learn from your mistakes').waitFor();
  await expect(coach(page).getByRole('definition').first()).toHaveText(
    `${Math.round(sumUp(verdicts).accuracy)}%`,
  );
  const badges = page.getByRole('list', { name: 'Moves' }).getByRole('img');
  expect(await badges.evaluateAll((all) => all.map((badge) => badge.ariaLabel))).toEqual(
    verdicts.map(({ grade }) => grade),
  );

  const faults = verdicts
    .filter(({ loss }) => loss > 80)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, 5);
  const ply = verdicts.findIndex((verdict) => faults.includes(verdict));
  const { move, best } = verdicts[ply];
  await timeline(page).fill(String(ply));
  await expect(coach(page)).toContainText(`${name(best)} ${describeReason(verdicts[ply].reason)}`);
  await expect(page.locator('path.arrow-leaf')).toHaveCount(1);

  await button(page, 'Learn from your mistakes').click();
  await expect(status(page)).toContainText(`At move ${ply + 1} you played ${name(move)}`);
  await expectGame(page, run({ ...GAME, moves: GAME.moves.slice(0, ply) }));
  await expect(page.locator('path.arrow-leaf')).toHaveCount(0);
  await clickMove(page, name(move));
  await expect(status(page)).toContainText('Try again');
  await clickMove(page, name(best));
  await expect(status(page)).toContainText('That’s it!');
  await expectGame(page, run({ ...GAME, moves: [...GAME.moves.slice(0, ply), name(best)] }));
  await button(page, 'Back to the review').click();
  await link(page, 'Replays').click();
  await page.goBack();
  await expect(badges).toHaveCount(verdicts.length);
  await timeline(page).press('End');
  await expectGame(page, run(GAME));
  expect(await storedGames(page)).toMatchObject([
    { moves: GAME.moves, variations: [], assisted: false },
  ]);
});

test('"Watch the bot" plays the same seed, and marks an unfinished game as assisted', async ({
  page,
}) => {
  const games = [{ file: JSON.stringify({ ...GAME, moves: GAME.moves.slice(0, 2) }) }];
  await page.goto('#/replays');
  await chooseFile(page, { format: 'taffy-tangle-backup', games }, 'Restore');
  await button(page, 'Watch').click();
  await button(page, 'Watch the bot').click();
  await expect(page.getByRole('heading', { name: 'The bot’s game' })).toBeVisible();
  await button(page, 'Pause').click();
  await timeline(page).press('End');
  await expectGame(page, run({ ...GAME, moves: playGame(SETUP, 'search', 6).moves.map(name) }));
  expect(await storedGames(page)).toMatchObject([{ assisted: true }]);
});

test.describe('the daily game', () => {
  test.use({ timezoneId: 'Pacific/Auckland' });

  test('is assisted once its seed has been played elsewhere', async ({ page }) => {
    await open(page, '#/daily/2026-01-05');
    await expect(page.getByText('5 Jan', { exact: true })).toBeVisible();
    await open(page, '#/play/rush?seed=2026-01-05');
    await expect(page.getByText('Rush', { exact: true }).last()).toBeVisible();
    await atRest(page);
    await playMoves(page, 1);
    await page.goBack();
    await expect(page.getByText('5 Jan · assisted')).toBeVisible();
  });

  test('survives midnight and a change of time zone, and only its first attempt counts', async ({
    page,
    context,
    browser,
    baseURL,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.clock.setFixedTime('2026-12-25T23:58:00+13:00');
    await page.goto('#/nowhere');
    await page.evaluate(
      (log) => localStorage.setItem('taffy-tangle/daily', log),
      readJson(`${FROZEN}/local-storage.json`)['taffy-tangle/daily'],
    );
    await page.reload();
    await open(page, '#/daily');
    await expect(page.getByText('Streak 2')).toBeVisible();
    const setup = createSetup({ mode: 'rush', seed: '2026-12-25' });
    const { bronze, silver } = lesserRivals(setup);
    const rivals = page.getByRole('list', { name: 'Rivals' });
    await expect(rivals).toContainText(`Silver ${silver.at(-1).toLocaleString('en-US')}`);
    const moves = await playMoves(page, 3);
    const early = run({ mode: 'rush', seed: '2026-12-25', moves }).score;
    await expect(rivals).toContainText(`Bronze ${describeLead(early - bronze[3])}`);

    await page.clock.setFixedTime('2026-12-26T00:02:00+13:00');
    await page.reload();
    await atRest(page);
    moves.push(...(await playMoves(page, 22)));
    const game = run({ mode: 'rush', seed: '2026-12-25', moves });
    const points = game.score.toLocaleString('en-US');
    const gold = playGame(setup, 'search', 25).score;
    await expectGame(page, game);
    await expect(rivals).toContainText(`Gold ${describeLead(game.score - gold)}`);
    await expect(page.getByText('Today’s board is waiting')).toBeVisible();
    await button(page, 'Share result').click();
    await expect(page.getByText('is copied')).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      new RegExp(
        `^Taffy Tangle 2026-12-25\n[★☆]{3} ${points}.*\n([⬜🟨🟧🟥]{5}\n){5}3 days in a row\n.*#/daily/2026-12-25$`,
        'u',
      ),
    );

    await button(page, 'Practise').click();
    await expect(page.getByText('25 Dec · assisted')).toBeVisible();
    await page.goto('#/');
    await link(page, 'Daily').click();
    await expect(score(page)).toHaveText('0');
    expect(await movesOn(page)).toEqual(run({ mode: 'rush', seed: '2026-12-26' }).legalMoves);

    const storageState = await context.storageState({ indexedDB: true });
    const traveller = await browser.newPage({
      baseURL,
      storageState,
      timezoneId: 'Pacific/Honolulu',
    });
    await traveller.clock.setFixedTime('2026-12-26T00:10:00+13:00');
    await open(traveller, '#/daily');
    await expect(traveller.getByText('Streak 3')).toBeVisible();
    await button(traveller, 'Calendar').click();
    for (const day of [
      `25 December: ${points},`,
      '24 December: 3,020, 1 star, assisted',
      '26 December: begun',
    ]) {
      await expect(traveller.getByRole('link', { name: day })).toBeVisible();
    }
    await traveller.goto('#/daily/2027-01-01');
    await expect(traveller.getByRole('alert')).toContainText('not out yet');
    await traveller.close();
  });
});
