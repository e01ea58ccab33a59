import { clamp } from '../../view/curves';
import type { Direction } from './controls';

export type Box = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

type Span = readonly [start: number, end: number];

export const isAcross = (direction: Direction): boolean =>
  direction === 'left' || direction === 'right';

export const signOf = (direction: Direction): number =>
  direction === 'left' || direction === 'up' ? -1 : 1;

const middle = ([start, end]: Span): number => (start + end) / 2;
const length = ([start, end]: Span): number => end - start;
/** Negative where they overlap. */
const gap = (one: Span, other: Span): number => Math.max(one[0] - other[1], other[0] - one[1]);

/** A box as someone sees it who looks in that direction. */
function facing(box: Box, direction: Direction): { ahead: Span; aside: Span } {
  const [x, y]: Span[] = [
    [box.left, box.right],
    [box.top, box.bottom],
  ];
  const [along, aside] = isAcross(direction) ? [x, y] : [y, x];
  return { ahead: signOf(direction) > 0 ? along : [-along[1], -along[0]], aside };
}

/** How far `to` lies beyond `from`. */
export const distance = (from: Box, to: Box, direction: Direction): number =>
  facing(to, direction).ahead[0] - facing(from, direction).ahead[1];

function costOf(from: Box, to: Box, direction: Direction): number {
  const [here, there] = [facing(from, direction), facing(to, direction)];
  const ahead = distance(from, to, direction);
  const mayOverlap = Math.min(length(here.ahead), length(there.ahead)) / 2;
  if (ahead < -mayOverlap || middle(there.ahead) <= middle(here.ahead)) return Infinity;
  const aside = gap(here.aside, there.aside);
  // Left and right keep to their row. Up and down take the next row, even if it is a short one.
  const detour = aside < 0 ? 0 : isAcross(direction) ? 200 + 4 * aside : 10 + aside / 2;
  return Math.max(ahead, 0) + detour + Math.abs(middle(there.aside) - middle(here.aside)) / 50;
}

/** The one that a player means by pressing that way. */
export function neighbour<T extends { box: Box }>(
  from: Box,
  others: readonly T[],
  direction: Direction,
): T | undefined {
  const costs = others.map(({ box }) => costOf(from, box, direction));
  const least = Math.min(...costs);
  return least < Infinity ? others[costs.indexOf(least)] : undefined;
}

/** The part of a box inside a frame. One that is outside shrinks to a line on the frame's edge. */
export const within = (box: Box, frame: Box): Box => ({
  left: clamp(box.left, frame.left, frame.right),
  right: clamp(box.right, frame.left, frame.right),
  top: clamp(box.top, frame.top, frame.bottom),
  bottom: clamp(box.bottom, frame.top, frame.bottom),
});

export const areaOf = (box: Box): number => (box.right - box.left) * (box.bottom - box.top);
