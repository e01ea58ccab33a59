import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { engines } from '../../package.json';
import { packages } from '../../package-lock.json';

const folder = mkdtempSync(join(tmpdir(), 'taffy-set-up-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('the project asks for the Node that its bundler does', () => {
  expect(engines.node).toBe(packages['node_modules/rolldown'].engines.node);
});

test.each([
  ['18.20.4', 1],
  ['20.18.3', 1],
  ['20.19.0', 0],
  ['21.7.3', 1],
  ['22.11.0', 1],
  ['22.12.0', 0],
  ['24.0.0', 0],
])('on Node %s the set-up exits with %i', (version, status) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
  const run = spawnSync(process.execPath, ['--import', pretend, '.ci/install-packages.js'], {
    encoding: 'utf8',
  });
  expect([run.status, run.stderr.includes(`and this is ${version}`)]).toEqual([
    status,
    status === 1,
  ]);
});

test('native code that another Node left out is installed, and another system’s is not missed', () => {
  const project = join(folder, 'native');
  cpSync('.ci', join(project, '.ci'), { recursive: true });
  writeFileSync(join(project, 'package.json'), JSON.stringify({ type: 'module', engines }));
  function installs(os) {
    const binding = { version: '1.0.0', optional: true, os: [os], cpu: [process.arch] };
    writeFileSync(
      join(project, 'package-lock.json'),
      JSON.stringify({ packages: { 'node_modules/binding': binding } }),
    );
    // Without a PATH there is no npm to run.
    const options = { cwd: project, encoding: 'utf8', env: { PATH: folder } };
    return spawnSync(process.execPath, ['.ci/install-packages.js'], options).stderr.includes(
      'Installing',
    );
  }
  expect([installs(process.platform), installs('aix')]).toEqual([true, false]);
});

test('a checkout with autocrlf has the same bytes', () => {
  const repository = join(folder, 'repository');
  const files = ['.gitattributes', 'src/main.ts', 'tests/fixtures/sample.json'];
  for (const path of ['src', 'tests/fixtures'])
    mkdirSync(join(repository, path), { recursive: true });
  const text = readFileSync('.gitattributes', 'utf8');
  for (const file of files) writeFileSync(join(repository, file), text);
  const git = (...args) =>
    execFileSync('git', ['-c', 'core.autocrlf=true', ...args], {
      cwd: repository,
      stdio: 'ignore',
    });
  git('init');
  git('add', '.');
  git('checkout-index', '--all', '--prefix=copy/');
  for (const file of files) expect(readFileSync(join(repository, 'copy', file), 'utf8')).toBe(text);
});
