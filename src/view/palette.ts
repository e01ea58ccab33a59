import type { Piece } from '../game/grid';
import { recipeOf } from '../game/notation';
import { mix } from './curves';

/** Red, green and blue from 0 to 1, as the screen shows them. */
export type Colour = readonly [number, number, number];

export interface Flavour {
  readonly tint: Colour;
  /** Deeper and warmer than the tint, since merely darkened sugar looks muddy. */
  readonly shade: Colour;
}

const rgb = (hex: number): Colour => [
  (hex >> 16) / 255,
  ((hex >> 8) & 255) / 255,
  (hex & 255) / 255,
];

export const blend = (from: Colour, to: Colour, share: number): Colour => [
  mix(from[0], to[0], share),
  mix(from[1], to[1], share),
  mix(from[2], to[2], share),
];

export const cssColour = (colour: Colour): string =>
  `rgb(${colour.map((channel) => Math.round(channel * 255)).join(' ')})`;

export const flavour = (tint: number, shade: number): Flavour => ({
  tint: rgb(tint),
  shade: rgb(shade),
});

export const CREAM = rgb(0xfffaf0);
export const SUN = rgb(0xffd23c);
export const NIGHT = rgb(0x03101c);

/** By kind; the first is for a taffy that has none. */
export const FLAVOURS: readonly Flavour[] = [
  flavour(0xfff3c9, 0xd9b36a),
  flavour(0xf0284f, 0x8c0626),
  flavour(0xff8a1c, 0xb83f04),
  flavour(0xffdc3c, 0xd48806),
  flavour(0x2fcf7f, 0x067444),
  flavour(0x2f9bff, 0x0a46b8),
  flavour(0xb565ff, 0x5f1fb8),
];

export const flavourOf = (piece: Piece): Flavour => FLAVOURS[recipeOf(piece).kind];

/** The six taffy colours, round and round. */
export const cycleTint = (index: number): Colour => FLAVOURS[1 + (index % 6)].tint;
