import { brittleHits, CHERRY, FUDGE, HOLE, syrupLayers } from '../rules/elements';
import type { Cell, Grid } from '../rules/grid';
import { EMPTY, isTaffy, isTied, KINDS, TIED } from '../rules/piece';
import { type Quest, SLOT } from '../rules/quest';

/** What each thing left to do in a level weighs, in points: about what the effort could have scored. */
const WEIGHTS = {
  taffy: 45,
  syrup: 70,
  brittle: 60,
  /** For each wall or hole beside a wanted syrup or brittle, since fewer groups reach it there. */
  cornered: 35,
  /** For each cell under a cherry. */
  cherry: 90,
  /** Each hit of a blocker or rope that is merely in the way. */
  obstacle: 30,
};

function wallsAround({ cols, pieces }: Grid, cell: Cell): number {
  const col = cell % cols;
  const isWall = (other: Cell): number =>
    Number(other < 0 || other >= pieces.length || pieces[other] === HOLE);
  return (
    (col === 0 ? 1 : isWall(cell - 1)) +
    (col === cols - 1 ? 1 : isWall(cell + 1)) +
    isWall(cell - cols) +
    isWall(cell + cols)
  );
}

/** The hits that must land under a cherry before it is at the bottom. */
function depthUnder({ cols, pieces }: Grid, cherry: Cell): number {
  let depth = 0;
  for (let cell = cherry + cols; cell < pieces.length; cell += cols) {
    const piece = pieces[cell];
    if (piece !== EMPTY && piece !== HOLE)
      depth += Math.max(isTied(piece) ? 2 : 1, brittleHits(piece));
  }
  return depth;
}

/** How much a level still asks, in points. A bot plays for the goals by bringing this down. */
export function workLeft({ wanted }: Quest, grid: Grid): number {
  const { pieces, ground, rows } = grid;
  let work = wanted[SLOT.score];
  for (let kind = 1; kind <= KINDS.length; kind++) work += WEIGHTS.taffy * wanted[kind];

  let cherries = wanted[SLOT.cherries];
  const wantsSyrup = wanted[SLOT.syrup] > 0;
  for (let cell = pieces.length - 1; cell >= 0; cell--) {
    const piece = pieces[cell];
    if (wantsSyrup && ground?.[cell]) {
      work +=
        syrupLayers(ground[cell]) * (WEIGHTS.syrup + WEIGHTS.cornered * wallsAround(grid, cell));
    }
    if (piece < TIED || piece === HOLE) continue;
    if (piece === CHERRY) work += cherries-- > 0 ? WEIGHTS.cherry * depthUnder(grid, cell) : 0;
    else if (isTaffy(piece) || piece === FUDGE) work += WEIGHTS.obstacle;
    else if (wanted[SLOT.brittle] === 0) work += WEIGHTS.obstacle * brittleHits(piece);
    else
      work += brittleHits(piece) * (WEIGHTS.brittle + WEIGHTS.cornered * wallsAround(grid, cell));
  }
  return work + WEIGHTS.cherry * (rows + 2) * Math.max(0, cherries);
}
