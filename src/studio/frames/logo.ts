import type { Box } from './layout';
import { apart, fontOf, gradient, type Pen, token } from './pen';

const WORDS = ['Taffy', 'Tangle'];

/** For each word: its depth, and its face from top to bottom. */
const COLOURS = [
  ['#a81a3e', '#ff7189', '#e62e58'],
  ['#0a4d61', '#25adc0', '#0e7489'],
];

/** The page's logo is drawn afresh, since a copy of its SVG could not reach the typeface. */
export function paintLogo(pen: Pen, { x, y, width, height }: Box): void {
  apart(pen, () => {
    pen.translate(x + width / 2, y + height / 2);
    pen.scale(width / 320, width / 320);
    pen.rotate((-5 * Math.PI) / 180);
    pen.font = fontOf(92, 700);
    pen.lineWidth = 26;
    const lineOf = (index: number): number => index * 82 - 22;
    for (const [drop, colour] of [
      [9, 'rgb(60 30 40 / 0.22)'],
      [2, token('cream')],
    ] as const) {
      pen.strokeStyle = colour;
      for (const [index, word] of WORDS.entries()) pen.strokeText(word, 0, lineOf(index) + drop);
    }
    for (const [index, word] of WORDS.entries()) {
      const [line, [depth, light, dark]] = [lineOf(index), COLOURS[index]];
      pen.fillStyle = depth;
      pen.fillText(word, 0, line + 4);
      pen.fillStyle = gradient(pen, line - 62, line - 6, [
        [0, light],
        [1, dark],
      ]);
      pen.fillText(word, 0, line);
    }
  });
}
