import { oneOf } from '../language/format';
import { makeSquare, plainDashes } from './cell-names';
import { Ground, Special } from './components';
import { EMPTY, type Grid, HOLE, MAX_SIDE, MIN_SIDE, type Piece, type Size } from './grid';
import { LETTERS, UNDEALT } from './kinds';
import { t } from './messages/boards';
import {
  BARE_PIECES,
  describePiece,
  makePiece,
  parseKind,
  partsOfRole,
  pieceHas,
  recipeOf,
  signOf,
  stripParts,
  variantsOf,
} from './notation';
import { nameOfVariant, type Part } from './parts';
import { placed, quote, quoting, refusals } from './refusal';

// Whole boards as rows of text: a game's `board`, a level's `layout`, and any position in play.

const REFUSE = refusals({
  ...t,
  takesNoMark: quoting(t.takesNoMark),
  notACell: ({ text }: { text: string }) => t.notACell({ text: quote(text), ...cellForm() }),
});

const UNDEALT_PIECE = LETTERS[UNDEALT];
/** A gap in a layout, where the dot is a taffy that the seed will deal. */
const LAYOUT_GAP = '0';

function signsOf({ pieces, ground }: Grid, write: (piece: Piece) => string): string[] {
  return pieces.map((piece, cell) => {
    const under = ground?.[cell] ?? EMPTY;
    return write(piece) + (under === EMPTY ? '' : under) || EMPTY;
  });
}

const inRows = ({ rows, cols }: Size, signs: readonly string[]): string[] =>
  Array.from({ length: rows }, (_, row) =>
    signs
      .slice(row * cols, (row + 1) * cols)
      .join(' ')
      .trimEnd(),
  );

export const makeBoard = (grid: Grid): string[] =>
  inRows(
    grid,
    signsOf(grid, (piece) => piece),
  );

export function makeLayout(grid: Grid): string[] {
  const signs = signsOf(grid, (piece) =>
    piece === EMPTY ? LAYOUT_GAP : piece.replace(UNDEALT_PIECE, ''),
  );
  const width = Math.max(...signs.map((sign) => sign.length));
  return inRows(
    grid,
    signs.map((sign) => sign.padEnd(width)),
  );
}

const KINDLESS_TAFFIES = partsOfRole('body')
  .flatMap(variantsOf)
  .map(signOf)
  .filter((sign) => pieceHas(sign, Special));
const MARKS = partsOfRole('mark').flatMap(variantsOf).map(signOf);
/** Any character, and the mark after it if there is one. */
const TAFFY = new RegExp(`\\S[${MARKS.join('').replace(/[-\]\\^]/g, '\\$&')}]?`, 'gu');

/** A board of nothing but taffies. The spaces between them may be left out. */
export function parseBoard(lines: readonly string[]): Grid {
  const split = (line: string): string[] => plainDashes(line).match(TAFFY) ?? [];
  const { rows, cols, cells } = parseRows(lines, split, parseTaffy, 'row');
  return { rows, cols, pieces: cells, ground: undefined };
}

function parseTaffy(text: string): Piece {
  const [first, mark = ''] = text;
  if (!KINDLESS_TAFFIES.includes(first)) return LETTERS[parseKind(first)] + mark;
  if (mark) throw REFUSE.takesNoMark({ name: () => describePiece(first), text: mark });
  return first;
}

/** A level's layout, which a person may have typed. */
export const parseLayout = (lines: readonly string[]): Grid => parseLayers(lines, UNDEALT_PIECE);

/** Any board that `makeBoard` wrote, in which a dot is a gap. */
export const parsePosition = (lines: readonly string[]): Grid => parseLayers(lines, EMPTY);

function parseLayers(lines: readonly string[], dot: Piece): Grid {
  const row = lines.findIndex((line) => /^\S{3,}$/.test(line)) + 1;
  if (row > 0) throw REFUSE.unspacedRow({ row }).at({ row });
  const split = (line: string): string[] => line.match(/\S+/g) ?? [];
  const { cells, ...size } = parseRows(lines, split, (text) => parseCell(text, dot), 'cell');
  const layer = (index: number): Piece[] => cells.map((cell) => cell[index]);
  return { ...size, pieces: layer(0), ground: layer(1) };
}

function parseCell(text: string, dot: Piece): [occupant: Piece, ground: Piece] {
  const [above, [ground]] = stripParts(plainDashes(text), partsOfRole('ground'));
  const [rest, attachments] = stripParts(above, partsOfRole('attachment'));
  // A sign that was typed twice counts once.
  const last = attachments.map(signOf).join('');
  const typed = last && rest.endsWith(last) ? rest.slice(0, -last.length) : rest;
  const sign = typed.toUpperCase();
  const bare = sign === '' || sign === EMPTY ? dot : sign === LAYOUT_GAP ? EMPTY : sign;
  if (!BARE_PIECES.has(bare) || sign === UNDEALT_PIECE || pieceHas(bare, Ground)) {
    throw REFUSE.notACell({ text });
  }
  const bearer = recipeOf(bare);
  if (bare === EMPTY || dot !== EMPTY) {
    for (const { part, value } of attachments) part.check?.(value, bearer, typed);
  }
  if (ground && bare === HOLE)
    throw REFUSE.groundOnHole({ name: () => nameOfVariant({ ...ground, value: 1 }) });
  const occupant = makePiece({ ...bearer, variants: [...bearer.variants, ...attachments] });
  return [occupant, ground ? signOf(ground) : EMPTY];
}

/** A part's signs, or its legend in their place. */
export const legendOf = ({ legend, signs }: Part): string[] =>
  legend ? [legend()] : Object.values(signs);

function cellForm(): Record<'bodies' | 'extras', string> {
  const bodies = partsOfRole('body').filter(({ adds }) => !adds?.includes(Special));
  const extras = [...partsOfRole('attachment'), ...partsOfRole('ground')];
  return {
    bodies: [EMPTY, LAYOUT_GAP, ...bodies.flatMap(legendOf)].join(' '),
    extras: extras.map((part) => t.extra({ signs: oneOf(legendOf(part)) })).join(', '),
  };
}

/** Reads a rectangle of cells. A refusal from `parse` is blamed on its `row` or its `cell`. */
function parseRows<T>(
  lines: readonly string[],
  split: (line: string) => string[],
  parse: (text: string) => T,
  blame: 'row' | 'cell',
): Size & { cells: T[] } {
  checkSide(lines.length, 'rows');
  const rows = lines.map((line, row) =>
    split(line).map((text, col) => {
      try {
        return parse(text);
      } catch (error) {
        const cell = blame === 'cell' && makeSquare(row, col);
        throw placed({ row: row + 1, ...(cell && { cells: [cell] }) }, error);
      }
    }),
  );
  // The middle length is the majority's, so the odd row is blamed even when it is the first.
  const cols = rows.map((row) => row.length).sort((a, b) => a - b)[rows.length >> 1];
  const row = rows.findIndex(({ length }) => length !== cols) + 1;
  if (row > 0) {
    throw REFUSE.raggedRow({ row, cells: rows[row - 1].length, others: cols }).at({ row });
  }
  checkSide(cols, 'columns');
  return { rows: rows.length, cols, cells: rows.flat() };
}

function checkSide(length: number, side: 'rows' | 'columns'): void {
  if (length >= MIN_SIDE && length <= MAX_SIDE) return;
  throw REFUSE.wrongSize({ side, least: MIN_SIDE, most: MAX_SIDE, length: String(length) });
}
