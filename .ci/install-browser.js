// Makes sure that the browser tests have a Chromium to run in.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './find-browser.js';

const DEBIAN = 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium';
const PLAYWRIGHT = 'npx playwright install chromium';

const canUseDebian = process.getuid?.() === 0 && existsSync('/etc/debian_version');
for (const command of canUseDebian ? [DEBIAN, PLAYWRIGHT] : [PLAYWRIGHT]) {
  if (findBrowser()) break;
  console.error(`No Chromium or Chrome found. Running: ${command}`);
  spawnSync(command, { stdio: 'inherit', shell: true });
}

if (!findBrowser()) {
  console.error(`The browser tests need Chromium or Chrome. Run one of these, then try again:
  npx playwright install --with-deps chromium
  sudo apt-get install chromium
Or set CHROME_PATH to the browser's executable.`);
  process.exit(1);
}
