import awningArt from '../../../assets/scenery/awning.svg?no-inline';
import cloudArt from '../../../assets/scenery/cloud.svg?no-inline';
import lighthouseArt from '../../../assets/scenery/lighthouse.svg?no-inline';
import pierArt from '../../../assets/scenery/pier.svg?no-inline';
import planksArt from '../../../assets/scenery/planks.svg?no-inline';
import railingArt from '../../../assets/scenery/railing.svg?no-inline';
import wavesArt from '../../../assets/scenery/waves.svg?no-inline';
import { addressOfArt } from '../../page/scenery/scenery';
import { STRETCH_LOOKS, type StretchLook } from '../../page/scenery/stretch-looks';
import { WIDTH } from '../formats';
import type { Layout } from './layout';
import { gradient, loadImage, newPen, type Pen } from './pen';

/** Repeats a picture from the middle to both sides. */
function tile(pen: Pen, image: HTMLImageElement, y: number, across: number, height: number): void {
  // Whole pixels, or the joints would show.
  const { a: scale } = pen.getTransform();
  const one = newPen(across, height, scale).canvas;
  one.getContext('2d')?.drawImage(image, 0, 0, one.width / scale, one.height / scale);
  const width = one.width / scale;
  const middle = Math.round(((WIDTH - width) / 2) * scale) / scale;
  for (let x = middle - width * Math.ceil(middle / width); x < WIDTH; x += width)
    pen.drawImage(one, x, y, width, height);
}

/** As backdrop.css has it. */
async function paintStall(pen: Pen, { height, awning }: Layout): Promise<void> {
  const [canopy, cloud, lighthouse, pier, planks, railing, waves] = await Promise.all(
    [awningArt, cloudArt, lighthouseArt, pierArt, planksArt, railingArt, wavesArt].map(loadImage),
  );
  const horizon = 0.77 * height;
  pen.fillStyle = gradient(pen, 0, height, [
    [0, '#ffe9cd'],
    [0.35, '#ffdcc8'],
    [0.62, '#ffc6c9'],
    [0.78, '#ffdcb8'],
  ]);
  pen.fillRect(0, 0, WIDTH, height);
  pen.globalAlpha = 0.75;
  pen.drawImage(cloud, -30, 0.15 * height, 216, 79);
  pen.drawImage(cloud, WIDTH - 150, height > WIDTH ? 120 : 220, 173, 63);
  pen.globalAlpha = 1;
  pen.fillStyle = gradient(pen, horizon, height, [
    [0, '#9ce2dc'],
    [0.3, '#5cc5cf'],
    [0.65, '#38aac4'],
  ]);
  pen.fillRect(0, horizon, WIDTH, height);
  tile(pen, waves, horizon, 0.42 * height, 0.14 * height);
  const width = Math.min(0.36 * height, 0.46 * WIDTH);
  const top = horizon - 0.615 * width;
  pen.drawImage(pier, 0, top, width, 0.7 * width);
  pen.drawImage(lighthouse, WIDTH - width, top, width, 0.7 * width);
  tile(pen, planks, 0.91 * height, 1.2 * height, 0.09 * height);
  tile(pen, railing, 0.86 * height, 0.105 * height, 0.056 * height);
  tile(pen, canopy, 0, 2.7 * awning, awning);
}

/** As scenery.css has it: every picture is 800 units high. */
async function paintStretch(pen: Pen, layout: Layout, look: StretchLook): Promise<void> {
  const { height, awning } = layout;
  const unit = height / 800;
  async function place(part: string, x: number, y: number, width: number): Promise<void> {
    const image = await loadImage(addressOfArt(look.name, part) ?? '');
    const isFull = ['wide', 'left', 'right'].includes(part);
    pen.drawImage(image, x, y, width, isFull ? height : (width * image.height) / image.width);
  }
  await place('wide', WIDTH / 2 - 1200 * unit, 0, 2400 * unit);
  for (const side of height > WIDTH ? ['left'] : ['right', 'left']) {
    const left = side === 'left' ? 0 : WIDTH - 480 * unit;
    await place(side, left, 0, 480 * unit);
    for (const { art, box } of look.accents.filter((accent) => accent.side === side))
      await place(art, left + box[0] * unit, box[1] * unit, box[2] * unit);
  }
  for (const part of ['trim', 'lights']) {
    const address = addressOfArt(look.name, part);
    if (address) tile(pen, await loadImage(address), 0, 5.1 * awning, 1.7 * awning);
  }
}

/** The view behind the board, on a stretch of the Boardwalk. */
export function paintBackdrop(pen: Pen, layout: Layout, stretch: number): Promise<void> {
  const look = STRETCH_LOOKS[stretch];
  return look ? paintStretch(pen, layout, look) : paintStall(pen, layout);
}
