import { mix, TURN } from '../../../view/curves';
import { ball, merge, tube } from '../../../view/meshes/sculpt';
import type { Shape } from '../../../view/stage/solids';

// Digits piped like icing, so that they need no font. Each is 2 high and about 1.2 wide, with y up.

type Stroke = (along: number) => readonly [x: number, y: number];

const line =
  (fromX: number, fromY: number, toX: number, toY: number): Stroke =>
  (along) => [mix(fromX, toX, along), mix(fromY, toY, along)];

/** Part of an ellipse, between two angles in degrees. */
const arc =
  (x: number, y: number, across: number, up: number, from: number, to: number): Stroke =>
  (along) => {
    const angle = (TURN * mix(from, to, along)) / 360;
    return [x + across * Math.cos(angle), y + up * Math.sin(angle)];
  };

const SIX = [arc(0, -0.42, 0.56, 0.58, 0, 360), arc(0.3, -0.3, 0.86, 1.3, 85, 185)];

const upsideDown =
  (stroke: Stroke): Stroke =>
  (along) => [-stroke(along)[0], -stroke(along)[1]];

const STROKES: readonly Stroke[][] = [
  [arc(0, 0, 0.58, 1, 0, 360)],
  [line(0.14, 1, 0.14, -1), line(0.14, 1, -0.34, 0.58)],
  [arc(0, 0.48, 0.53, 0.52, 165, -40), line(0.41, 0.15, -0.55, -1), line(-0.55, -1, 0.58, -1)],
  [arc(-0.04, 0.53, 0.52, 0.47, 155, -90), arc(-0.04, -0.47, 0.59, 0.53, 90, -158)],
  [line(0.32, -1, 0.32, 1), line(0.25, 1, -0.62, -0.42), line(-0.62, -0.42, 0.62, -0.42)],
  [line(0.48, 1, -0.4, 1), line(-0.4, 1, -0.47, 0.1), arc(-0.06, -0.38, 0.62, 0.62, 130, -148)],
  SIX,
  [line(-0.56, 1, 0.56, 1), line(0.56, 1, -0.2, -1)],
  [arc(0, 0.54, 0.48, 0.46, 0, 360), arc(0, -0.46, 0.57, 0.54, 0, 360)],
  SIX.map(upsideDown),
];

/** In cells. */
const HALF_HEIGHT = 0.135;
const THICKNESS = 0.033;

export const DIGITS: readonly Shape[] = STROKES.map((strokes) => ({
  finish: 'matt',
  build: () =>
    merge(
      strokes.flatMap((stroke) => {
        const path = (along: number): [number, number, number] => {
          const [x, y] = stroke(along);
          return [x * HALF_HEIGHT, y * HALF_HEIGHT, 0];
        };
        return [
          tube(path, THICKNESS, 24, 8),
          ...[0, 1].map((end) => ball(...path(end), THICKNESS, 0.5)),
        ];
      }),
    ),
}));
