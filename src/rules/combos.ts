import { cellsOfKind, crossThrough, squareAround } from './blasts';
import { isHittable } from './elements';
import { type Cell, cellsWhere, colOf, type Grid, type Move, rowOf } from './grid';
import {
  ACROSS,
  DOWN,
  isPlainTaffy,
  isTaffy,
  kindOf,
  type Piece,
  PLAIN,
  pieceOf,
  RAINBOW_PIECE,
  specialOf,
  WRAPPED,
} from './piece';
import type { Placement } from './specials';

export type ComboName =
  | 'striped-striped'
  | 'striped-wrapped'
  | 'wrapped-wrapped'
  | 'rainbow-plain'
  | 'rainbow-striped'
  | 'rainbow-wrapped'
  | 'rainbow-rainbow';

export interface Combo {
  readonly name: ComboName;
  /** Where it goes off: at the rainbow if there is just one, else at the move's target. */
  readonly centre: Cell;
  /** Every cell that it hits by itself, the swapped two included. */
  readonly cells: readonly Cell[];
  /** The swapped specials that are used up without firing. */
  readonly spent: readonly Cell[];
  /** Plain taffies that first become specials. */
  readonly transforms: readonly Placement[];
}

export function isCombo(a: Piece, b: Piece): boolean {
  if (a === RAINBOW_PIECE) return isTaffy(b);
  if (b === RAINBOW_PIECE) return isTaffy(a);
  return specialOf(a) !== PLAIN && specialOf(b) !== PLAIN;
}

/** What a combo does, on the grid as it stands after the swap. */
export function comboOf(grid: Grid, { from, to }: Move): Combo {
  const [a, b] = [grid.pieces[from], grid.pieces[to]];
  const atTarget = (name: ComboName, area: Cell[]): Combo => ({
    name,
    cells: area.filter((cell) => isHittable(grid.pieces[cell])),
    centre: to,
    spent: [from, to],
    transforms: [],
  });
  if (a === RAINBOW_PIECE && b === RAINBOW_PIECE) {
    const wholeBoard = cellsWhere(grid, () => true);
    return atTarget('rainbow-rainbow', wholeBoard);
  }
  if (a === RAINBOW_PIECE) return rainbowCombo(grid, from, b);
  if (b === RAINBOW_PIECE) return rainbowCombo(grid, to, a);

  const wrapped = [a, b].filter((piece) => specialOf(piece) === WRAPPED).length;
  if (wrapped === 2) return atTarget('wrapped-wrapped', squareAround(grid, to, 2));
  if (wrapped === 1) return atTarget('striped-wrapped', crossThrough(grid, to, 1));
  return atTarget('striped-striped', crossThrough(grid, to, 0));
}

function rainbowCombo(grid: Grid, rainbow: Cell, partner: Piece): Combo {
  const kind = kindOf(partner);
  const ofKind = cellsOfKind(grid, kind);
  const reach = { centre: rainbow, cells: [rainbow, ...ofKind], spent: [rainbow] };
  if (specialOf(partner) === PLAIN) return { name: 'rainbow-plain', ...reach, transforms: [] };

  const wrapped = specialOf(partner) === WRAPPED;
  const stripesAt = (cell: Cell): number =>
    (rowOf(grid, cell) + colOf(grid, cell)) % 2 === 0 ? ACROSS : DOWN;
  const transforms = ofKind
    .filter((cell) => isPlainTaffy(grid.pieces[cell]))
    .map((cell) => ({ cell, piece: pieceOf(kind, wrapped ? WRAPPED : stripesAt(cell)) }));
  return { name: wrapped ? 'rainbow-wrapped' : 'rainbow-striped', ...reach, transforms };
}
