import { BufferAttribute, BufferGeometry } from 'three';
import { clamp, mix, TURN } from '../curves';

/** Negative inside a shape, positive outside. The shape must be wholly visible from its origin. */
export type DistanceField = (x: number, y: number, z: number) => number;

export type Vector = readonly [number, number, number];

/** A mesh from a grid of points; `u` and `v` count its columns and rows. Without `normalAt`, normals follow the triangles. */
export function loft(
  columns: number,
  rows: number,
  pointAt: (u: number, v: number) => Vector,
  closed: boolean,
  normalAt?: (point: Vector) => Vector,
): BufferGeometry {
  const positions: number[] = [];
  const normals: number[] = [];
  const indices: number[] = [];
  const stride = closed ? columns : columns + 1;
  for (let v = 0; v <= rows; v++) {
    for (let u = 0; u < stride; u++) {
      const point = pointAt(u, v);
      positions.push(...point);
      if (normalAt) normals.push(...normalAt(point));
      if (v === rows || u === columns) continue;
      const [a, b] = [v * stride + u, v * stride + ((u + 1) % stride)];
      indices.push(a, a + stride, b + stride, a, b + stride, b);
    }
  }
  const geometry = new BufferGeometry().setIndex(indices);
  geometry.setAttribute('position', new BufferAttribute(new Float32Array(positions), 3));
  if (normalAt) geometry.setAttribute('normal', new BufferAttribute(new Float32Array(normals), 3));
  else geometry.computeVertexNormals();
  return geometry;
}

/**
 * Wraps a field's surface in rings about the viewing axis. One ring is exactly the outline, and the
 * front gets more of them than the back, so that few triangles give a smooth picture.
 */
export function sculpt(field: DistanceField, spokes: number, frontRings: number): BufferGeometry {
  const outline = traceOutline(field, spokes);
  const depth = surfaceToward(field, [0, 0, 1])[2];
  const backRings = Math.ceil(frontRings / 2);
  return loft(
    spokes,
    frontRings + backRings,
    (spoke, ring) => {
      const quarters = ring <= frontRings ? ring / frontRings : 1 + (ring - frontRings) / backRings;
      const [out, forward] = [Math.sin((quarters * TURN) / 4), Math.cos((quarters * TURN) / 4)];
      const [x, y] = outline[spoke];
      return surfaceToward(field, unit(x * out, y * out, depth * forward));
    },
    true,
    (point) => normalOf(field, point),
  );
}

function unit(x: number, y: number, z: number): Vector {
  const length = Math.sqrt(x * x + y * y + z * z) || 1;
  return [x / length, y / length, z / length];
}

/** Closes in on the surface along a unit vector, until the field is as good as straight. */
function surfaceToward(field: DistanceField, [x, y, z]: Vector): Vector {
  let inside = 0;
  let outside = 0.7;
  let below = field(0, 0, 0);
  let above = Number.POSITIVE_INFINITY;
  for (let halvings = 0; halvings < 6; halvings++) {
    const middle = (inside + outside) / 2;
    const value = field(x * middle, y * middle, z * middle);
    if (value < 0) {
      inside = middle;
      below = value;
    } else {
      outside = middle;
      above = value;
    }
  }
  const reach = mix(inside, outside, below / (below - above));
  return [x * reach, y * reach, z * reach];
}

function normalOf(field: DistanceField, [x, y, z]: Vector): Vector {
  const step = 0.004;
  return unit(
    field(x + step, y, z) - field(x - step, y, z),
    field(x, y + step, z) - field(x, y - step, z),
    field(x, y, z + step) - field(x, y, z - step),
  );
}

/** A point for each degree of an outline, from the top, and how much length and bending there is up to each. */
interface Survey {
  readonly points: readonly Vector[];
  readonly costSoFar: readonly number[];
  readonly total: number;
}

/** A shape's fine and coarse meshes share one. */
const surveys = new WeakMap<DistanceField, Survey>();

