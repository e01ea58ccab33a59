import LANGUAGES from '../../src/language/languages.json' with { type: 'json' };
import { expect, speak, test } from './helpers';
import { SCREENS } from './screens';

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

/** Runs in the page. Text and accessible names with a plain word in them, outside what is marked as English. */
function findPlainWords(names) {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll('*')) {
    if (
      element.closest(
        'body [lang], [translate=no], noscript, .toasts, [aria-live], .unseen[role=status]',
      )
    )
      continue;
    texts.push(
      ...[...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : '')),
      ...['aria-label', 'aria-valuetext', 'aria-description', 'title', 'alt', 'placeholder'].map(
        (name) => element.getAttribute(name) ?? '',
      ),
      ...['::before', '::after'].map(
        (part) => /^"(.*)"/.exec(getComputedStyle(element, part).content)?.[1] ?? '',
      ),
    );
  }
  const known = new RegExp([...names, 'šééď \\w+'].join('|'), 'gi');
  return [...new Set(texts.filter((text) => /[a-z]{2}/i.test(text.replace(known, ''))))];
}

/** Names are not translated: the game's, the languages', and those in the files that these screens open. */
const NAMES = [
  'Taffy Tangle',
  ...Object.values(LANGUAGES),
  ...['Marguerite', 'Ada', 'Zoë', 'Tower', 'The greedy bot', 'A bot’s Rush', 'A tour of the ECS'],
  ...['The Lighthouse remix', 'Clean Plate remix'],
];

/** German has the longest words, so the other translations are tried only where room is shortest. */
const languagesAt = (width, height) =>
  Math.min(width, height) === 320 ? Object.keys(LANGUAGES) : ['en', 'de'];

test.use({
  settings: {
    taught: true,
    lessons: true,
    idleHints: false,
    motion: 'reduced',
    quality: 'low',
    volume: 0,
  },
});

for (const [name, reach] of Object.entries(SCREENS)) {
  test(`on ${name}, no label is clipped at any size, and every word changes with the language`, async ({
    page,
  }) => {
    await reach(page);
    await page.evaluate(() => document.fonts.ready);
    const faults = [];
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      for (const language of languagesAt(width, height)) {
        await speak(page, language);
        for (const fault of await page.evaluate(findClipped))
          faults.push(`${language}, ${width} x ${height}: ${fault}`);
      }
    }
    expect.soft(faults).toEqual([]);
    await speak(page, 'en-XA');
    expect(await page.evaluate(findPlainWords, NAMES)).toEqual([]);
  });
}
