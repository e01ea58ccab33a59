import { BOARDWALK } from '../../replay/formats/boardwalk';
import type { Point } from '../../view/pose';
import { LEVELS_A_STRETCH } from './stretches';

// The map's geometry. A unit is a hundredth of the map's width, and the walk starts at the bottom.
// It winds once in each part of the map, and the pictures of the parts are drawn to fit that.

/** Each part has one more stop than levels, for its signpost. */
const STOPS_A_PART = LEVELS_A_STRETCH + 1;
const RISE = 16;
const SWING = 31;
const SHORE = 66;
const HEADLAND = 112;
/** The walk begins off the foot of the map. */
export const FIRST_STOP = -5;

export const stopOfPart = (part: number): number => part * STOPS_A_PART;
export const stopOfLevel = (number: number): number =>
  number + Math.floor((number - 1) / LEVELS_A_STRETCH);

export const PARTS = Array.from(
  { length: Math.ceil(BOARDWALK.length / LEVELS_A_STRETCH) },
  (_, part) => part,
);
export const LAST_STOP = stopOfLevel(BOARDWALK.length) + 1;
export const MAP_HEIGHT = HEADLAND + stopOfPart(PARTS.length) * RISE + SHORE;

const TURN_A_STOP = (2 * Math.PI) / STOPS_A_PART;

/** `aside` is how far to the right of the walk's middle line. */
export function pointAt(stop: number, aside = 0): Point {
  const heading = Math.atan2(SWING * TURN_A_STOP * Math.cos(stop * TURN_A_STOP), RISE);
  return {
    x: 50 + SWING * Math.sin(stop * TURN_A_STOP) + aside * Math.cos(heading),
    y: MAP_HEIGHT - SHORE - stop * RISE + aside * Math.sin(heading),
  };
}

export const middleOf = (part: number): Point => pointAt(stopOfPart(part + 0.5));

export function pointsAlong(from: number, to: number, aside = 0): Point[] {
  const steps = Math.max(1, Math.round(Math.abs(to - from) * 6));
  return Array.from({ length: steps + 1 }, (_, step) =>
    pointAt(from + ((to - from) * step) / steps, aside),
  );
}

/** The walk between two stops, as an SVG path. */
export const pathAlong = (from: number, to: number, aside = 0): string =>
  `M${pointsAlong(from, to, aside)
    .map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`)
    .join('L')}`;

/** The first stalls open close together, so they take both bends of a part. */
const CLOSE_STALLS = 4;

/** The bend from which a stall's jetty leads off. */
export function stopOfStall(index: number): number {
  const bend = index < CLOSE_STALLS ? index : 2 * index - CLOSE_STALLS;
  return stopOfPart(bend / 2 + 0.25);
}

/** The style that puts an element at a point. */
export const placed = ({ x, y }: Point): Record<string, number> => ({ '--x': x, '--y': y });
