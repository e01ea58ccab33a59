// The engine's speed beside the first release's. Both are built alike, and take turns on one core.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

const RELEASE = 'a73461a';
/** Short turns, so that a machine whose speed drifts treats both alike. */
const [WARM_UP, TURNS, TURN_MS] = [5, 21, 150];
const CACHE = resolve('node_modules/.cache/bench');

/** Where each build keeps what `engine-probe.js` imports. */
const BUILDS = {
  release: {
    bots: `${CACHE}/${RELEASE}/src/bot/bots.ts`,
    setup: `${CACHE}/${RELEASE}/src/rules/setup.ts`,
    formats: `${CACHE}/${RELEASE}/src/record`,
  },
  now: {
    bots: resolve('src/bot/bots.ts'),
    setup: resolve('src/game/setup.ts'),
    formats: resolve('src/replay/formats'),
  },
};

/** The least that the present speed should be, as a multiple of the release's. */
const AIMS = {
  'replay rush': 2,
  'replay 40': 6,
  'random rush': 0.8,
  'random 40': 0.8,
  'search rush': 1 / 1.5,
  'search 40': 1 / 1.5,
};

if (!existsSync(`${CACHE}/${RELEASE}/src`)) {
  mkdirSync(`${CACHE}/${RELEASE}`, { recursive: true });
  const input = execFileSync('git', ['archive', RELEASE, 'src', 'assets/levels'], {
    maxBuffer: 2 ** 28,
  });
  execFileSync('tar', ['-x', '-C', `${CACHE}/${RELEASE}`], { input });
}

for (const [name, paths] of Object.entries(BUILDS)) {
  await build({
    configFile: false,
    logLevel: 'warn',
    resolve: {
      alias: Object.fromEntries(Object.entries(paths).map(([key, path]) => [`~${key}`, path])),
    },
    ssr: { noExternal: true },
    build: {
      emptyOutDir: false,
      ssr: 'tests/bench/engine-probe.js',
      outDir: CACHE,
      rolldownOptions: { output: { entryFileNames: `probe-${name}.mjs` } },
    },
  });
}

const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
const median = (values) => quantile(values, 0.5);

/** A function that times the next seeds of a task, in a copy of the build that does nothing else. */
async function timerOf(name, task) {
  const { prepare } = await import(
    /* @vite-ignore */ `${pathToFileURL(`${CACHE}/probe-${name}.mjs`)}?${task}`
  );
  const play = prepare(...task.split(' '));
  let seed = 0;
  return () => {
    const start = performance.now();
    let moves = 0;
    while (performance.now() - start < TURN_MS) moves += play(seed++);
    return (1000 * moves) / (performance.now() - start);
  };
}

const rows = {};
for (const [task, aim] of Object.entries(AIMS).filter(([task]) =>
  task.includes(process.env.ONLY ?? ''),
)) {
  const timers = [await timerOf('release', task), await timerOf('now', task)];
  const rounds = Array.from({ length: WARM_UP + TURNS }, () => timers.map((time) => time())).slice(
    WARM_UP,
  );
  const ratios = rounds.map(([release, now]) => now / release);
  rows[task] = {
    'release, moves/s': Number(median(rounds.map(([release]) => release)).toPrecision(3)),
    'now, moves/s': Number(median(rounds.map(([, now]) => now)).toPrecision(3)),
    ratio: Number(median(ratios).toFixed(2)),
    quartiles: [0.25, 0.75].map((share) => quantile(ratios, share).toFixed(2)).join(' to '),
    aim: `${aim.toFixed(2)}, ${median(ratios) >= aim ? 'met' : 'MISSED'}`,
  };
}
console.table(rows);
