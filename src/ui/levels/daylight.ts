import { LEVELS_A_STRETCH, stretchOf } from './stretches';
import { MAP_HEIGHT, PARTS, pointAt, stopOfPart } from './trail';

export interface Daylight {
  /** The water at the stretch's signpost, and in its middle. */
  readonly water: readonly [string, string];
  /** What the light lays over the planks. */
  readonly shade: string;
  /** The glow of the lamps along the rail. */
  readonly lamps: string;
}

const UNLIT = '#ffd86b00';

/** By stretch, from dawn to night. */
const DAYLIGHT: readonly Daylight[] = [
  { water: ['#fbcfd6', '#96d0f0'], shade: '#ff9aa822', lamps: UNLIT },
  { water: ['#7cdbd6', '#55d3cf'], shade: '#fff3c41a', lamps: UNLIT },
  { water: ['#3cc0dc', '#27a7e0'], shade: '#ffffff14', lamps: UNLIT },
  { water: ['#279fcc', '#2ba7b4'], shade: '#ffb45a14', lamps: UNLIT },
  { water: ['#8fcdb8', '#f7c877'], shade: '#e8700c33', lamps: UNLIT },
  { water: ['#f7a878', '#e9798a'], shade: '#d0395a38', lamps: UNLIT },
  { water: ['#b562a2', '#7549a8'], shade: '#55258c59', lamps: '#ffb45a59' },
  { water: ['#503c9e', '#33308a'], shade: '#3a1f9a70', lamps: '#ffd86b66' },
  { water: ['#46528a', '#7487a3'], shade: '#7f93c4a6', lamps: '#fff0b84d' },
  { water: ['#3c4c7c', '#16245a'], shade: '#25218a8c', lamps: '#ffd86b73' },
];

export const stretchOfPart = (part: number): number => stretchOf(part * LEVELS_A_STRETCH + 1);

/** The stops of a gradient down the whole map, each as a share of its height and a colour. */
export const downTheMap = (
  coloursOf: (light: Daylight) => readonly string[],
): (readonly [number, string])[] =>
  PARTS.flatMap((part) =>
    coloursOf(DAYLIGHT[stretchOfPart(part)]).map((colour, index, { length }) => {
      const { y } = pointAt(stopOfPart(part + (index + 1) / length - 0.5));
      return [y / MAP_HEIGHT, colour] as const;
    }),
  ).reverse();
