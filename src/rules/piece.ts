/** What stands in a cell, as a byte: the kind in bits 0 to 2, the special in 3 to 5, then two flags. */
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
export const specialOf = (piece: Piece): Special => (piece < ELEMENT ? (piece >> 3) & 7 : PLAIN);

export const RAINBOW_PIECE: Piece = pieceOf(NO_KIND, RAINBOW);

/** A liquorice rope holds this taffy. */
export const TIED = 64;
/** Set on everything that is not a taffy; `elements.ts` lists those. */
export const ELEMENT = 128;
/** In a layout, the kind of a taffy that the seed has yet to choose. */
export const UNDEALT: Kind = 7;

export const isTaffy = (piece: Piece): boolean => piece !== EMPTY && piece < ELEMENT;
export const isTied = (piece: Piece): boolean => (piece & (ELEMENT | TIED)) === TIED;
export const untied = (piece: Piece): Piece => piece & ~TIED;

/** A taffy that no rope holds, so that a hit clears it. */
export const isFreeTaffy = (piece: Piece): boolean => piece !== EMPTY && piece < TIED;
/** A free taffy that is no special. */
export const isPlainTaffy = (piece: Piece): boolean => piece !== EMPTY && piece === kindOf(piece);
