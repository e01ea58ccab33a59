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
import { makeLink } from '../../src/replay/formats/link';
import { readGameFile } from '../../src/replay/formats/read-file';
import { describeLead } from '../../src/ui/race/lead';
import {
  atRest,
  button,
  clickMove,
  expect,
  expectGame,
  expectLabelledEdges,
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
import { chooseFile, FROZEN, readJson, storedEntries, storedGames, timeline, view } from './stored';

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

test('a review can be cancelled, explains each move, is kept, and lets a mistake be tried again', async ({
  page,
}) => {
  const verdicts = [...reviewGame(SETUP, PLAYED)];
  const release = await holdWorker(page);
  await page.setViewportSize({ width: 375, height: 667 });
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
  const row = (index) => page.getByRole('button', { name: `${index + 1} ${GAME.moves[index]}` });
  const before = (index, ...more) =>
    run({ ...GAME, moves: [...GAME.moves.slice(0, index), ...more] });
  await expect(row(0)).toBeInViewport({ ratio: 1 });
  await button(page, 'More below').click();
  await expect(button(page, 'Try this board')).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'More below')).toHaveCount(0);

  for (const index of [verdicts.length - 1, ply]) {
    await row(index).click();
    await expect(row(index)).toHaveAttribute('aria-current', 'true');
    await expect(coach(page)).toContainText(`Move ${index + 1}: ${GAME.moves[index]} is`);
    await expectGame(page, before(index));
  }
  await expect.poll(() => page.evaluate(() => history.state.place?.after)).toBe(ply + 1);
  await page.reload();
  await expect(coach(page)).toContainText(
    new RegExp(`${name(best)} (also )?${describeReason(verdicts[ply].reason)}`),
  );
  await expect(page.locator('path.arrow-leaf')).toHaveCount(1);

  // Noted in the page, so that a slow machine misses no moment.
  await page.evaluate(() => {
    window.shown = new Map();
    const text = (selector) => document.querySelector(selector)?.textContent;
    new MutationObserver(() =>
      window.shown
        .set(text('.tip p'), window.shown.get(text('.tip p')) ?? new Set())
        .get(text('.tip p'))
        .add(text('.viewer-score')),
    ).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await button(page, 'Show me').dblclick();
  await expect(timeline(page)).toHaveValue(String(ply + 1));
  await expectGame(page, before(ply + 1));
  await expect(coach(page)).toContainText(`Move ${ply + 1}: ${name(move)} is`);
  const shown = await page.evaluate(() =>
    [...window.shown].flatMap(([tip, scores]) => (tip ? [[tip, [...scores]]] : [])),
  );
  expect(shown).toEqual([
    [
      `Better: ${name(best)}`,
      expect.arrayContaining([before(ply, name(best)).score.toLocaleString('en-US')]),
    ],
    [`Played: ${name(move)}`, expect.anything()],
  ]);

  await button(page, 'Learn from your mistakes').click();
  await expect(status(page)).toContainText(`At move ${ply + 1} you played ${name(move)}`);
  await expectGame(page, run({ ...GAME, moves: GAME.moves.slice(0, ply) }));
  await expect(page.locator('path.arrow-leaf')).toHaveCount(0);
  await expectLabelledEdges(page, 'h8');
  await clickMove(page, name({ from: move.to, to: move.from }));
  await expect(status(page)).toHaveText('That is the move you played. Try again.');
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

test('a stored review of your unfinished game waits to be asked for, and is then help', async ({
  page,
}) => {
  const begun = (date) => ({ ...GAME, date, moves: GAME.moves.slice(0, 2) });
  const [watched, linked] = ['2026-01-01T10:00:00Z', '2026-01-02T10:00:00Z'].map(begun);
  const assisted = async () =>
    (await storedGames(page))
      .filter((game) => game.assisted)
      .map(({ date }) => date)
      .sort();
  const totals = page.getByText('Accuracy', { exact: true });
  await page.goto(makeLink(readGameFile({ ...GAME, moves: GAME.moves.slice(0, 3) })));
  await button(page, 'Review').click();
  await expect(page.getByRole('list', { name: 'Moves' }).getByRole('img')).toHaveCount(3);
  // From here on, only what is stored can be shown.
  await holdWorker(page);
  await expect
    .poll(async () => Object.values(await storedEntries(page, 'coach.reviews')).join())
    .toContain(GAME.moves[2]);
  await page.reload();
  await expect(totals).toBeVisible();

  const restore = async (game) => {
    await page.goto('#/replays');
    await chooseFile(
      page,
      { format: 'taffy-tangle-backup', games: [{ file: JSON.stringify(game) }] },
      'Restore',
    );
    await expect
      .poll(() => storedGames(page))
      .toContainEqual(expect.objectContaining({ date: game.date }));
  };
  const expectHelpOnRequest = async (helped) => {
    await atRest(page);
    await timeline(page).press('End');
    await expect(status(page)).toContainText('Move 2 of 2');
    expect(await assisted()).toEqual(helped.slice(0, -1));
    await expect(totals).toHaveCount(0);
    await button(page, 'Review').click();
    await expect(totals).toBeVisible();
    await expect.poll(assisted).toEqual(helped);
  };
  await restore(watched);
  await button(page, 'Watch').click();
  await expectHelpOnRequest([watched.date]);
  await restore(linked);
  await page.goto(makeLink(readGameFile(linked)));
  await expectHelpOnRequest([watched.date, linked.date]);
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

test('a puzzle gets exact verdicts, which are kept, and any shortest way mends a mistake', async ({
  page,
}) => {
  const [, { link }] = readJson('tests/fixtures/frozen/v2-puzzles/expected.json');
  const coach = page.getByRole('region', { name: 'Coach' });
  const status = page.getByRole('status', { name: 'Game' });
  await open(page, link);
  await button(page, 'Review').click();
  await expect(coach).toContainText('Move 1 made it impossible');
  await expect(button(page, 'Watch the solver')).toBeVisible();
  await expect(coach).not.toContainText(/luck|point|refill/i);
  await button(page, 'Learn from your mistakes').click();
  await clickMove(page, 'c3-c4');
  await expect(status).toHaveText('c3-c4 makes the solution 1 move longer. Try again.');
  await clickMove(page, 'e3-e4');
  await expect(status).toHaveText('That’s it! e3-e4 keeps a shortest solution.');
  await page.reload();
  await expect(button(page, 'Learn from your mistakes')).toBeVisible();
  await button(page, 'Watch the solver').click();
  await expect(page.getByRole('heading', { name: 'The solution' })).toBeVisible();
  await expect(status).toContainText('Move 2 of 2');
});
