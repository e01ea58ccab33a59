import { parseAction } from '../../src/game/action-rules';
import { createSetup } from '../../src/game/setup';
import { makingChallengeLink } from '../../src/replay/formats/challenge-link';
import { readLevelFile } from '../../src/replay/formats/level-file';
import { unpackText } from '../../src/replay/formats/open';
import { recordFromActions } from '../../src/replay/from-actions';
import { toTheEnd } from '../../src/replay/playing';
import {
  atRest,
  button,
  cell,
  clickMove,
  expect,
  link,
  movesOn,
  open,
  playMoves,
  rowsOf,
  run,
  STILL,
  score,
  test,
} from './helpers';
import { CHALLENGES, storedGames, timeline, view } from './stored';

test.use(STILL);

const [ZEN, , BLITZ, LEVEL, DAILY] = CHALLENGES;

const region = (page, name) => page.getByRole('region', { name, exact: true });
const number = (value) => value.toLocaleString('en-US');

async function send(page, action, name) {
  await button(page, action).click();
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Copy link').click();
  const address = await page.getByLabel('Link', { exact: true }).inputValue();
  await button(page, 'Close').click();
  return address;
}

test('a challenge goes there and back between two profiles', async ({ page: ada, browser }) => {
  const ben = await browser.newPage();
  await ben.addInitScript(
    (json) => {
      if (location.protocol === 'http:') localStorage['taffy-tangle/settings'] ??= json;
    },
    JSON.stringify({ ...STILL.settings, musicVolume: 0 }),
  );
  await open(ada, '#/play/zen?seed=7');
  const dealt = await rowsOf(ada);
  await button(ada, 'Hint').click();
  await expect(ada.getByText('Zen · assisted')).toBeVisible();
  const hers = await playMoves(ada, 2);
  await button(ada, 'Menu').click();
  await button(ada, 'Finish game').click();
  const there = await send(ada, 'Challenge a friend', '<b>Ada</b>');
  const scoreOf = (moves) => run({ mode: 'zen', seed: '7', moves }).score;
  const herScore = scoreOf(hers);

  await ben.goto(there);
  await expect(region(ben, 'Challenge')).toContainText(`<b>Ada</b> scored${number(herScore)}`);
  await expect(region(ben, 'Challenge')).toContainText('1 hint');
  await expect(ben.getByRole('grid')).toHaveCount(0);
  await button(ben, 'Start').dblclick();
  await atRest(ben);
  await ben.keyboard.press('Escape');
  expect(await rowsOf(ben)).toEqual(dealt);

  const herFirst = scoreOf(hers.slice(0, 1));
  const better = (await movesOn(ben)).findLast((move) => scoreOf([move]) > herFirst);
  await clickMove(ben, better);
  const lead = `${number(scoreOf([better]) - herFirst)} ahead`;
  await expect(region(ben, 'Ghost')).toContainText(lead);
  await ben.reload();
  await expect(region(ben, 'Ghost')).toContainText(lead);
  await atRest(ben);
  const [last] = await movesOn(ben);
  await clickMove(ben, last);

  const hisScore = scoreOf([better, last]);
  const margin = `By ${number(hisScore - herScore)} points`;
  await expect(region(ben, 'Results')).toContainText(`You win!${margin}`);
  expect(await storedGames(ben)).toMatchObject([{ moves: [better, last] }]);
  const back = await send(ben, 'Send back', 'Ben');
  await button(ben, 'Rematch').click();
  await expect(ben.getByText('Zen · assisted')).toBeVisible();
  await atRest(ben);
  await playMoves(ben, 1);
  await ben.goBack();
  await expect(region(ben, 'Results')).toContainText(margin);
  await expect(button(ben, 'Resume game')).toBeVisible();
  await button(ben, 'Your result').click();
  await expect(region(ben, 'Results')).toContainText(`${number(hisScore)} points`);
  await expect(button(ben, 'Review')).toBeVisible();
  await ben.goto(there.replace(/#.*/, '#/replays'));
  await expect(ben.getByText('Beat <b>Ada</b>')).toBeVisible();
  await button(ben, 'Compare').click();
  await expect(region(ben, 'Your game')).toContainText(`${number(hisScore)} points`);
  await expect(button(ben, 'First try')).toHaveCount(0);
  await ben.close();

  await ada.goto('#/replays');
  await ada.getByLabel('Paste a link').fill(`Ha! ${back}.`);
  await button(ada, 'Open link').click();
  await expect(region(ada, 'Results')).toContainText(`Ben wins${margin}`);
  const sides = [region(ada, 'Your game'), region(ada, 'Their game')];
  await expect(score(sides[0])).toHaveText(number(herScore));
  await expect(score(sides[1])).toHaveText(number(hisScore));
  await expect(sides[0]).toContainText('1 hint');
  await expect(sides[1]).toContainText('No help');
  await timeline(ada).press('Home');
  for (const side of sides) await expect.poll(() => rowsOf(side)).toEqual(dealt);
  await button(ada, 'Play').click();
  await expect(score(sides[1])).toHaveText(number(hisScore));

  await ada.goto(there);
  await expect(region(ada, 'Challenge')).toContainText('This is your own challenge');
  await ada.goto(there.slice(0, -5));
  await expect(ada.getByText(/cut short: ask for it again/)).toBeVisible();
});

test('in Blitz the ghost keeps to the clock', async ({ page }) => {
  await page.clock.install();
  await page.goto(BLITZ.link);
  await button(page, 'Start').click();
  await expect(cell(page, 'a1')).not.toHaveAccessibleName('a1 covered');
  // Their last move came after 30 seconds.
  await page.clock.fastForward(31_000);
  await expect(region(page, 'Ghost')).toContainText(/[1-9]\d* behind/);
  await page.clock.fastForward(30_000);
  await expect(region(page, 'Results')).toContainText(`Your friend winsBy ${BLITZ.score} points`);
  await expect(timeline(page)).toHaveAttribute('aria-valuetext', 'Second 60 of 60');
});

test('the invitation leaves unearned stars hollow', async ({ page }) => {
  await page.goto(DAILY.link);
  await expect(page.locator('.star:not(.star-earned)').first()).toHaveCSS('fill', 'none');
});

test('a level’s race keeps the score to beat on a low screen, and leads to its result', async ({
  page,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await page.goto(LEVEL.link);
  await button(page, 'Start').click();
  await expect(page.getByText(`${number(LEVEL.score)} to beat`)).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.ghost-track')).toBeVisible();
  for (const move of (unpackText(LEVEL.link) as { moves: string[] }).moves) {
    await atRest(page);
    await clickMove(page, move);
  }
  await button(page, 'Your result').click();
  await expect(region(page, 'Results').getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await expect(region(page, 'Results')).toContainText('this win does not count');
});

function challengeOn(request, moves) {
  const setup = createSetup(request);
  const actions = moves.map((move) => parseAction(setup.rules, move));
  return toTheEnd(makingChallengeLink({ name: 'Ada', record: recordFromActions(setup, actions) }));
}

test('a game that misses its target but beats the rival is never called lost', async ({ page }) => {
  const [first] = (unpackText(ZEN.link) as { moves: string[] }).moves;
  const { seed } = unpackText(ZEN.link) as { seed: string };
  await page.goto(challengeOn({ mode: 'rush', seed, rules: { moveLimit: 2 } }, [first]));
  await button(page, 'Start').click();
  await atRest(page);
  await clickMove(page, first);
  await atRest(page);
  await clickMove(page, (await movesOn(page))[0]);
  await expect(region(page, 'Results')).toContainText('You win!');
  await button(page, 'Your result').click();
  await expect(region(page, 'Results').getByRole('heading')).toHaveText('Game over');
  await button(page, 'Watch').click();
  await expect(region(page, 'Replay')).toContainText('Finished · All moves played');
});

test('a borrowed booster can be undone and redone', async ({ page }) => {
  const level = readLevelFile({
    moveLimit: 9,
    goals: { score: 9000 },
    layout: ['. . . . .', '. . . . .', '. . . . .', '. . . . .', '. . . . .'],
  });
  await page.goto(challengeOn({ mode: 'rush', seed: '7', level }, ['hammer c3']));
  await expect(region(page, 'Challenge')).toContainText('You may borrow Hammer.');
  await button(page, 'Start').click();
  await atRest(page);
  const dealt = await rowsOf(page);
  await page.getByRole('button', { name: /^Hammer/ }).click();
  await cell(page, 'c3').click();
  await atRest(page);
  const hit = await rowsOf(page);
  expect(hit).not.toEqual(dealt);
  await button(page, 'Undo').click();
  await expect.poll(() => rowsOf(page)).toEqual(dealt);
  await button(page, 'Redo').click();
  await expect.poll(() => rowsOf(page)).toEqual(hit);
});

test('"Try this board" races the replay’s score, and "Continue" returns to the race', async ({
  page,
}) => {
  await view(page, unpackText(ZEN.link));
  await button(page, 'Try this board').click();
  await expect(region(page, 'Ghost')).toContainText(`${number(ZEN.score)} to beat`);
  await expect(page.getByText('Zen · assisted')).toBeVisible();
  await atRest(page);
  await playMoves(page, 1);
  await button(page, 'Menu').click();
  await link(page, 'Home').click();
  await page.getByRole('button', { name: /^Continue/ }).click();
  await expect(region(page, 'Ghost')).toContainText(`${number(ZEN.score)} to beat`);
});
