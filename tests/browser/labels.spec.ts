import { makeLevelLink } from '../../src/replay/formats/level-link';
import { SHORTEST, TOWER, WRONG } from '../fixtures/tower-puzzle';
import { atRest, button, cell, clickMove, expect, open, test } from './helpers';
import { setHidden } from './probe';
import { CHALLENGES, cards, chooseFile, haveWon, readJson, timeline, view } from './stored';

const SIZES = [
  [320, 568],
  [360, 740],
  [390, 844],
  [568, 320],
  [640, 360],
  [667, 375],
  [844, 390],
  [600, 960],
  [768, 1024],
  [820, 582],
  [900, 600],
  [1024, 600],
  [1024, 768],
  [1280, 800],
  [1366, 657],
  [1366, 768],
  [1920, 1080],
];

/** Runs in the page. Text that leaves its control, its card or the screen, or a short label that is squeezed. */
function findClipped() {
  const faults = new Set();
  const root =
    [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.querySelector('main');
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [text, element] = [node.data.trim(), node.parentElement];
    if (
      !text ||
      element.closest('.unseen, .captions, svg, option, textarea') ||
      !element.checkVisibility({ visibilityProperty: true })
    )
      continue;
    range.selectNodeContents(node);
    const box = range.getBoundingClientRect();
    const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size;
    // A line's box stands out from its letters.
    const slack = { x: 1, y: Number.parseFloat(getComputedStyle(element).fontSize) * 0.3 };
    const free = { x: false, y: false };
    const found = [];
    for (let around = element; around; around = around.parentElement) {
      const style = getComputedStyle(around);
      const edge = around.getBoundingClientRect();
      // Hidden on purpose, or a player's own words cut short with an ellipsis.
      if (style.clipPath.startsWith('inset(50%') || style.textOverflow === 'ellipsis') {
        found.length = 0;
        break;
      }
      // What scrolls can be brought into view.
      free.y ||= /auto|scroll/.test(style.overflowY);
      free.x ||=
        /auto|scroll/.test(style.overflowX) && around.scrollHeight <= around.clientHeight + 1;
      const isFrame =
        around.matches('.button, button, .card, .tag') || style.overflowX !== 'visible';
      // The ribbon of a result hangs over its card.
      if (!isFrame || (around.matches('.results > .card') && element.matches('h1, h2'))) continue;
      if (!free.x && (box.left < edge.left - slack.x || box.right > edge.right + slack.x))
        found.push('beside');
      if (!free.y && (box.top < edge.top - slack.y || box.bottom > edge.bottom + slack.y))
        found.push('beyond');
    }
    if (found.length > 0) faults.add(`${text}: ${found[0]} its frame`);
    if (element.matches('.mode *') && lines > 1) faults.add(`${text}: squeezed`);
  }
  for (const control of root.querySelectorAll('.card .button, .card select')) {
    const [own, card] = [control, control.closest('.card')].map((it) => it.getBoundingClientRect());
    const scrolls = control.closest('[role=tablist]');
    if (own.width > 1 && !scrolls && (own.left < card.left - 1 || own.right > card.right + 1)) {
      faults.add(`${control.textContent}: sticks out of its card`);
    }
  }
  const ruler = document.createElement('canvas').getContext('2d');
  for (const select of root.querySelectorAll('select')) {
    const { fontSize, fontWeight, fontFamily, paddingLeft, paddingRight } =
      getComputedStyle(select);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const { text } = select.selectedOptions[0];
    const room =
      select.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    if (select.checkVisibility() && ruler.measureText(text).width > room + 2)
      faults.add(`${text}: cut off`);
  }
  return [...faults];
}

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

const SCREENS = {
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

test.use({
  settings: { taught: true, lessons: true, idleHints: false, motion: 'reduced', quality: 'low' },
});

for (const [name, reach] of Object.entries(SCREENS)) {
  test(`no label is clipped on ${name}, from a small phone to a large screen`, async ({ page }) => {
    await reach(page);
    await page.evaluate(() => document.fonts.ready);
    const faults = [];
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      for (const fault of await page.evaluate(findClipped))
        faults.push(`${width} x ${height}: ${fault}`);
    }
    expect(faults).toEqual([]);
  });
}
