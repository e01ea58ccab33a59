import type { BufferGeometry } from 'three';
import { clamp, mix, TURN } from '../../../view/curves';
import { loft } from '../../../view/meshes/sculpt';
import type { Shape } from '../../../view/stage/solids';

/** The front of a cellophane packet, sealed at both ends with a zigzag edge. */
function packet(): BufferGeometry {
  const stations = [0, 0.12, 0.22, 0.29, 0.335, 0.365, 0.385, 0.475];
  const xs = [
    ...stations
      .slice(1)
      .map((x) => -x)
      .reverse(),
    ...stations,
  ];
  const rows = 24;
  return loft(
    xs.length - 1,
    rows,
    (column, row) => {
      const x = xs[column];
      const height = 1 - (2 * row) / rows;
      const fullness = Math.sqrt(1 - clamp(Math.abs(x) / 0.385) ** 4);
      const isEdge = column === 0 || column === xs.length - 1;
      const tooth = isEdge ? 0.024 * Math.cos((row * TURN) / 4) * Math.sign(x) : 0;
      const y = height * (isEdge ? 0.41 : mix(0.365, 0.425, fullness));
      return [x + tooth, y, 0.3 * fullness * Math.sqrt(1 - height ** 4)];
    },
    false,
  );
}

export const WRAPPER_SHAPE: Shape = { build: packet, finish: 'cellophane' };
