// Playwright cannot drive WebKitGTK, so this speaks the few words of WebDriver that the tests need.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { test as base, expect } from '@playwright/test';
import { PNG } from 'pngjs';
import { findWebKit } from '../../.ci/find-browser.js';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

function browserAt(send, baseURL) {
  const evaluate = (script, ...args) =>
    send('POST', '/execute/sync', { script: `return (${script})(...arguments)`, args });
  const waitFor = (selector) =>
    expect
      .poll(() => evaluate((s) => document.querySelector(s) !== null, selector), selector)
      .toBe(true);
  const act = (type, actions) =>
    send('POST', '/actions', { actions: [{ id: type, type, actions }] });
  async function pointAt(selector, duration = 0) {
    await waitFor(selector);
    const { x, y, width, height } = await evaluate(
      (s) => document.querySelector(s).getBoundingClientRect().toJSON(),
      selector,
    );
    return {
      type: 'pointerMove',
      duration,
      x: Math.round(x + width / 2),
      y: Math.round(y + height / 2),
    };
  }
  return {
    evaluate,
    waitFor,
    goto: (route) => send('POST', '/url', { url: baseURL + route }),
    reload: () => send('POST', '/refresh', {}),
    text: () => evaluate(() => document.body.textContent),
    press: (...keys) =>
      act(
        'key',
        keys.flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    async drag(from, to) {
      const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      await act('pointer', [await pointAt(from), down, await pointAt(to, 100), up]);
    },
    /** As a keyboard would, for what may have to be scrolled to. */
    activate: (selector, name) =>
      expect
        .poll(() =>
          evaluate(
            (selector, name) => {
              const found = [...document.querySelectorAll(selector)].find(
                (it) => it.textContent.trim() === name,
              );
              found?.click();
              return Boolean(found);
            },
            selector,
            name,
          ),
        )
        .toBe(true),
    screenshot: async () => PNG.sync.read(Buffer.from(await send('GET', '/screenshot'), 'base64')),
  };
}

export const test = base.extend({
  webkit: async ({ baseURL }, use, info) => {
    const path = findWebKit();
    const missing = 'WebKitGTK is missing (on Debian: apt-get install webkit2gtk-driver)';
    if (!path && process.env.REQUIRE_WEBKIT) throw new Error(missing);
    if (!path) console.warn(`NOT TESTED IN WEBKIT: ${missing}`);
    info.skip(!path, missing);

    const port = await freePort();
    const folders = ['DATA', 'CACHE', 'CONFIG'].map((kind) => [
      `XDG_${kind}_HOME`,
      info.outputPath(kind),
    ]);
    const env = {
      DISPLAY: process.env.VIRTUAL_DISPLAY,
      ...process.env,
      ...Object.fromEntries(folders),
    };
    const driver = spawn(path, [`--port=${port}`], { env, stdio: 'ignore' });
    async function request(method, route, body) {
      const response = await fetch(`http://127.0.0.1:${port}${route}`, {
        method,
        body: JSON.stringify(body),
      });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`WebKit, ${route}: ${value.error} ${value.message}`);
      return value;
    }
    try {
      await expect(() => request('GET', '/status')).toPass();
      const { sessionId } = await request('POST', '/session', { capabilities: {} });
      const send = (method, route, body) => request(method, `/session/${sessionId}${route}`, body);
      const browser = browserAt(send, baseURL);
      await browser.goto('licenses.txt');
      await browser.evaluate(() => {
        localStorage['taffy-tangle/settings'] =
          '{"taught":true,"idleHints":false,"speed":4,"musicVolume":0}';
      });
      await use(browser);
      const text = await browser.text();
      await send('DELETE', '');
      expect(text).not.toContain('Something went wrong');
    } finally {
      driver.kill();
    }
  },
});
