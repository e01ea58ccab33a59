import type { Piece } from '../../../game/grid';
import { NO_KIND } from '../../../game/kinds';
import { recipeOf } from '../../../game/notation';
import { easeOut, hump, mix, scatter, TURN } from '../../curves';
import { type Colour, cycleTint, flavourOf, SUN } from '../../palette';
import type { Point } from '../../pose';
import type { Effect } from '../animation';
import { between, paintLine } from './line';

/** The thread of sugar that a swapped taffy pulls behind it. */
export const strand = (
  from: Point,
  to: Point,
  piece: Piece,
  start: number,
  duration: number,
): Effect => ({
  start,
  duration,
  paint({ under }, progress) {
    const ends = [between(from, to, progress ** 3 - 0.25), between(from, to, progress)] as const;
    paintLine(
      under,
      'beam',
      ends,
      mix(0.7, 0.3, progress),
      flavourOf(piece).tint,
      hump(progress) * 0.8,
    );
  },
});

/** Sugar crystals flying from a cleared taffy. */
export const burst = (
  at: Point,
  piece: Piece,
  seed: number,
  count: number,
  start: number,
): Effect => ({
  start,
  duration: 0.52,
  paint({ over }, progress) {
    const { tint } = flavourOf(piece);
    const puff = progress * 2.4;
    over.add({
      figure: 'ring',
      ...at,
      size: mix(0.6, 1.5, easeOut(puff)),
      colour: tint,
      opacity: 1 - puff,
    });
    over.add({ figure: 'glow', ...at, size: 1.3, colour: tint, opacity: 0.9 - puff * 1.3 });
    for (let index = 0; index < count; index++) {
      const angle = (TURN * (index + scatter(seed, index))) / count;
      const reach = 0.15 + mix(0.4, 1.15, scatter(seed, index + 20)) * easeOut(progress);
      const sparkles = index % 3 === 0;
      over.add({
        figure: sparkles ? 'sparkle' : 'crystal',
        x: at.x + Math.cos(angle) * reach,
        y: at.y + Math.sin(angle) * reach + 0.75 * progress * progress,
        size: mix(0.14, 0.27, scatter(seed, index + 40)) * (sparkles ? 2 : 1) * (1 - progress ** 2),
        angle: angle + progress * 7,
        colour: recipeOf(piece).kind === NO_KIND ? cycleTint(index) : tint,
        opacity: 1,
      });
    }
  },
});

export const ring = (
  at: Point,
  colour: Colour,
  radius: number,
  start: number,
  duration: number,
): Effect => ({
  start,
  duration,
  paint({ over }, progress) {
    const size = 2 * radius * mix(0.1, 1, 1 - (1 - progress) ** 2);
    over.add({ figure: 'ring', ...at, size, colour, opacity: 1 - progress ** 2 });
  },
});

/** A turning star of light behind the taffies. */
export const flare = (
  at: Point,
  colour: Colour,
  size: number,
  start: number,
  duration: number,
): Effect => ({
  start,
  duration,
  paint({ under }, progress) {
    const opacity = 1 - progress ** 3;
    under.add({
      figure: 'rays',
      ...at,
      size: size * easeOut(progress * 2.5),
      angle: progress,
      colour,
      opacity,
    });
  },
});

export const twinkle = (at: Point, seed: number, start: number): Effect => ({
  start,
  duration: 0.5,
  paint({ over }, progress) {
    for (let index = 0; index < 6; index++) {
      const angle = (TURN * index) / 6 + progress * 1.5;
      const reach = mix(0.3, 0.9, easeOut(progress));
      const [x, y] = [at.x + Math.cos(angle) * reach, at.y + Math.sin(angle) * reach];
      const size = hump(progress) * mix(0.3, 0.6, scatter(seed, index));
      over.add({ figure: 'sparkle', x, y, size, colour: SUN, opacity: 1 });
    }
  },
});

/** Chunks of a blocker, thrown up and falling away. */
export const crumbs = (
  at: Point,
  colour: Colour,
  seed: number,
  count: number,
  start: number,
): Effect => ({
  start,
  duration: 0.6,
  paint({ over }, progress) {
    over.add({ figure: 'glow', ...at, size: 1.3, colour, opacity: 0.8 - progress * 3 });
    for (let index = 0; index < count; index++) {
      const angle = (TURN * (index + scatter(seed, index))) / count;
      const reach = mix(0.25, 0.5 + 0.7 * scatter(seed, index + 20), progress);
      const size = mix(0.2, 0.36, scatter(seed, index + 40)) * (1 - progress ** 3);
      over.add({
        figure: 'crystal',
        x: at.x + Math.cos(angle) * reach,
        y: at.y + Math.sin(angle) * reach + progress * (2.2 * progress - 0.9),
        size,
        length: size * 1.4,
        angle: angle + progress * 6,
        colour,
        opacity: 1,
      });
    }
  },
});
