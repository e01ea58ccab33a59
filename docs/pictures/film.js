import { writeFileSync } from 'node:fs';
import gifenc from 'gifenc';
import { PNG } from 'pngjs';

const FRAME_MS = 50;
const PAUSE_MS = 700;
/** The last place in the palette stands for "as in the frame before". */
const UNCHANGED = 255;

/** Plays moves with the page's clock stopped, a frame at a time, and writes them as a GIF. */
export async function film(page, moves, path) {
  const frames = [];
  const shoot = async (delay) => frames.push({ ...PNG.sync.read(await page.screenshot()), delay });
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
  for (const move of moves) {
    await shoot(PAUSE_MS);
    for (const cell of move.split('-'))
      await page.locator(`[aria-label^="${cell} "]`).dispatchEvent('click');
    do {
      await page.clock.fastForward(FRAME_MS);
      await shoot(FRAME_MS);
    } while (await page.locator('[role=grid][aria-busy=true]').count());
  }
  await shoot(2 * PAUSE_MS);
  writeFileSync(path, encode(frames));
}

function encode(frames) {
  const samples = frames.filter((_, index) => index % 16 === 0).map(({ data }) => data);
  const colours = gifenc.quantize(new Uint8Array(Buffer.concat(samples)), UNCHANGED);
  const gif = gifenc.GIFEncoder();
  let shown = null;
  for (const { data, width, height, delay } of frames) {
    const pixels = gifenc.applyPalette(new Uint8Array(data), colours);
    const changes = pixels.map((colour, index) => (shown?.[index] === colour ? UNCHANGED : colour));
    const palette = shown
      ? undefined
      : [...colours, ...Array(256 - colours.length).fill([0, 0, 0])];
    gif.writeFrame(changes, width, height, {
      palette,
      delay,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
    shown = pixels;
  }
  gif.finish();
  return gif.bytes();
}
