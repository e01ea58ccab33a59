import { defineConfig } from 'vitest/config';

export default defineConfig({
  base: './',
  publicDir: false,
  // `vite build --app` builds both environments: the page and the command line.
  environments: {
    client: {
      build: {
        outDir: 'dist/page',
        assetsInlineLimit: 0,
        chunkSizeWarningLimit: 1000,
        license: { fileName: 'licenses.txt' },
      },
    },
    ssr: {
      resolve: { noExternal: process.env.VITEST ? undefined : true },
      build: {
        outDir: 'dist/cli',
        rolldownOptions: {
          input: { main: 'src/cli/main.ts', 'simulate-worker': 'src/cli/simulate-worker.ts' },
        },
      },
    },
  },
  test: {
    include: ['tests/unit/**/*.test.ts'],
    setupFiles: ['tests/unit/setup.ts'],
    testTimeout: 60_000,
  },
});
