// Playwright's global set-up: a virtual screen for Firefox and WebKit, where there is no real one.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { needsXvfb } from './find-browser.js';

export default async function startScreen() {
  if (!needsXvfb) return undefined;
  const options = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1024x24'];
  const screen = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  process.env.VIRTUAL_DISPLAY = `:${String(await once(screen.stdout, 'data')).trim()}`;
  return () => screen.kill();
}
