import { draw, openStream } from '../../src/game/random';
import { CLEAN, FAULTY_FILES, ORDINARY_FILES, ORDINARY_LINKS } from '../unit/file-forms';
import {
  atRest,
  button,
  expect,
  expectColoursToMatchNames,
  expectGame,
  expectLabelledEdges,
  link,
  open,
  playMoves,
  rowsOf,
  run,
  status,
  test,
} from './helpers';
import { cards, chooseFile, downloadFrom, readJson, storedGames, timeline, view } from './stored';

const SAMPLE = readJson('assets/sample.taffy.json');
const played = run(SAMPLE);
const after = (ply) => ({
  board: ply ? played.moves[ply - 1].board : SAMPLE.board,
  score: played.moves.slice(0, ply).reduce((sum, { points }) => sum + points, 0),
});
const scrub = (page, value) => timeline(page).fill(String(value));

test('random seeking, also through the middle of moves, always lands on the right board', async ({
  page,
}) => {
  await page.goto('#/replays');
  await link(page, 'Watch the sample').click();
  const chance = openStream('seek', 'test');
  for (let seek = 0; seek < 16; seek++) {
    await scrub(page, draw(chance, 25) + 0.25 * (1 + draw(chance, 3)));
    const ply = draw(chance, 26);
    await scrub(page, ply);
    await expectGame(page, after(ply));
  }
  await timeline(page).press('End');
  await expectGame(page, played);
  await expectColoursToMatchNames(page);
  await timeline(page).press('Home');
  await expectGame(page, after(0));
});

test('plays, pauses, and steps by move and by wave', async ({ page }) => {
  await view(page, SAMPLE);
  await page.keyboard.press('Shift+ArrowRight');
  await atRest(page);
  await page.keyboard.press('Shift+ArrowRight');
  await expect.poll(async () => Number(await timeline(page).inputValue())).toBeGreaterThan(0.3);
  await atRest(page);
  expect(Number(await timeline(page).inputValue())).toBeLessThan(1);
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft'])
    await page.keyboard.press(key);
  await expectGame(page, after(2));
  await expect(status(page)).toContainText(`Move 2 of 25, ${SAMPLE.moves[1]}`);

  await expect.poll(() => page.evaluate(() => history.state.place)).toEqual({ line: 0, after: 2 });
  await page.reload();
  await expectGame(page, after(2));

  await button(page, 'Next move').click();
  await page.keyboard.press('Space');
  await button(page, 'Pause').click();
  await page.getByLabel('Speed').selectOption('8×');
  await button(page, 'Play').click();
  await expect(status(page)).toContainText('Move 25 of 25');
  await expectGame(page, played);
  await button(page, 'Events of move 4').click();
  await expect(page.getByText(/^striped and wrapped at/)).toBeVisible();
});

test('a variation can be chosen at its fork, kept to, promoted and deleted', async ({ page }) => {
  const [{ after: fork, moves }] = SAMPLE.variations;
  const line = [...SAMPLE.moves.slice(0, fork), ...moves];
  const end = run({ mode: 'rush', seed: SAMPLE.seed, moves: line });
  await view(page, SAMPLE);
  await scrub(page, fork);
  await page.getByRole('group', { name: 'fork' }).getByRole('button', { name: moves[0] }).click();
  for (const key of ['Home', 'End']) await page.keyboard.press(key);
  await expectGame(page, end);

  await expect.poll(() => page.evaluate(() => history.state.place?.line)).toBe(1);
  await button(page, 'Promote').click();
  await expect.poll(() => storedGames(page)).toMatchObject([{ moves: line }]);
  expect(run(page.url()).board).toEqual(end.board);
  await page.reload();
  await expectGame(page, end);
  await expect(button(page, 'Promote')).toHaveCount(0);
  await page.getByRole('button', { name: `Variation: ${SAMPLE.moves[fork]}` }).click();
  await button(page, 'Delete variation').click();
  await expect.poll(() => storedGames(page)).toMatchObject([{ variations: [] }]);
  await button(page, 'Undo').click();
  await expect
    .poll(() => storedGames(page))
    .toMatchObject([{ variations: [{ moves: SAMPLE.moves.slice(fork) }] }]);
});

test('a game left after an undo is marked where it stands, and playing stops there', async ({
  page,
}) => {
  const { mode, seed, moves } = SAMPLE;
  await view(page, { mode, seed, moves: moves.slice(0, 3), position: { line: 0, after: 2 } });
  await expect(page.locator('.timeline-standing')).toBeVisible();
  await expect(
    page.getByRole('list', { name: 'Moves' }).getByRole('listitem').nth(2),
  ).toContainText(`The game stands here, at ${after(2).score}.`);
  await page.getByLabel('Speed').selectOption('8×');
  await button(page, 'Play').click();
  await expect(status(page)).toContainText('The game stands here');
  await expectGame(page, after(2));
  await button(page, 'Play').click();
  await expect(status(page)).toContainText('This move was undone');
  await expectGame(page, after(3));
});

