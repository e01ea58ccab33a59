// Builds the generator as the game itself is built, and runs it.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

const outDir = 'node_modules/.cache/puzzles';
await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    ssr: 'tools/puzzles/main.ts',
    outDir,
    rolldownOptions: { output: { entryFileNames: '[name].mjs' } },
  },
});
await import(pathToFileURL(resolve(outDir, 'main.mjs')).href);
