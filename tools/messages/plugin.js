import { spawnSync } from 'node:child_process';
import { oldBrowserTags } from './old-browser.js';

const compile = () =>
  spawnSync(process.execPath, ['tools/messages/run.js'], { stdio: 'inherit' }).status === 0;

/** Compiles the catalogues before Vite reads any code, and again whenever one is saved. */
export const messages = {
  name: 'messages',
  config() {
    if (!compile()) throw new Error('The messages did not compile');
  },
  transformIndexHtml: oldBrowserTags,
  watchChange(path) {
    if (/\/(messages|levels|puzzles|language)\/[^/]+\.json$/.test(path)) compile();
  },
};
