import AxeBuilder from '@axe-core/playwright';
import { button, cell, expect, link, open, PHONE, playMoves, test } from './helpers';
import { SCREENS } from './screens';
import { CHALLENGES } from './stored';

const press = (page, ...names) =>
  names.reduce((done, name) => done.then(() => button(page, name).click()), Promise.resolve());

const PLAYING = {
  title: (page) => page.goto('#/'),
  settings: (page) => press(page, 'Settings'),
  'how to play': (page) => press(page, 'Close', 'How to play'),
  keys: (page) => press(page, 'Close').then(() => page.keyboard.press('?')),
  'a first game': (page) => open(page, '#/play/classic?seed=7&target=none'),
  menu: (page) => playMoves(page, 1).then(() => press(page, 'Menu')),
  results: (page) => press(page, 'Finish game'),
  blitz: (page) => open(page, '#/play/blitz?seed=7'),
  rush: (page) => open(page, '#/play/rush?seed=7'),
  puzzles: (page) => page.goto('#/puzzles').then(() => link(page, 'Play puzzle 1').waitFor()),
  'a puzzle': (page) => open(page, '#/puzzles/1'),
  library: (page) => page.goto('#/replays').then(() => button(page, 'Watch').waitFor()),
  stats: (page) => page.goto('#/stats').then(() => button(page, 'Earlier game').waitFor()),
};

const WATCHING = {
  viewer: async (page) => {
    await page.goto('#/replays');
    await link(page, 'Watch the sample').click();
    await press(page, 'Events of move 6');
    await page.getByRole('button', { name: /^Variation/ }).click();
  },
  sharing: (page) => press(page, 'Share'),
  'a clip': (page) =>
    press(page, 'Make a clip').then(() => page.getByLabel('Preview').first().waitFor()),
  inspector: async (page) => {
    await press(page, 'Close', 'Inspect', 'Next wave');
  },
  ...Object.fromEntries(
    ['Systems', 'Source', 'Changes', 'Entities', 'Log', 'World', 'Edit'].map((name) => [
      `inspector, ${name}`,
      async (page) => {
        if (name === 'Edit') await press(page, 'Continue');
        if (name === 'Entities') await cell(page, 'c3').click();
        await page.getByRole('tab', { name }).click();
      },
    ]),
  ),
  'a what-if': (page) =>
    cell(page, 'c3')
      .click()
      .then(() => press(page, 'Remove Loose', 'Layers')),
  tour: (page) => page.goto('#/tour').then(() => button(page, 'Next stop').waitFor()),
};

const OTHERS = {
  review: async (page) => {
    await open(page, '#/play/rush?seed=7');
    await playMoves(page, 3);
    await press(page, 'Replay', 'Review');
    await button(page, 'Learn from your mistakes').waitFor();
  },
  mistakes: (page) => press(page, 'Learn from your mistakes'),
  daily: (page) => open(page, '#/daily'),
  calendar: (page) => press(page, 'Calendar'),
  'tic-tac-toe': async (page) => {
    await open(page, '#/tictactoe');
    for (const name of ['a1', 'a2', 'b1', 'b2', 'c1']) await cell(page, name).click();
  },
  'level map': (page) => page.goto('#/levels'),
  'goal card': (page) => open(page, '#/levels/40'),
  level: (page) => press(page, 'Practise'),
  workshop: (page) => open(page, '#/workshop/mine?remix=40'),
  ...Object.fromEntries(
    ['Rules', 'Balance'].map((name) => [
      `workshop, ${name}`,
      async (page) => {
        await page.getByRole('tab', { name }).click();
        if (name === 'Rules') await press(page, 'Moves: more');
        else await button(page, 'Watch a win').waitFor();
      },
    ]),
  ),
  shelf: (page) => page.goto('#/workshop').then(() => button(page, 'Duplicate').waitFor()),
  'workshop, Solver': async (page) => {
    await open(page, '#/workshop/riddle?remix=puzzle-1');
    await page.getByRole('tab', { name: 'Solver' }).click();
    await page.getByLabel('Mark the first moves that work').check();
  },
  challenge: (page) => page.goto(CHALLENGES[0].link).then(() => button(page, 'Start').waitFor()),
  ghost: (page) => press(page, 'Start').then(() => button(page, 'Hint').waitFor()),
  'two games': (page) =>
    page.goto(CHALLENGES[1].link).then(() => button(page, 'Try this board').waitFor()),
  'a wrong address': (page) => page.goto('#/nowhere'),
};

/** These need a browser with nothing stored. */
const APART = [
  'Blitz under its shutter',
  'a lesson',
  'a level with its boosters',
  'a near miss',
  'a level that is won',
  'a puzzle that has gone wrong',
  'a solved puzzle',
  'two games side by side, one of them yours',
  'a broken link',
];

/** Controls under 44 pixels. The board's cells are as large as the screen allows. */
const smallControls = (page) =>
  page.locator('button, a, input, select, summary').evaluateAll((controls) =>
    controls
      .filter((control) => control.checkVisibility() && !control.closest('.mode h2, .unseen'))
      .filter((control) => {
        // A slim control may reach further with an invisible pad.
        const pad = Number.parseFloat(getComputedStyle(control, '::after').height) || 0;
        return Math.min(control.offsetWidth, Math.max(control.offsetHeight, pad)) < 44;
      })
      .map((control) => control.outerHTML.slice(0, 80)),
  );

async function expectAccessible(page, screen) {
  await page.getByRole('heading').first().waitFor();
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
  );
  expect.soft(faults, screen).toEqual([]);
  expect.soft(await smallControls(page), screen).toEqual([]);
}

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(device, () => {
    test.use({ ...options, settings: { motion: 'reduced', speed: 4 } });

    for (const screens of [PLAYING, WATCHING, OTHERS])
      test(`from ${Object.keys(screens)[0]} on, axe finds nothing, and every control is large enough`, async ({
        page,
      }) => {
        for (const [screen, reach] of Object.entries(screens)) {
          await reach(page);
          await expectAccessible(page, screen);
        }
      });
  });
}

test.describe('phone, afresh', () => {
  test.use({ ...PHONE, settings: { motion: 'reduced', speed: 4, taught: true, lessons: true } });

  for (const screen of APART)
    test(`on ${screen}, axe finds nothing, and every control is large enough`, async ({ page }) => {
      await SCREENS[screen](page);
      await expectAccessible(page, screen);
    });
});
