import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { trace } from '../../src/cli/trace';
import { openText } from '../../src/replay/formats/open';

const read = (path) => readFileSync(path, 'utf8');

const EXCERPTS = readdirSync('docs')
  .filter((page) => page.endsWith('.md'))
  .flatMap((page) =>
    [...read(`docs/${page}`).matchAll(/```ts file=(\S+)\n(.*?)```/gs)].map(([, file, code]) => [
      page,
      file,
      code,
    ]),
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
