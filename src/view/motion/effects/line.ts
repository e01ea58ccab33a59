import { mix } from '../../curves';
import type { Colour } from '../../palette';
import { distance, type Point } from '../../pose';
import type { Painter } from '../../stage/painter';

export function paintLine(
  layer: Painter['over'],
  figure: 'beam' | 'thread' | 'crystal',
  [from, to]: readonly [Point, Point],
  size: number,
  colour: Colour,
  opacity: number,
): void {
  const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  layer.add({ figure, x, y, angle, length: distance(from, to), size, colour, opacity });
}

export const between = (from: Point, to: Point, share: number): Point => ({
  x: mix(from.x, to.x, share),
  y: mix(from.y, to.y, share),
});
