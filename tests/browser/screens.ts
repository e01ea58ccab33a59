import { makeLevelLink } from '../../src/replay/formats/level-link';
import { SHORTEST, TOWER, WRONG } from '../fixtures/tower-puzzle';
import { atRest, button, cell, clickMove, expect, link, open, playMoves } from './helpers';
import { setHidden } from './probe';
import { CHALLENGES, cards, chooseFile, haveWon, readJson, timeline, view } from './stored';

const restore = async (page) => {
  const bestScores = {
    unassisted: { rush: 12_340, 'classic-2000': 41, zen: 123_450, blitz: 23_450 },
    assisted: { rush: 15_000, 'classic-2000': 38 },
  };
  const levels = { won: { 1: { stars: 2, score: 3000, assisted: false, assistedScore: 4200 } } };
  await page.goto('#/replays');
  await chooseFile(
    page,
    { ...readJson('tests/fixtures/backup-20-games.json'), bestScores, levels },
    'Restore',
  );
  await expect(cards(page)).toHaveCount(18);
};

const dialog = (name) => async (page) => {
  await open(page, '#/play/classic');
  await button(page, 'Menu').click();
  if (name !== 'Menu') await button(page, name).click();
  await expect(page.getByRole('dialog')).toHaveCount(name === 'Menu' ? 1 : 2);
};

const WIN = readJson('tests/fixtures/level-wins/01.taffy.json');

async function review(page) {
  await open(page, '#/play/rush?seed=7');
  await playMoves(page, 3);
  await button(page, 'Replay').click();
  await button(page, 'Review').click();
  await button(page, 'Learn from your mistakes').waitFor();
}

async function workshopTab(page, name) {
  await open(page, '#/workshop/mine?remix=40');
  await page.getByRole('tab', { name }).click();
}

