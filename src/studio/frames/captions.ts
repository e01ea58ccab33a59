import { captionAt } from '../../view/captions';
import { type BoardAnimation, type Caption, progressOf } from '../../view/motion/animation';
import { blend, type Colour, cssColour } from '../../view/palette';
import type { Layout } from './layout';
import { apart, fillBox, fontOf, MIDDLE, type Pen, paintRibbon, token } from './pen';

// These follow `.caption` in board.css.

const PLUM: Colour = [0.1, 0.02, 0.13];

function outlined(pen: Pen, text: string, size: number, fill: string, outline: string): void {
  Object.assign(pen, { lineWidth: 0.22 * size, strokeStyle: outline, fillStyle: fill });
  pen.strokeText(text, 0, MIDDLE * size);
  pen.fillText(text, 0, MIDDLE * size);
}

function paintCaption(pen: Pen, caption: Caption, progress: number, layout: Layout): void {
  const { board, cell } = layout;
  const { style, text, x, y, colour } = caption;
  const { opacity, scale, rise } = captionAt(caption, progress);
  const size =
    style === 'points' ? cell / 2 : board.width * (style === 'multiplier' ? 0.098 : 0.078);
  pen.globalAlpha = opacity;
  pen.font = fontOf(size, 700);
  pen.translate(board.x + (x + 0.5) * cell, board.y + (y + 0.5) * cell - rise * size);
  pen.scale(scale, scale);
  if (style !== 'points') pen.rotate((-4 * Math.PI) / 180);

  if (style === 'points') outlined(pen, text, size, '#fff', cssColour(blend(colour, PLUM, 0.18)));
  else if (style === 'banner') paintRibbon(pen, text, size, ['#ff6d88', '#d92c55'], board.width);
  else {
    const [width, height] = [pen.measureText(text).width + 0.9 * size, 1.3 * size];
    const box = { x: -width / 2, y: -height / 2, width, height };
    fillBox(pen, box, height / 2, 'rgb(10 34 52 / 0.88)');
    outlined(pen, text, size, token('sun'), '#8f1733');
  }
}

/** The points that float over the board, and above them the words. */
export function paintCaptions(
  pen: Pen,
  animation: BoardAnimation,
  layout: Layout,
  hasPoints: boolean,
): void {
  const isWords = ({ style }: Caption): number => Number(style !== 'points');
  for (const caption of animation.captions.toSorted((a, b) => isWords(a) - isWords(b))) {
    const progress = progressOf(caption, animation.time);
    if (progress !== null && (hasPoints || isWords(caption)))
      apart(pen, () => paintCaption(pen, caption, progress, layout));
  }
}
