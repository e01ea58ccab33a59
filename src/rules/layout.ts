import { ELEMENTS, HOLE, isGround } from './elements';
import type { Grid } from './grid';
import { makePiece, parsePiece, parseRows, plainDashes } from './notation';
import { EMPTY, isTaffy, kindOf, type Piece, TIED, UNDEALT } from './piece';
import { quote, Refusal } from './refusal';

// Boards with a level's elements. Spaces divide the cells; each is an occupant, a tie and a ground.

const CELL = /^(.*?)(&?)([~=]?)$/su;
const OCCUPANTS = [...ELEMENTS.values()]
  .flatMap(({ sign, ground }) => (ground ? [] : sign))
  .join(' ');
const FORM = `a taffy or one of . 0 ${OCCUPANTS}, then perhaps &, then perhaps ~ or =, then a space`;

function parseOccupant(text: string): Piece | null {
  if (text === '0') return EMPTY;
  try {
    const piece = parsePiece(text);
    return makePiece(piece) === text.toUpperCase() && !isGround(piece) ? piece : null;
  } catch {
    return null;
  }
}

function parseCell(text: string, dot: Piece): [occupant: Piece, ground: Piece] {
  const [, body = '', tie, syrup] = CELL.exec(plainDashes(text)) ?? [];
  const occupant = body === '' || body === '.' ? dot : parseOccupant(body);
  if (occupant === null) throw new Refusal(`${quote(text)} is not a cell, which is ${FORM}`);
  if (tie && !isTaffy(occupant))
    throw new Refusal(`only a taffy can be tangled, not ${quote(body)}`);
  if (syrup && occupant === HOLE) throw new Refusal('a hole cannot hold syrup');
  return [tie ? occupant | TIED : occupant, syrup ? parsePiece(syrup) : EMPTY];
}

function parseLayers(lines: readonly string[], dot: Piece): Grid {
  const { cells, ...size } = parseRows(
    lines,
    (line) => line.match(/\S+/g) ?? [],
    (text) => parseCell(text, dot),
    'cell',
  );
  const layer = (index: number): Uint8Array => Uint8Array.from(cells, (cell) => cell[index]);
  return { ...size, pieces: layer(0), ground: layer(1) };
}

/** A level's layout, in which a dot is a taffy that the seed will deal and 0 is a gap. */
export const parseLayout = (lines: readonly string[]): Grid => parseLayers(lines, UNDEALT);

/** Any board that `makeBoard` wrote, in which a dot is a gap. */
export const parsePosition = (lines: readonly string[]): Grid => parseLayers(lines, EMPTY);

export function makeLayout({ rows, cols, pieces, ground }: Grid): string[] {
  const signs = Array.from(pieces, (piece, cell) => {
    const under = ground?.[cell] ? makePiece(ground[cell]) : '';
    if (kindOf(piece) === UNDEALT) return `${piece & TIED ? '&' : ''}${under}` || '.';
    return (piece === EMPTY ? '0' : makePiece(piece)) + under;
  });
  const width = Math.max(...signs.map((sign) => sign.length));
  return Array.from({ length: rows }, (_, row) =>
    signs
      .slice(row * cols, (row + 1) * cols)
      .map((sign) => sign.padEnd(width))
      .join(' ')
      .trimEnd(),
  );
}
