/** What stands in a cell, packed into a byte: the kind in bits 0 to 2, the special above. */
export type Piece = number;

/** 1 to 6 in the order of `KINDS`. 0 is "no kind", which never matches. */
export type Kind = number;

export const KINDS = [
  { letter: 'R', colour: 'red', shape: 'heart' },
  { letter: 'O', colour: 'orange', shape: 'twist' },
  { letter: 'Y', colour: 'yellow', shape: 'star' },
  { letter: 'G', colour: 'green', shape: 'pillow' },
  { letter: 'B', colour: 'blue', shape: 'swirl' },
  { letter: 'P', colour: 'purple', shape: 'gumdrop' },
] as const;

export const NO_KIND: Kind = 0;

export const PLAIN = 0;
export const ACROSS = 1;
export const DOWN = 2;
export const WRAPPED = 3;
export const RAINBOW = 4;

/** One of the five constants above. */
export type Special = number;

export const SPECIAL_NAMES = ['plain', 'striped across', 'striped down', 'wrapped', 'rainbow'];

export const EMPTY: Piece = 0;

export const pieceOf = (kind: Kind, special: Special): Piece => kind | (special << 3);
export const kindOf = (piece: Piece): Kind => piece & 7;
export const specialOf = (piece: Piece): Special => piece >> 3;

export const RAINBOW_PIECE: Piece = pieceOf(NO_KIND, RAINBOW);

/** "red heart", "blue swirl, striped across", "rainbow". */
export function describePiece(piece: Piece): string {
  if (piece === EMPTY) return 'empty';
  if (piece === RAINBOW_PIECE) return SPECIAL_NAMES[RAINBOW];
  const { colour, shape } = KINDS[kindOf(piece) - 1];
  const special = specialOf(piece);
  return special === PLAIN ? `${colour} ${shape}` : `${colour} ${shape}, ${SPECIAL_NAMES[special]}`;
}