/** Every screen and dialog, with the way to it in English. */
export const SCREENS = {
  'the title': (page) => page.goto('#/').then(() => button(page, 'Play').waitFor()),
  'the title with best scores': async (page) => {
    await restore(page);
    await page.goto('#/');
    await page.getByText('Best 12,340').waitFor();
  },
  'the library': restore,
  'the stats': async (page) => {
    await restore(page);
    await page.goto('#/stats');
    await page.getByRole('slider', { name: 'Score over time' }).waitFor();
  },
  'the map': (page) => page.goto('#/levels').then(() => page.getByText('The Boardwalk').waitFor()),
  Rush: (page) => open(page, '#/play/rush'),
  Blitz: async (page) => {
    await open(page, '#/play/blitz');
    await expect(cell(page, 'a1')).not.toHaveAccessibleName('a1 covered');
    await expect(page.locator('.shutter .card')).toBeHidden();
  },
  'Blitz under its shutter': async (page) => {
    await page.addInitScript(setHidden);
    await page.goto('#/play/blitz');
    await expect(page.getByText('Score all you can in 60 seconds')).toBeVisible();
  },
  Classic: (page) => open(page, '#/play/classic'),
  'the daily game': (page) => open(page, '#/daily'),
  'a goal card': (page) => open(page, '#/levels/40'),
  'a lesson': async (page) => {
    await haveWon(page, 72);
    await open(page, '#/levels/73');
    await button(page, 'Start').click();
    await button(page, 'Skip').waitFor();
  },
  'a near miss': async (page) => {
    await haveWon(page, 4);
    const { seed, level, moves } = readJson('tests/fixtures/level-wins/40.taffy.json');
    await view(page, { mode: 'rush', seed, level: { ...level, moveLimit: 1 } });
    await button(page, 'Resume').click();
    await button(page, 'Practise').click();
    await clickMove(page, moves[0]);
    await button(page, 'Encore').waitFor();
  },
  'the puzzles': (page) =>
    page.goto('#/puzzles').then(() => page.getByText('Play puzzle 1').waitFor()),
  'a puzzle that has gone wrong': async (page) => {
    await open(page, makeLevelLink(TOWER));
    for (const move of WRONG) await clickMove(page, move).then(() => atRest(page));
    await button(page, 'Where did I go wrong?').click();
    await button(page, 'Back to before move 2').waitFor();
  },
  'a solved puzzle': async (page) => {
    await open(page, makeLevelLink(TOWER));
    for (const move of SHORTEST) await clickMove(page, move).then(() => atRest(page));
    await page.getByText('Perfect!').waitFor();
  },
  'the Workshop': async (page) => {
    await open(page, '#/workshop/mine?remix=40');
    await page.getByRole('radio', { name: 'Machine' }).check();
    await page.getByLabel('Makes').selectOption('Fuse');
  },
  'the Workshop’s solver': async (page) => {
    await open(page, '#/workshop/riddle?remix=puzzle-1');
    await page.getByRole('tab', { name: 'Solver' }).click();
    await button(page, 'Watch the solution').waitFor();
  },
  'a result': async (page) => {
    await open(page, '#/play/zen');
    await button(page, 'Menu').click();
    await button(page, 'Finish game').click();
    await button(page, 'Review').waitFor();
  },
  'a challenge': (page) =>
    page.goto(CHALLENGES[3].link).then(() => button(page, 'Start').waitFor()),
  'a race against a ghost': async (page) => {
    await page.goto(CHALLENGES[0].link);
    await button(page, 'Start').click();
    await atRest(page);
  },
  'two games side by side': (page) =>
    page.goto(CHALLENGES[1].link).then(() => button(page, 'Try this board').waitFor()),
  'two games side by side, one of them yours': async (page) => {
    await page.goto(CHALLENGES[0].link);
    await button(page, 'Start').click();
    await button(page, 'Menu').click();
    await button(page, 'Finish game').click();
    await button(page, 'Rematch').click();
    await button(page, 'Menu').click();
    await button(page, 'Finish game').click();
    await button(page, 'First try').waitFor();
  },
  'a replay': async (page) => {
    await view(page, {
      ...WIN,
      moves: WIN.moves.slice(0, 2),
      checksum: undefined,
      position: undefined,
      times: undefined,
    });
    await timeline(page).press('End');
  },
  'a clip': async (page) => {
    await view(page, readJson('assets/sample.taffy.json'));
    await button(page, 'Share').click();
    await button(page, 'Make a clip').click();
    await page.getByRole('radio', { name: 'A range' }).check();
  },
  'the library with no games': (page) =>
    page.goto('#/replays').then(() => link(page, 'Watch the sample').waitFor()),
  'a review': review,
  'learning from mistakes': async (page) => {
    await review(page);
    await button(page, 'Learn from your mistakes').click();
  },
  'the calendar': (page) => open(page, '#/daily').then(() => button(page, 'Calendar').click()),
  'a level with its boosters': async (page) => {
    await haveWon(page, 79);
    await open(page, '#/levels/80');
    await button(page, 'Start').click();
  },
  'a level that is won': async (page) => {
    await view(page, {
      ...WIN,
      moves: WIN.moves.slice(0, -1),
      checksum: undefined,
      position: undefined,
      times: undefined,
    });
    await timeline(page).press('End');
    await button(page, 'Resume').click();
    await atRest(page);
    await clickMove(page, WIN.moves.at(-1));
    await button(page, 'Review').waitFor();
  },
  sharing: async (page) => {
    await view(page, readJson('assets/sample.taffy.json'));
    await button(page, 'Share').click();
    await button(page, 'Make a clip').waitFor();
  },
  'the Workshop’s rules': (page) => workshopTab(page, 'Rules'),
  'the Workshop’s bots': (page) =>
    workshopTab(page, 'Balance').then(() => button(page, 'Watch a win').waitFor()),
  'the Workshop’s shelf': async (page) => {
    await workshopTab(page, 'Rules');
    await button(page, 'Moves: more').click();
    await page.goto('#/workshop');
    await button(page, 'Duplicate').waitFor();
  },
  'a broken link': (page) =>
    page.goto('#/replay/10007').then(() => page.getByRole('heading').waitFor()),
  'a wrong address': (page) =>
    page.goto('#/nowhere').then(() => page.getByRole('heading').waitFor()),
  'the inspector': async (page) => {
    await open(page, '#/play/rush?inspect');
    await page.getByRole('region', { name: 'Inspector' }).waitFor();
  },
  ...Object.fromEntries(
    ['components', 'queries', 'systems', 'what-ifs'].map((name, index) => [
      `the tour’s stop on ${name}`,
      async (page) => {
        await page.goto('#/tour');
        for (let stop = 0; stop < [1, 2, 3, 5][index]; stop++)
          await button(page, 'Next stop').click();
      },
    ]),
  ),
  'Tic-Tac-Toe': async (page) => {
    await open(page, '#/tictactoe');
    for (const name of ['a1', 'a2', 'b1', 'b2', 'c1']) await cell(page, name).click();
    await atRest(page);
  },
  ...Object.fromEntries(
    ['Menu', 'Settings', 'How to play', 'Keys'].map((name) => [
      `the dialog "${name}"`,
      dialog(name),
    ]),
  ),
};
