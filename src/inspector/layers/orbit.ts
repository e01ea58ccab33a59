import type { Size } from '../../game/grid';
import type { Point } from '../../view/pose';
import { cameraDistance } from '../../view/stage/renderer';

/** In radians: how far the board leans back, and how far it is turned on its own plane. */
export interface Angles {
  readonly tilt: number;
  readonly spin: number;
}

export interface Orbit {
  /** The size of a cell on screen, in cells of the flat board. */
  readonly scale: number;
  /** A point of a layer, counted from 0 at the bottom, in the stage's space. */
  place(x: number, y: number, layer: number): Point & { z: number };
  /** The same as the camera sees it, on the flat board. */
  project(x: number, y: number, layer: number): Point;
}

export const cornersOf = ({ rows, cols }: Size): Point[] => [
  { x: -0.5, y: -0.5 },
  { x: cols - 0.5, y: -0.5 },
  { x: cols - 0.5, y: rows - 0.5 },
  { x: -0.5, y: rows - 0.5 },
];

/** A stack of layers, turned and then fitted into the room of the flat board, whose canvas has this `spill`. */
export function orbitOf(size: Size, spill: number, layers: number, { tilt, spin }: Angles): Orbit {
  const { rows, cols } = size;
  const centre = { x: (cols - 1) / 2, y: (rows - 1) / 2 };
  const gap = 0.6 * Math.max(rows, cols);
  function turn(x: number, y: number, layer: number): Point & { z: number } {
    const [dx, dy, up] = [x - centre.x, y - centre.y, (layer - (layers - 1) / 2) * gap];
    const along = dx * Math.sin(spin) + dy * Math.cos(spin);
    return {
      x: dx * Math.cos(spin) - dy * Math.sin(spin),
      y: along * Math.cos(tilt) - up * Math.sin(tilt),
      z: along * Math.sin(tilt) + up * Math.cos(tilt),
    };
  }
  const corners = cornersOf(size).map(({ x, y }) => turn(x, y, 0));
  const reach = (axis: 'x' | 'y'): number =>
    Math.max(...corners.map((corner) => Math.abs(corner[axis])));
  const scale = 0.93 * Math.min(cols / 2 / reach('x'), rows / 2 / reach('y'));

  const height = rows + 2 * spill;
  const distance = cameraDistance({ ...centre, height }, (cols + 2 * spill) / height);
  const place: Orbit['place'] = (x, y, layer) => {
    const turned = turn(x, y, layer);
    return { x: centre.x + turned.x * scale, y: centre.y + turned.y * scale, z: turned.z * scale };
  };
  return {
    scale,
    place,
    project(x, y, layer) {
      const at = place(x, y, layer);
      const nearness = distance / (distance - at.z);
      return {
        x: centre.x + (at.x - centre.x) * nearness,
        y: centre.y + (at.y - centre.y) * nearness,
      };
    },
  };
}
