import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';

const SOURCES = {
  // `npm test` has just built it, and other tests are using that build.
  tarball(folder) {
    const copy = join(folder, 'source');
    for (const path of ['dist', 'README.md', 'LICENSE'])
      cpSync(path, join(copy, path), { recursive: true });
    const { scripts: _, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
    writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
    execSync('npm pack --silent --pack-destination ..', { cwd: copy });
    return join(folder, `taffy-tangle-${version}.tgz`);
  },
  // npm builds the last commit for itself, with its own set of packages, which takes a minute.
  git: () => `git+${pathToFileURL(resolve('.'))}`,
};

// A user's shell has neither, and each would change the build.
const { VITEST: _vitest, NODE_ENV: _mode, ...env } = process.env;
const source = process.env.PACKAGE_FROM ?? 'tarball';

test(`installed elsewhere from ${source}, it serves the game and runs every command`, {
  timeout: 400_000,
}, async () => {
  const folder = mkdtempSync(join(tmpdir(), 'taffy-package-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const shell = (command, input) =>
    execSync(command, { cwd: folder, env, input, encoding: 'utf8' });
  const json = (args, input) => JSON.parse(shell(`npx --no taffy-tangle ${args} --json`, input));
  writeFileSync(join(folder, 'package.json'), '{}');
  shell(`npm install --silent --no-audit --no-fund "${SOURCES[source](folder)}"`);
  expect(readdirSync(join(folder, 'node_modules')).filter((name) => name[0] !== '.')).toEqual([
    'taffy-tangle',
  ]);

  expect(json('simulate --level 1 --bot search --games 1 --moves 2 --save .')).toMatchObject({
    games: 1,
    moves: 2,
  });
  expect(json('run level1-search-1.taffy.json').moves).toHaveLength(2);
  expect(json('review level1-search-1.taffy.json').accuracy).toBe(100);

  const server = spawn(process.execPath, [
    join(folder, 'node_modules/taffy-tangle/dist/cli/main.js'),
    '--port',
    '0',
  ]);
  onTestFinished(() => server.kill());
  const [address] = /http\S+/.exec(await once(server.stdout, 'data'));
  const stored = [...(await (await fetch(`${address}sw.js`)).text()).matchAll(/url:"(.+?)"/g)];
  expect(stored.length).toBeGreaterThan(20);
  for (const [, path] of stored)
    expect([path, (await fetch(address + path)).status]).toEqual([path, 200]);
});
