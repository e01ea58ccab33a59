import { type Cell, colOf, type Grid, rowOf } from '../rules/grid';
import { EMPTY, isTaffy, isTied, type Piece, pieceOf, RAINBOW_PIECE, untied } from '../rules/piece';
import { DRAWN_ELEMENTS, paintElement, ROPE } from './paint-element';
import { paintTaffy, placeOnSheet } from './paint-taffy';
import { type Point, poseAt } from './pose';
import { FRAME, type Sheet } from './stage/cards';
import type { Stage } from './stage/stage';

/** Every taffy: a column for each kind, a row for each special. */
export const TAFFY_SHEET: Sheet = {
  columns: 7,
  rows: 4,
  paint(painter) {
    paintTaffy(painter, RAINBOW_PIECE, poseAt(0, 0));
    for (let kind = 1; kind < this.columns; kind++) {
      for (let special = 0; special < this.rows; special++) {
        paintTaffy(painter, pieceOf(kind, special), poseAt(kind * FRAME, special * FRAME));
      }
    }
  },
};

/** A sheet of their own, so that a game without them never sculpts them. */
export const ELEMENT_SHEET: Sheet = {
  columns: DRAWN_ELEMENTS.length,
  rows: 1,
  paint(painter) {
    for (const [place, element] of DRAWN_ELEMENTS.entries()) {
      paintElement(painter, element, poseAt(place * FRAME, 0), false);
    }
  },
};

/** Sizes `canvas` to a grid and draws its pieces there. */
export function drawPortraits(
  stage: Stage,
  canvas: HTMLCanvasElement,
  grid: Grid,
  cellSize: number,
): void {
  canvas.width = grid.cols * cellSize;
  canvas.height = grid.rows * cellSize;
  const context = canvas.getContext('2d');
  if (!context) return;
  context.imageSmoothingQuality = 'high';

  const draw = (sheet: Sheet, place: Point, cell: Cell): void => {
    const picture = stage.photograph(sheet, cellSize);
    const [source, size] = [picture.height / sheet.rows, cellSize * FRAME * 0.94];
    const x = (colOf(grid, cell) + 0.5) * cellSize - size / 2;
    const y = (rowOf(grid, cell) + 0.5) * cellSize - size / 2;
    context.drawImage(
      picture,
      place.x * source,
      place.y * source,
      source,
      source,
      x,
      y,
      size,
      size,
    );
  };
  const drawPiece = (piece: Piece, cell: Cell): void => {
    if (piece === EMPTY) return;
    if (isTaffy(piece)) draw(TAFFY_SHEET, placeOnSheet(untied(piece)), cell);
    const place = DRAWN_ELEMENTS.indexOf(isTied(piece) ? ROPE : piece);
    if (place >= 0) draw(ELEMENT_SHEET, { x: place, y: 0 }, cell);
  };
  grid.ground?.forEach(drawPiece);
  grid.pieces.forEach(drawPiece);
}
