import { appendFileSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };
import { trimThree } from './tools/build/trim-three.ts';
import { messages } from './tools/messages/plugin.js';

/** Nothing but the game's own files and the clips that it makes, and nothing inline. */
const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`),
  "img-src 'self' blob:",
  'media-src blob:',
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, so that it holds on any static host. The development server needs inline styles. */
const securityPolicy: Plugin = {
  name: 'security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset[^>]*>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    ),
};

/** Most link previews want their picture's whole address, which only the host knows. */
const previewPicture: Plugin = {
  name: 'preview-picture',
  transformIndexHtml() {
    const site = process.env.SITE_URL?.replace(/\/?$/, '/') ?? './';
    return [
      {
        tag: 'meta',
        attrs: { property: 'og:image', content: `${site}preview.jpg` },
        injectTo: 'head',
      },
    ];
  },
};

/** The minifier sees a shader as a string, and would leave its comments and indentation in. */
const bareShaders: Plugin = {
  name: 'bare-shaders',
  apply: 'build',
  enforce: 'pre',
  load: {
    filter: { id: /\.(frag|vert)\?raw$/ },
    handler(id) {
      const source = readFileSync(id.replace(/\?raw$/, ''), 'utf8');
      return `export default ${JSON.stringify(source.replace(/^ +| *\/\/.*/gm, ''))};`;
    },
  },
};

/** Vite lists the notices of the page's own modules, which leaves out these two. */
const moreNotices: Plugin = {
  name: 'more-notices',
  applyToEnvironment: ({ name }) => name === 'client',
  writeBundle({ dir }) {
    for (const name of ['@fontsource-variable/fredoka', 'workbox-core']) {
      const notice = readFileSync(`node_modules/${name}/LICENSE`, 'utf8');
      appendFileSync(`${dir}/licenses.txt`, `\n## ${name}\n\n${notice}`);
    }
  },
};

const offline = VitePWA({
  outDir: 'dist/page',
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'Taffy Tangle',
    short_name: 'Taffy Tangle',
    description: manifest.description,
    categories: ['games'],
    theme_color: '#f0506e',
    background_color: '#ffe3cf',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    globPatterns: ['index.html', 'browser-check.js', 'licenses.txt', 'icon-192.png', 'assets/*'],
    // The made-up language is only for tests.
    globIgnores: ['assets/en-XA-*'],
    // Routes are in the hash, so the only page is the folder itself, whatever its query.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
}).map((plugin): Plugin => ({ ...plugin, applyToEnvironment: ({ name }) => name === 'client' }));

export default defineConfig({
  base: './',
  publicDir: 'assets/public',
  plugins: process.env.VITEST
    ? [messages]
    : [messages, trimThree(), bareShaders, securityPolicy, previewPicture, moreNotices, offline],
  // `vite build --app` builds both environments: the page and the command line.
  environments: {
    client: {
      build: {
        outDir: 'dist/page',
        assetsInlineLimit: 0,
        // The polyfill would fetch, which the policy forbids. Without it a module loads when it is imported.
        modulePreload: { polyfill: false },
        chunkSizeWarningLimit: 1000,
        license: { fileName: 'licenses.txt' },
      },
    },
    ssr: {
      resolve: { noExternal: process.env.VITEST ? undefined : true },
      build: {
        outDir: 'dist/cli',
        copyPublicDir: false,
        rolldownOptions: {
          input: {
            main: 'src/cli/main.ts',
            'simulate-worker': 'src/cli/simulate-worker.ts',
            'balance-worker': 'src/cli/balance-worker.ts',
            'review-worker': 'src/cli/review-worker.ts',
          },
        },
      },
    },
  },
  test: {
    include: ['tests/unit/**/*.test.ts'],
    setupFiles: ['tests/unit/setup.ts'],
    // These only catch a hang, so they leave room for a slow and busy machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: '100%',
  },
});
