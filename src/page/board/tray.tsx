import './tray.css';
import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import type { BoardShape } from '../../game/grid';
import { cellAt, isInside } from '../../game/grid';
import { scenery } from '../scenery/use-scenery';

/** In cells. */
const CORNER = 0.14;

/** Right, down, left, up: each is a right turn from the one before. */
const HEADINGS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
/** From a corner, the cell on the right of the edge that leaves with each heading. */
const ON_THE_RIGHT = [
  [0, 0],
  [-1, 0],
  [-1, -1],
  [0, -1],
];

/** The outline of a board's cells as an SVG path, walked with the cells on the right, and `margin` outside them. */
export function outlineOf(shape: BoardShape, margin = 0): string {
  const isCell = (x: number, y: number, heading: number): boolean => {
    const [col, row] = [x + ON_THE_RIGHT[heading][0], y + ON_THE_RIGHT[heading][1]];
    return isInside(shape, row, col) && !shape.holes[cellAt(shape, row, col)];
  };
  const isEdge = (x: number, y: number, heading: number): boolean =>
    isCell(x, y, heading) && !isCell(x, y, (heading + 3) % 4);

  const walked = new Set<string>();
  let path = '';
  for (let start = 0; start < shape.holes.length; start++) {
    let [x, y, heading] = [start % shape.cols, Math.floor(start / shape.cols), 0];
    if (!isEdge(x, y, heading) || walked.has(`${[x, y, heading]}`)) continue;
    path += `M${x + 0.5} ${y - margin}`;
    while (!walked.has(`${[x, y, heading]}`)) {
      walked.add(`${[x, y, heading]}`);
      const [dx, dy] = HEADINGS[heading];
      [x, y] = [x + dx, y + dy];
      const next =
        [1, 0, 3].map((turn) => (heading + turn) % 4).find((way) => isEdge(x, y, way)) ?? heading;
      const [nx, ny] = HEADINGS[next];
      const [cx, cy] = [x + (dy + ny) * margin, y - (dx + nx) * margin];
      const round = CORNER + margin * (dx * ny - dy * nx);
      if (next !== heading)
        path += `L${cx - dx * round} ${cy - dy * round}Q${cx} ${cy} ${cx + nx * round} ${cy + ny * round}`;
      heading = next;
    }
    path += 'z';
  }
  return path;
}

/** The tray and its rim, in the shape of the board. Holes never change, so it is drawn once. */
export function Tray({ shape }: { shape: BoardShape }): JSX.Element {
  const id = useId();
  const Rim = scenery.value?.Rim;
  return useMemo(() => {
    const outline = outlineOf(shape);
    return (
      <svg class="tray" viewBox={`0 0 ${shape.cols} ${shape.rows}`} aria-hidden="true">
        <pattern id={id} width="2" height="2" patternUnits="userSpaceOnUse">
          <path class="tray-dark" d="M0 0h2v2H0z" />
          <path class="tray-light" d="M1 0h1v1H0v1h1z" />
        </pattern>
        {['shadow', 'edge', 'rim', 'wall'].map((part) => (
          <path key={part} class={`tray-${part}`} d={outline} />
        ))}
        {Rim && <Rim shape={shape} />}
        <path class="tray-floor" d={outline} fill={`url(#${id})`} />
      </svg>
    );
  }, [shape, Rim]);
}
