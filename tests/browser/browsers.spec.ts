// What other browsers do differently, acted out in Chromium.
import {
  button,
  centreOf,
  expect,
  expectColoursToMatchNames,
  link,
  movesOn,
  open,
  test,
} from './helpers';

test('without modulepreload, as in Safari 16, screens load on demand', async ({ page }) => {
  await page.addInitScript(() => {
    const { supports } = DOMTokenList.prototype;
    DOMTokenList.prototype.supports = function (token) {
      return token !== 'modulepreload' && supports.call(this, token);
    };
  });
  await page.goto('#/');
  await link(page, 'Replays').click();
  await expect(page.getByRole('heading', { name: 'Replays' })).toBeVisible();
  await open(page, '#/levels/1');
  await expect(button(page, 'Start')).toBeVisible();
});

for (const [lack, takeAway] of Object.entries({
  ':has()': () => {
    const { supports } = CSS;
    CSS.supports = (text) => !text.includes(':has') && supports(text);
  },
  toSorted: () => delete Array.prototype.toSorted,
})) {
  test(`a browser without ${lack} gets a sentence`, async ({ page }) => {
    await page.addInitScript(takeAway);
    await page.goto('#/play/rush');
    await expect(page.getByRole('alert')).toContainText(/too old.*Firefox 121, Safari 16\.4/);
    await expect(page.locator('main')).toHaveCount(0);
  });
}

test.describe('an old browser that prefers Portuguese', () => {
  test.use({ locale: 'pt-PT' });
  test('gets its sentence in Portuguese', async ({ page }) => {
    await page.addInitScript(() => delete Array.prototype.toSorted);
    await page.goto('#/');
    await expect(page.getByRole('alert')).toContainText(/antigo demais.*Firefox 121/);
    await expect(page.getByRole('alert')).toHaveAttribute('lang', 'pt-BR');
  });
});

test.describe('a WebGL context that is lost from birth', () => {
  const loseNewContexts = (count) => {
    window.toLose = count;
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      const context = getContext.call(this, type, options);
      if (type === 'webgl2' && options && window.toLose-- > 0)
        context.getExtension('WEBGL_lose_context').loseContext();
      return context;
    };
  };

  test('is replaced, at the start and on renewal', async ({ page }) => {
    await page.addInitScript(loseNewContexts, 2);
    await open(page, '#/play/zen?seed=7');
    await expectColoursToMatchNames(page);
    const canvas = await page.locator('.stage-host canvas').elementHandle();
    await canvas.evaluate((old) => {
      window.toLose = 2;
      old.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
    });
    await page.waitForFunction((old) => !old.isConnected, canvas);
    await expectColoursToMatchNames(page);
  });

  test('is explained if no other can be had', async ({ page }) => {
    await page.addInitScript(loseNewContexts, 1000);
    await page.goto('#/');
    await expect(page.getByRole('heading', { name: 'The taffies need WebGL' })).toBeVisible({
      timeout: 60_000,
    });
  });
});

test('a swipe alone starts the sound, and replaces an output that was interrupted', async ({
  page,
}) => {
  await page.addInitScript(() => {
    // As on iOS: no click follows a swipe, and an output runs only if it is resumed within a gesture.
    addEventListener('click', (event) => event.stopImmediatePropagation(), true);
    window.outputs = [];
    window.AudioContext = class extends AudioContext {
      pretended = 'suspended';
      constructor() {
        super();
        window.outputs.push(this);
      }
      get state() {
        return this.pretended;
      }
      async resume() {
        if (window.event?.type === 'pointerup' && this.pretended === 'suspended')
          this.pretended = 'running';
      }
    };
  });
  await open(page, '#/play/zen?seed=7');
  const [from, to] = (await movesOn(page))[0].split('-');
  async function swipe() {
    await page.mouse.move(...(await centreOf(page, from)));
    await page.mouse.down();
    await page.mouse.move(...(await centreOf(page, to)), { steps: 3 });
    await page.mouse.up();
    return page.evaluate(() => window.outputs.map(({ state }) => state));
  }
  expect(await swipe()).toEqual(['running']);
  await page.evaluate(() => Object.assign(window.outputs[0], { pretended: 'interrupted' }) && null);
  expect(await swipe()).toEqual(['interrupted', 'running']);
});
