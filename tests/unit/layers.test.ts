import { readdirSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { faultsIn } from '../../.ci/check-layers.js';
import { MECHANICS } from '../../src/game/mechanics';

const SOURCES = readdirSync('src', { recursive: true })
  .map((name) => `src/${name.replaceAll('\\', '/')}`)
  .filter((file) => /\.tsx?$/.test(file) && !file.includes('/messages/'));

test.each([
  ['game/a.ts', 'const x = Math.random();', 'the core may not use Math.random'],
  ['bot/a.ts', 'const { random } = Math;', 'the core may not use Math.random'],
  ['mechanics/x/rules.ts', "const x = Math['random']();", 'the core may not use Math.random'],
  ['replay/formats/a.ts', 'const x = new Date();', 'the core may not use Date'],
  ['ecs/a.ts', 'const x = globalThis.document;', 'the core may not use globalThis'],
  ['audio/a.ts', "import type { World } from '../ecs/world';", 'audio may not import ecs'],
  ['ecs/a.ts', "export * from '../game/grid';", 'ecs may not import game'],
  ['ui/a.ts', "const x = import('../inspector/panel');", 'ui may not import inspector'],
  [
    'inspector/a.ts',
    "type X = import('../ui/play/games').OpenGame;",
    'inspector may not import ui',
  ],
  ['game/a.ts', "import 'bitecs';", 'game may not import bitecs'],
  ['mechanics/x/rules.ts', "import './look';", 'rules may not import looks'],
  ['view/a.ts', "import '../mechanics/x/look';", 'may import a mechanic'],
  ['novelty/a.ts', '', 'novelty is no layer'],
])('in %s, `%s` is a fault', (file, text, fault) => {
  expect(faultsIn(`src/${file}`, text)).toEqual([expect.stringContaining(fault)]);
});

test('only the lists name a mechanic outside the mechanics’ folders', () => {
  const names = MECHANICS.map(({ name }) => name.replace(/[ey]$/, ''));
  // "Taffy Tangle" is the game's own name. Valibot has its own pipe.
  const named = new RegExp(`(?<!taffy.|\\bv\\.|\\w)(${names.join('|')})(e?[ds]?|y|ies)\\b`, 'i');
  const naming = SOURCES.filter((file) => {
    const code = readFileSync(file, 'utf8').replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, '');
    return !file.startsWith('src/mechanics/') && named.test(code);
  });
  // A mode switches rules on by name, and a level's link is packed with a fixed list of common words.
  // The logo spells out the game's name, and the tour tells of its own game.
  expect(naming.sort()).toEqual([
    'src/game/mechanics.ts',
    'src/game/modes.ts',
    'src/game/schedule.ts',
    'src/inspector/tour/stops.ts',
    'src/replay/formats/level-link.ts',
    'src/studio/frames/logo.ts',
    'src/view/achievements.ts',
    'src/view/looks.ts',
  ]);
});

const ENTRY_POINTS = [
  'src/app/main.tsx',
  'src/cli/balance-worker.ts',
  'src/cli/main.ts',
  'src/cli/review-worker.ts',
  'src/cli/simulate-worker.ts',
  'src/ui/coach/worker.ts',
  'src/workshop/balance/worker.ts',
];

test('every module but the entry points loads in Node, where there is no page to act on', async () => {
  const modules = SOURCES.filter((file) => !ENTRY_POINTS.includes(file));
  const loaded = await Promise.all(
    modules.map((file) => import(/* @vite-ignore */ `../../${file}`)),
  );
  expect(modules.filter((_, index) => !loaded[index])).toEqual([]);
});

test.each(MECHANICS)(
  'the rules of $name load first, too, so they are in no cycle',
  async ({ name }) => {
    vi.resetModules();
    expect((await import(`../../src/mechanics/${name}/rules.ts`))[name].name).toBe(name);
  },
);
