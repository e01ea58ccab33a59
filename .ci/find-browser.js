import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, firefox } from 'playwright-core';

/** Chromium without its own window, which takes as long to draw for each test as the game takes to start. */
export const HEADLESS_SHELL = 'chromium-headless-shell';

/** The shell would otherwise round letters to whole pixels, and so lay text out wider than a browser does. */
export const CHROMIUM_ARGS = ['--font-render-hinting=none'];

const BROWSERS = {
  chromium: {
    setting: 'CHROME_PATH',
    names: [
      HEADLESS_SHELL,
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
    ],
    places: [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
      'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
      chromium.executablePath(),
    ],
  },
  firefox: {
    setting: 'FIREFOX_PATH',
    names: ['firefox-esr', 'firefox'],
    places: [
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
      firefox.executablePath(),
    ],
  },
};

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The path of such a browser on this machine, if there is one. */
export function findBrowser(kind = 'chromium') {
  const { setting, names, places } = BROWSERS[kind];
  const chosen = process.env[setting];
  if (chosen && !existsSync(chosen)) throw new Error(`${setting} names no file: ${chosen}`);
  return chosen || (findOnPath(...names) ?? places.find(existsSync));
}

/** The WebDriver server of WebKitGTK, which Playwright cannot drive. */
export const findWebKit = () => findOnPath('WebKitWebDriver');

/** On Linux, Firefox offers WebGL only in a window, which a machine without a screen must make up. */
export const needsXvfb = process.platform === 'linux' && !process.env.DISPLAY;
