import { ELEMENTS } from './elements';
import type { Cell, Grid } from './grid';
import {
  EMPTY,
  isTied,
  KINDS,
  kindOf,
  type Piece,
  PLAIN,
  RAINBOW_PIECE,
  SPECIAL_NAMES,
  specialOf,
  untied,
} from './piece';

/** "red heart", "blue swirl, striped across", "rainbow", "green pillow, tangled", "cherry". */
export function describePiece(piece: Piece): string {
  if (piece === EMPTY) return 'empty';
  if (isTied(piece)) return `${describePiece(untied(piece))}, tangled`;
  if (piece === RAINBOW_PIECE) return SPECIAL_NAMES[specialOf(piece)];
  const element = ELEMENTS.get(piece);
  if (element) return element.name;
  const { colour, shape } = KINDS[kindOf(piece) - 1];
  const special = specialOf(piece);
  return special === PLAIN ? `${colour} ${shape}` : `${colour} ${shape}, ${SPECIAL_NAMES[special]}`;
}

/** What stands in a cell, and what lies under it. */
export function describeCell({ pieces, ground }: Grid, cell: Cell): string {
  return (
    describePiece(pieces[cell]) + (ground?.[cell] ? `, on ${describePiece(ground[cell])}` : '')
  );
}
