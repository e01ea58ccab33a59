// Installs the locked packages, unless the right ones are already there.
import './check-node.js';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const versionAt = (folder) =>
  existsSync(`${folder}/package.json`) &&
  JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).version;

const libc = () => (process.report.getReport().header.glibcVersionRuntime ? 'glibc' : 'musl');

/** Native code is "optional" to npm, and so is missing after an install by another Node or system. */
const isNeeded = (locked) =>
  !locked.optional ||
  (locked.os?.includes(process.platform) &&
    locked.cpu?.includes(process.arch) &&
    (!locked.libc || locked.libc.includes(libc())));

const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
const upToDate = Object.entries(packages).every(
  ([folder, locked]) => folder === '' || !isNeeded(locked) || versionAt(folder) === locked.version,
);

if (!upToDate) {
  console.error('Installing packages...');
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  process.exit(spawnSync(command, { stdio: 'inherit', shell: true }).status ?? 1);
}
