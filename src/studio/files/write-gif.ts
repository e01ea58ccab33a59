import { applyPalette, GIFEncoder, quantize } from 'gifenc/dist/gifenc.esm.js';
import type { Reel } from './reel';

/** The last of the 256 colours lets the frame before show through, which keeps the file small. */
const UNCHANGED = 255;
const LEAVE_IN_PLACE = 1;
/** The colours are chosen from every so many pixels of a few frames. */
const SAMPLES = { frames: 5, every: 7 };
/** A fixed pattern hides the steps in a gradient, and does not flicker from frame to frame. */
const DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5].map((at) => (at - 7.5) * 0.6);

function pixelsOf({ pen }: Reel): Uint8ClampedArray {
  const { width, height } = pen.canvas;
  const { data } = pen.getImageData(0, 0, width, height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const nudge = DITHER[(y % 4) * 4 + (x % 4)];
      data[at++] += nudge;
      data[at++] += nudge;
      data[at++] += nudge;
    }
  }
  return data;
}

async function paletteOf(reel: Reel): Promise<number[][]> {
  const samples: number[] = [];
  for (let sample = 1; sample <= SAMPLES.frames; sample++) {
    await reel.draw(Math.floor(((reel.frames - 1) * sample) / SAMPLES.frames));
    const pixels = new Uint32Array(pixelsOf(reel).buffer);
    for (let at = 0; at < pixels.length; at += SAMPLES.every) samples.push(pixels[at]);
  }
  return quantize(new Uint8Array(Uint32Array.from(samples).buffer), UNCHANGED);
}

export async function writeGif(reel: Reel): Promise<Blob> {
  const { width, height } = reel.pen.canvas;
  const colours = await paletteOf(reel);
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, index) => colours[index] ?? [0, 0, 0]);
  const gif = GIFEncoder();
  let shown: Uint8Array | null = null;
  for (let frame = 0; frame < reel.frames; frame++) {
    await reel.draw(frame);
    const indices = applyPalette(pixelsOf(reel), colours);
    const changes = indices.map((index, at) => (index === shown?.[at] ? UNCHANGED : index));
    gif.writeFrame(changes, width, height, {
      palette: shown ? undefined : palette,
      delay: 1000 / reel.rate,
      transparent: shown !== null,
      transparentIndex: UNCHANGED,
      dispose: LEAVE_IN_PLACE,
    });
    shown = indices;
    reel.report(frame + 1);
  }
  gif.finish();
  return new Blob([gif.bytesView()], { type: 'image/gif' });
}
