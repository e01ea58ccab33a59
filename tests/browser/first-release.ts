// The first release itself, built from the project's history, to run in a tab beside this one.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';

const COMMIT = 'a73461a';
const FOLDER = resolve(`node_modules/.cache/release-${COMMIT}-dist`);

export const hasHistory = spawnSync('git', ['cat-file', '-e', `${COMMIT}^{commit}`]).status === 0;

/** Builds it, once, and returns its `dist` folder. */
export function buildFirstRelease() {
  if (existsSync(FOLDER)) return FOLDER;
  // Not under node_modules, where Vite would pass over its tsconfig.json.
  const cwd = mkdtempSync(`${tmpdir()}/taffy-tangle-`);
  const input = execFileSync('git', ['archive', COMMIT], { maxBuffer: 2 ** 28 });
  execFileSync('tar', ['-x'], { cwd, input });
  symlinkSync(resolve('node_modules'), `${cwd}/node_modules`, 'junction');
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--app'], { cwd });
  cpSync(`${cwd}/dist`, FOLDER, { recursive: true });
  // It says that the command line is a module.
  cpSync(`${cwd}/package.json`, `${FOLDER}/package.json`);
  rmSync(cwd, { recursive: true });
  return FOLDER;
}

/** Makes this one tab load the first release, from the same address and so with the same storage. */
export async function runFirstRelease(page) {
  const folder = `${buildFirstRelease()}/page`;
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({ path: folder + pathname.replace(/\/$/, '/index.html') });
  });
}
