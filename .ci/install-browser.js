// Makes sure that the browser tests have a Chromium, a Firefox and, if it can be had, a WebKit to run in.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser, findOnPath, findWebKit, HEADLESS_SHELL, needsXvfb } from './find-browser.js';

/** By the name of its Debian package: how to find it, and Playwright's name for it. */
const NEEDS = [
  [HEADLESS_SHELL, () => findBrowser('chromium'), 'chromium'],
  ['firefox-esr', () => findBrowser('firefox'), 'firefox'],
  ['webkit2gtk-driver', findWebKit],
  ['xvfb', () => !needsXvfb || findOnPath('Xvfb')],
];

const missing = () => NEEDS.filter(([, find]) => !find());
const packages = () =>
  missing()
    .map(([name]) => name)
    .join(' ');

function run(command) {
  console.error(`The browser tests lack ${packages()}. Running: ${command}`);
  spawnSync(command, { stdio: 'inherit', shell: true });
}

if (missing().length > 0 && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
  // Firefox draws with Mesa where there is no GPU.
  const drivers = 'libgl1-mesa-dri libegl1 libpci3';
  run(
    `apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ${packages()} ${drivers}`,
  );
}
for (const [, , browser] of missing()) if (browser) run(`npx playwright install ${browser}`);

// WebKitGTK is only on Linux. Its own tests say so where it is missing, and fail in CI.
if (missing().some(([, find]) => find !== findWebKit)) {
  console.error(`The browser tests need ${packages()}. Run one of these, then try again:
  npx playwright install --with-deps chromium firefox
  sudo apt-get install ${packages()}
Or set CHROME_PATH and FIREFOX_PATH to the browsers' executables.`);
  process.exit(1);
}
