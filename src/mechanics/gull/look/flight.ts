import type { Piece, Size } from '../../../game/grid';
import { recipeOf } from '../../../game/notation';
import { clamp, hump, mix, TURN } from '../../../view/curves';
import type { Effect } from '../../../view/motion/animation';
import { paintPiece } from '../../../view/paint-piece';
import { CREAM, NIGHT } from '../../../view/palette';
import { distance, type Point, poseAt } from '../../../view/pose';
import { paintGull } from './bird';

export const FLIGHT_TIME = 0.72;
/** Toward the viewer, in cells. */
const ALTITUDE = 2.4;

/** A swing out to one side and back in, which stays over the board. */
function pathOf(
  from: Point,
  to: Point,
  { rows, cols }: Size,
  side: number,
): (share: number) => Point {
  const bearing = Math.atan2(to.y - from.y, to.x - from.x);
  const swing = 1.6 + 0.3 * distance(from, to);
  const pull = ({ x, y }: Point, angle: number): Point => ({
    x: clamp(x + swing * Math.cos(angle), 0.2, cols - 1.2),
    y: clamp(y + swing * Math.sin(angle), 0.3, rows - 1.2),
  });
  const points = [from, pull(from, bearing + side * 1.7), pull(to, bearing + side * 1.9), to];
  return (t) => {
    const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
    const along = (axis: 'x' | 'y'): number =>
      points.reduce((sum, point, index) => sum + point[axis] * weights[index], 0);
    return { x: along('x'), y: along('y') };
  };
}

/** The short way round, from -π to π. */
const turnBetween = (from: number, to: number): number =>
  Math.atan2(Math.sin(to - from), Math.cos(to - from));

interface Journey {
  readonly from: Point;
  readonly to: Point;
  readonly gull: Piece;
  readonly cargo?: Piece;
  /** 1 or -1: the side to which it swings out. */
  readonly side: number;
}

/** A gull takes off, banks over the board with its shadow below, and dives. */
export function flight(
  { from, to, gull, cargo, side }: Journey,
  size: Size,
  start: number,
): Effect {
  const path = pathOf(from, to, size, side);
  const headingAt = (share: number): number => {
    const [a, b] = [path(clamp(share - 0.03)), path(clamp(share + 0.03))];
    return Math.atan2(b.y - a.y, b.x - a.x) + TURN / 4;
  };
  return {
    start,
    duration: FLIGHT_TIME,
    paint(painter, progress) {
      // It labours up, and gathers speed as it dives.
      const share = progress ** 1.35;
      const { x, y } = path(share);
      const height = hump(progress) ** 0.6;
      const bank = turnBetween(headingAt(share - 0.08), headingAt(share + 0.08));
      const pose = {
        ...poseAt(x, y),
        z: 0.6 + ALTITUDE * height,
        scale: 1.05 + 0.5 * height,
        roll: turnBetween(0, headingAt(share)) * clamp(progress * 7),
        turn: clamp(bank, -0.7, 0.7) * height,
      };
      const dive = clamp((progress - 0.78) * 6);
      const flap = mix(0.5 * Math.sin(progress * TURN * 3.5), -0.9, dive);
      const shadow = { x: x + 0.4 * height, y: y + 1.15 * height, size: 0.75, length: 1.3 };
      painter.over.add({
        figure: 'shadow',
        ...shadow,
        angle: pose.roll,
        colour: NIGHT,
        opacity: 0.55 * height ** 3,
      });
      for (let back = 1; back <= 4; back++) {
        const trail = { ...path(clamp(share - 0.05 * back - 0.04)), size: 0.42 - 0.06 * back };
        painter.over.add({ figure: 'sparkle', ...trail, colour: CREAM, opacity: height * 0.8 });
      }
      if (cargo) {
        const slung = path(clamp(share - 0.035));
        paintPiece(painter, cargo, {
          ...poseAt(slung.x, slung.y + 0.85 * height),
          z: pose.z - 0.5,
          roll: 0.3 * flap,
        });
      }
      paintGull(painter, recipeOf(gull).kind, pose, flap, 1 + 0.45 * height);
    },
  };
}
