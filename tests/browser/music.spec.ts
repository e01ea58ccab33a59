import { button, expect, test } from './helpers';

// With the sounds off, all that is heard is the music.
test.use({ settings: { taught: true, motion: 'reduced', volume: 0, musicVolume: 1 } });

test('music starts after a gesture, stops while hidden, outlives its output and obeys its volume', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target) {
      if (target instanceof AudioDestinationNode) {
        if (window.ear?.context !== this.context)
          window.ear = new AnalyserNode(this.context, { fftSize: 16_384 });
        connect.call(this, window.ear);
      }
      return connect.call(this, target);
    };
  });
  const fetched = [];
  page.on('request', (request) => /\/player-/.test(request.url()) && fetched.push(request.url()));
  const state = () => page.evaluate(() => window.ear?.context.state);
  const peak = () =>
    page.evaluate(() => {
      const samples = new Float32Array(16_384);
      window.ear?.getFloatTimeDomainData(samples);
      return Math.max(...samples);
    });
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);

  await page.goto('#/');
  await expect(button(page, 'Settings')).toBeVisible();
  expect([await state(), fetched]).toEqual([undefined, []]);
  await button(page, 'Settings').click();
  await expect.poll(peak).toBeGreaterThan(0.02);
  expect(fetched).toHaveLength(1);

  await setHidden(true);
  await expect.poll(state).toBe('suspended');
  await setHidden(false);
  await expect.poll(state).toBe('running');

  await page.evaluate(() => window.ear.context.close());
  await page.keyboard.press('Shift');
  await expect.poll(state).toBe('running');
  await expect.poll(peak).toBeGreaterThan(0.02);

  const volume = page.getByRole('slider', { name: 'Music volume' });
  await volume.fill('10');
  await expect.poll(peak).toBeLessThan(0.002);
  expect(await peak()).toBeGreaterThan(0.000_01);
  await volume.fill('0');
  await expect.poll(peak).toBeLessThan(0.000_001);
});
