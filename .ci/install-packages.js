// Installs the locked packages, unless the right ones are already there.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const versionAt = (folder) =>
  existsSync(`${folder}/package.json`) &&
  JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).version;

const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
const upToDate = Object.entries(packages).every(
  ([folder, locked]) => folder === '' || locked.optional || versionAt(folder) === locked.version,
);

if (!upToDate) {
  console.error('Installing packages...');
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  process.exit(spawnSync(command, { stdio: 'inherit', shell: true }).status ?? 1);
}