function survey(field: DistanceField): Survey {
  const samples = 360;
  const points = Array.from({ length: samples }, (_, index) => {
    const angle = TURN * (0.25 + index / samples);
    return surfaceToward(field, [Math.cos(angle), Math.sin(angle), 0]);
  });
  const normals = points.map((point) => normalOf(field, point));

  let total = 0;
  const costSoFar = points.map((point, index) => {
    const next = (index + 1) % samples;
    const [[ax, ay], [bx, by]] = [normals[index], normals[next]];
    const bend = Math.abs(Math.atan2(ax * by - ay * bx, ax * bx + ay * by));
    total += Math.hypot(points[next][0] - point[0], points[next][1] - point[1]) + 0.22 * bend;
    return total;
  });
  return { points, costSoFar, total };
}

/** Points round the outline, from the top, closer together where it bends. */
function traceOutline(field: DistanceField, count: number): Vector[] {
  const known = surveys.get(field) ?? survey(field);
  surveys.set(field, known);
  const { points, costSoFar, total } = known;
  let at = 0;
  return Array.from({ length: count }, (_, index) => {
    while (costSoFar[at] <= (total * index) / count) at++;
    return points[at];
  });
}

/** A union that fills the seam, as two lumps of warm sugar would. */
export function melt(a: number, b: number, seam: number): number {
  const overlap = Math.max(seam - Math.abs(a - b), 0) / seam;
  return Math.min(a, b) - (overlap * overlap * seam) / 4;
}

type Ball = readonly [x: number, y: number, radius: number];

/** A limb that tapers from one ball to another, flattened to `flatness` of its width. */
export function limb(
  [ax, ay, aRadius]: Ball,
  [bx, by, bRadius]: Ball,
  flatness: number,
): DistanceField {
  const length = Math.hypot(bx - ax, by - ay);
  const [dx, dy] = [(bx - ax) / length, (by - ay) / length];
  const taper = (aRadius - bRadius) / length;
  const lean = taper / Math.sqrt(1 - taper * taper);
  return (x, y, z) => {
    const along = (x - ax) * dx + (y - ay) * dy;
    const aside = Math.sqrt(((x - ax) * dy - (y - ay) * dx) ** 2 + (z / flatness) ** 2);
    const nearest = Math.min(length, Math.max(0, along - aside * lean));
    return Math.sqrt((along - nearest) ** 2 + aside * aside) - (aRadius - taper * nearest);
  };
}

/** A round tube along a path from 0 to 1, which must not run toward the viewer. */
export function tube(
  path: (along: number) => Vector,
  radius: number,
  steps: number,
  sides: number,
): BufferGeometry {
  return loft(
    sides,
    steps,
    (side, step) => {
      const [x, y, z] = path(step / steps);
      const [[ax, ay], [bx, by]] = [step - 0.1, step + 0.1].map((near) =>
        path(clamp(near / steps)),
      );
      const angle = (TURN * side) / sides;
      const aside = (radius * Math.cos(angle)) / Math.hypot(bx - ax, by - ay);
      return [x + (by - ay) * aside, y - (bx - ax) * aside, z + radius * Math.sin(angle)];
    },
    true,
  );
}

/** Several meshes as one, for a single draw call. */
export function merge(parts: readonly BufferGeometry[]): BufferGeometry {
  const geometry = new BufferGeometry();
  for (const name of ['position', 'normal']) {
    const values = parts.flatMap((part) => [...part.attributes[name].array]);
    geometry.setAttribute(name, new BufferAttribute(new Float32Array(values), 3));
  }
  let offset = 0;
  return geometry.setIndex(
    parts.flatMap(({ index, attributes: { position } }) => {
      const first = offset;
      offset += position.count;
      return Array.from(index?.array ?? Array(position.count).keys(), (vertex) => first + vertex);
    }),
  );
}

export const ball = (
  x: number,
  y: number,
  z: number,
  radius: number,
  detail: number,
): BufferGeometry =>
  sculpt((...point) => Math.hypot(...point) - radius, 24 * detail, 6 * detail).translate(x, y, z);
