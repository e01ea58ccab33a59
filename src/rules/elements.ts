import { ELEMENT, EMPTY, isTaffy, isTied, type Piece, untied } from './piece';

// What levels put on a board besides taffies. An element has no kind, so it never matches.

const element = (number: number): Piece => ELEMENT | (number << 3);

export const HOLE = element(0);
export const CHERRY = element(1);
export const FUDGE = element(2);
/** By the hits left, from 1. */
export const BRITTLE = [EMPTY, element(3), element(4), element(5)];
/** By the layers left, from 1. */
export const SYRUP = [EMPTY, element(6), element(7)];

export interface Element {
  readonly sign: string;
  readonly name: string;
  /** It swaps and falls as a taffy does. */
  readonly loose?: true;
  /** It lies under whatever stands in its cell. */
  readonly ground?: true;
  /** What a hit leaves of it. Without this, nothing harms it. */
  readonly leaves?: Piece;
}

export const ELEMENTS: ReadonlyMap<Piece, Element> = new Map<Piece, Element>([
  [HOLE, { sign: '_', name: 'hole' }],
  [CHERRY, { sign: 'C', name: 'cherry', loose: true }],
  [FUDGE, { sign: 'F', name: 'fudge', leaves: EMPTY }],
  [BRITTLE[1], { sign: '1', name: 'brittle, 1 hit left', leaves: EMPTY }],
  [BRITTLE[2], { sign: '2', name: 'brittle, 2 hits left', leaves: BRITTLE[1] }],
  [BRITTLE[3], { sign: '3', name: 'brittle, 3 hits left', leaves: BRITTLE[2] }],
  [SYRUP[1], { sign: '~', name: 'syrup', ground: true, leaves: EMPTY }],
  [SYRUP[2], { sign: '=', name: 'double syrup', ground: true, leaves: SYRUP[1] }],
]);

/** The answers for all 256 pieces, worked out once, because the bots ask millions of times. */
function tabulate(answer: (piece: Piece, element: Element | undefined) => unknown): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, piece) => Number(answer(piece, ELEMENTS.get(piece))));
}

const LOOSE = tabulate((piece, row) => (row ? row.loose : isTaffy(piece) && !isTied(piece)));
const BLOCKERS = tabulate((_, row) => row?.leaves !== undefined && !row.ground);
const LEAVES = tabulate((piece, row) =>
  row ? (row.leaves ?? piece) : isTied(piece) ? untied(piece) : EMPTY,
);

/** Whether it can swap and fall. */
export const isLoose = (piece: Piece): boolean => LOOSE[piece] === 1;

/** Whether it fills a cell until hits break it. */
export const isBlocker = (piece: Piece): boolean => BLOCKERS[piece] === 1;

export const isGround = (piece: Piece): boolean => ELEMENTS.get(piece)?.ground === true;

/** Whether a blast over it does anything to it. */
export const isHittable = (piece: Piece): boolean => LEAVES[piece] !== piece;

export const afterHit = (piece: Piece): Piece => LEAVES[piece];

export const brittleHits = (piece: Piece): number => Math.max(0, BRITTLE.indexOf(piece));
export const syrupLayers = (piece: Piece): number => Math.max(0, SYRUP.indexOf(piece));
