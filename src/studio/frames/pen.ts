import { t } from '../messages/dialog';
import type { Box } from './layout';

// Small helpers for drawing on a flat canvas.

export type Pen = CanvasRenderingContext2D;

/** A blank canvas, drawn on in units of `scale` pixels. */
export function newPen(width: number, height: number, scale = 1): Pen {
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [width, height].map((side) => Math.round(side * scale));
  // Kept off the graphics card, it is quick to read and survives a lost context.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error(t.noMemory());
  pen.scale(scale, scale);
  return Object.assign(pen, { textAlign: 'center', lineJoin: 'round' });
}

export async function loadImage(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

/** One of the page's colours, from tokens.css. */
export const token = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

export const fontOf = (size: number, weight: number): string =>
  `${weight} ${size}px Fredoka, ui-rounded, system-ui, sans-serif`;

export function paste(pen: Pen, picture: CanvasImageSource, { x, y, width, height }: Box): void {
  pen.drawImage(picture, x, y, width, height);
}

/** Whatever `draw` changes about the pen is put back afterwards. */
export function apart(pen: Pen, draw: () => void): void {
  pen.save();
  draw();
  pen.restore();
}

export function fillBox(pen: Pen, box: Box, radius: number, fill: Pen['fillStyle']): void {
  pen.beginPath();
  pen.roundRect(box.x, box.y, box.width, box.height, radius);
  pen.fillStyle = fill;
  pen.fill();
}

/** From `top` to `bottom`, through colours that are each so far along. */
export function gradient(
  pen: Pen,
  top: number,
  bottom: number,
  stops: readonly (readonly [number, string])[],
): CanvasGradient {
  const shading = pen.createLinearGradient(0, top, 0, bottom);
  for (const [at, colour] of stops) shading.addColorStop(at, colour);
  return shading;
}

/** A cream card with an edge, as on the page. */
export function paintCard(pen: Pen, box: Box, radius: number): void {
  apart(pen, () => {
    // A shadow's lengths are in pixels, whatever the pen's scale.
    const { a: scale } = pen.getTransform();
    pen.shadowColor = 'rgb(10 34 52 / 0.3)';
    pen.shadowBlur = radius * scale;
    pen.shadowOffsetY = 0.3 * radius * scale;
    fillBox(pen, { ...box, y: box.y + radius / 4 }, radius, token('cream-edge'));
  });
  fillBox(pen, box, radius, token('cream'));
}

interface Lettering {
  readonly size: number;
  readonly weight?: number;
  readonly colour: string;
  /** Longer text is set smaller, and then cut short. */
  readonly room?: number;
}

/** How far the middle of a capital stands above the line, in font sizes. */
export const MIDDLE = 0.35;

/** A line of text with its middle at the height `y`. */
export function write(pen: Pen, text: string, x: number, y: number, lettering: Lettering): void {
  const { size, weight = 600, colour, room = Infinity } = lettering;
  pen.font = fontOf(size, weight);
  const fitted = size * Math.max(0.6, Math.min(1, room / (pen.measureText(text).width + 1)));
  pen.font = fontOf(fitted, weight);
  let shown = text;
  for (const letters = [...text]; pen.measureText(shown).width > room + 1 && letters.pop(); )
    shown = `${letters.join('')}…`;
  pen.fillStyle = colour;
  pen.fillText(shown, x, y + MIDDLE * fitted);
}

/** White words on a ribbon, about the pen's origin. One that is wider than `room` is drawn smaller. */
export function paintRibbon(
  pen: Pen,
  text: string,
  size: number,
  [light, dark]: readonly [string, string],
  room: number,
): void {
  pen.font = fontOf(size, 700);
  const [width, height] = [pen.measureText(text).width + 1.36 * size, 1.6 * size];
  const scale = Math.min(1, room / width);
  pen.scale(scale, scale);
  const box = { x: -width / 2, y: -height / 2, width, height };
  const fill = gradient(pen, box.y, -box.y, [
    [0, light],
    [1, dark],
  ]);
  fillBox(pen, { ...box, y: box.y + 0.14 * size }, 0.6 * size, 'rgb(3 16 28 / 0.3)');
  fillBox(pen, box, 0.56 * size, fill);
  Object.assign(pen, { strokeStyle: token('cream'), lineWidth: 0.08 * size }).stroke();
  write(pen, text, 0, 0.06 * size, { size, weight: 700, colour: 'rgb(3 16 28 / 0.3)' });
  write(pen, text, 0, 0, { size, weight: 700, colour: token('cream') });
}
