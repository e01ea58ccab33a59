// Builds the benchmarks as the game itself is built, since a test runner's module loader is slower.
import { spawnSync } from 'node:child_process';
import { build } from 'vite';

const outDir = 'node_modules/.cache/bench';
const names =
  process.argv.length > 2
    ? process.argv.slice(2)
    : [
        'page',
        'start',
        'leaks',
        'replay',
        'storage',
        'stats',
        'pauses',
        'inspector',
        'workshop',
        'engine',
        'coach',
        'puzzles',
        'music',
        'clips',
      ];

for (const name of names) {
  const output = { entryFileNames: '[name].mjs' };
  await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      emptyOutDir: false,
      ssr: `tests/bench/${name}.ts`,
      outDir,
      rolldownOptions: { output },
    },
  });
  const { status } = spawnSync(process.execPath, ['--expose-gc', `${outDir}/${name}.mjs`], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(1);
}
