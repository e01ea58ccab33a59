import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { trace } from '../../src/cli/trace';
import { openText } from '../../src/replay/formats/open';

const read = (path) => readFileSync(path, 'utf8');

const PAGES = readdirSync('docs').filter((page) => page.endsWith('.md'));

const EXCERPTS = PAGES.flatMap((page) =>
  [...read(`docs/${page}`).matchAll(/```(?:ts|jsonc) file=(\S+)\n(.*?)```/gs)].map(
    ([, file, code]) => [page, file, code],
  ),
);

test.each(EXCERPTS)('%s quotes %s as it is', (_, file, code) => {
  for (const piece of code.split('// ...\n')) expect(read(file)).toContain(piece);
});

test('the tutorial’s game prints what the tutorial says', () => {
  const [game, lines] = ['json', 'text'].map(
    (type) => new RegExp(`\`\`\`${type}\n(.*?)\n\`\`\``, 's').exec(read('docs/tutorial.md'))[1],
  );
  expect([...trace(openText(game))].join('').split('\n')).toEqual(
    expect.arrayContaining(lines.split('\n')),
  );
});

const withoutCode = (path) => read(path).replace(/^ *```.*?```$/gms, '');

/** The anchors that GitHub gives a page's headings. A repeated one gets a number. */
function anchorsOf(path) {
  const names = [...withoutCode(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return names.map((name, index) => {
    const repeats = names.slice(0, index).filter((other) => other === name).length;
    return repeats > 0 ? `${name}-${repeats}` : name;
  });
}

function leadsSomewhere(page, link) {
  const [file, anchor] = link.split('#');
  const target = file ? join(dirname(page), file) : page;
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

test('every relative link in the manual leads to a file, and to a heading if it names one', () => {
  const links = ['README.md', ...PAGES.map((page) => `docs/${page}`)].flatMap((page) =>
    [...withoutCode(page).matchAll(/(?:\]\(|(?:src|href)=")(?!\w+:)([^\s)"]+)/g)].map(
      ([, link]) => [page, link],
    ),
  );
  expect(links.length).toBeGreaterThan(PAGES.length);
  expect(links.filter(([page, link]) => !leadsSomewhere(page, link))).toEqual([]);
});