test('an opened file does not become the game in progress', async ({ page }) => {
  await view(page, CLEAN);
  await open(page, '#/play/rush');
  await expect(page.getByRole('gridcell')).toHaveCount(64);
});

test('"Play from here" and "Try this board" start new games, and leave the original', async ({
  page,
}) => {
  await view(page, SAMPLE);
  await scrub(page, 3);
  await button(page, 'Play from here').click();
  await expect(page.getByText('Rush · assisted')).toBeVisible();
  await atRest(page);
  await expectGame(page, after(3));
  await playMoves(page, 1);
  await page.goBack();
  await button(page, 'Try this board').click();
  await expect(button(page, 'Undo')).toBeDisabled();
  await expectGame(page, after(0));
  const games = await storedGames(page);
  expect(games.map(({ moves }) => moves.length).sort()).toEqual([0, 25, 4]);
  expect(games).toContainEqual(SAMPLE);
});

test('a shared link opens in a fresh profile at its move, and the file and log can be saved', async ({
  page,
  context,
  browser,
}) => {
  const seed = '<b>7</b>';
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, `#/play/rush?seed=${encodeURIComponent(seed)}`);
  const moves = await playMoves(page, 3);
  await button(page, 'Replay').click();
  await expect(button(page, 'Recorded thinking times')).toBeVisible();
  await expectLabelledEdges(page, 'c5');
  await scrub(page, 1.5);
  await expect(status(page)).toContainText('Move 2 of 3');
  await button(page, 'Share').click();
  await page.getByRole('checkbox', { name: 'Open at move 2' }).check();
  await button(page, 'Copy link').click();
  await expect(button(page, 'Copied')).toBeVisible();
  const url = await page.evaluate(() => navigator.clipboard.readText());

  const file = await downloadFrom(page, 'Save file');
  expect(file.name).toBe('rush-b-7-b.taffy.json');
  expect(run(file.text)).toEqual(run(url));
  const log = (await downloadFrom(page, 'Export events')).text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(log.slice(1)).toEqual(
    run(url).moves.flatMap(({ events }, index) =>
      events.map((event) => ({ ply: index + 1, ...event })),
    ),
  );

  const [own] = await storedGames(page);
  await page.goto(url);
  await button(page, 'Share').click();
  await button(page, 'Keep in library').click();
  await expect(button(page, 'Recorded thinking times')).toBeVisible();
  await expect(timeline(page)).toHaveValue('2');
  expect(await storedGames(page)).toEqual([own]);

  const stranger = await browser.newPage();
  await stranger.goto(url);
  await expectGame(stranger, run({ mode: 'rush', seed, moves: moves.slice(0, 2) }));
  await expect(stranger.getByText(`Seed ${seed}`)).toBeVisible();
  await stranger.goto(url.slice(0, -40));
  await expect(stranger.getByRole('alert')).toHaveText('This link is cut short: ask for it again.');
  await stranger.close();
});

test('every ordinary form of a file or link is the same game, here and on the command line', async ({
  page,
}) => {
  const expected = run(CLEAN);
  const expectSameGame = async () => {
    await timeline(page).press('End');
    await expectGame(page, expected);
  };
  for (const file of Object.values(ORDINARY_FILES)) {
    await view(page, file);
    await expectSameGame();
    expect(run(file)).toEqual(expected);
  }
  const url = page.url();
  for (const change of Object.values(ORDINARY_LINKS)) {
    await page.goto('#/replays');
    await page.getByLabel('Paste a link').fill(change(url));
    await page.keyboard.press('Enter');
    await expectSameGame();
    await page.goto('#/replays');
    await page.goto(change(url));
    await expectSameGame();
    expect(run(change(url))).toEqual(expected);
  }
  await page.goto('#/replays');
  await expect(cards(page)).toHaveCount(1);
});

test('each faulty file is refused with its cause, and nothing on screen is lost', async ({
  page,
}) => {
  await page.goto('#/replays');
  for (const [file, message] of FAULTY_FILES) {
    await chooseFile(page, file);
    await expect(page.getByRole('alert')).toContainText(message);
  }

  await open(page, '#/play/zen?seed=7');
  const rows = await rowsOf(page);
  const drop = (text) =>
    page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'dropped.json'));
      document.body.dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
      );
    }, text);
  await drop('{}');
  await expect(page.getByRole('alert')).toHaveText('Cannot open dropped.json: "mode" is missing.');
  expect(await rowsOf(page)).toEqual(rows);
  await drop(JSON.stringify(SAMPLE));
  await expect(page.getByRole('heading', { name: SAMPLE.name })).toBeVisible();
});
