import type { Point } from '../../view/pose';
import { LEVELS_A_STRETCH, STRETCH_NAMES } from './stretches';

// The map's geometry. A unit is a hundredth of the map's width, and the walk starts at the bottom.

/** Each stretch has one more stop than levels, for its signpost. */
const STOPS_A_STRETCH = LEVELS_A_STRETCH + 1;
const RISE = 15.5;
const SWING = 31;
const SHORE = 34;
const HEADLAND = 90;
/** The walk begins off the foot of the map. */
const FIRST_STOP = -3;

const LAST_STOP = STRETCH_NAMES.length * STOPS_A_STRETCH - 1;
export const MAP_HEIGHT = HEADLAND + LAST_STOP * RISE + SHORE;

export const pointAt = (stop: number): Point => ({
  x:
    50 +
    SWING *
      Math.sin((stop / STOPS_A_STRETCH) * Math.PI * 2) *
      (Math.floor(stop / STOPS_A_STRETCH) % 2 ? 0.92 : 1),
  y: MAP_HEIGHT - SHORE - stop * RISE,
});

export const stopOfSign = (stretch: number): number => stretch * STOPS_A_STRETCH;
export const stopOfLevel = (number: number): number =>
  number + Math.floor((number - 1) / LEVELS_A_STRETCH);

/** The walk from the shore up to a stop, as an SVG path. */
export function pathTo(end: number): string {
  const points: string[] = [];
  for (let stop = FIRST_STOP; stop <= end + 0.01; stop += 0.1) {
    const { x, y } = pointAt(stop);
    points.push(`${x.toFixed(2)} ${y.toFixed(2)}`);
  }
  return `M${points.join('L')}`;
}

export const WHOLE_WALK = pathTo(LAST_STOP + 1.3);
export const STALL: Point = { x: 70, y: MAP_HEIGHT - 18 };
export const WALKS_END = pointAt(LAST_STOP + 1.3);

/** Open water beside each bend, where there is room for scenery. */
export const coves = (): Point[] =>
  Array.from({ length: 2 * STRETCH_NAMES.length }, (_, bend) => ({
    x: bend % 2 === 0 ? 27 : 73,
    y: pointAt(((bend + 0.5) * STOPS_A_STRETCH) / 2).y,
  }));

/** The style that puts an element at a point. */
export const placed = ({ x, y }: Point): Record<string, number> => ({ '--x': x, '--y': y });
