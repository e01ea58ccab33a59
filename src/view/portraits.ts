import { colOf, type Grid, rowOf } from '../rules/grid';
import { EMPTY, pieceOf, RAINBOW_PIECE } from '../rules/piece';
import { paintTaffy } from './paint-taffy';
import { poseAt } from './pose';
import { placeOnSheet, SHEET } from './stage/cards';
import type { Scene, Stage } from './stage/stage';

const { columns, rows, frame } = SHEET;

/** Every piece, posed for the sheet. */
export const SHEET_SCENE: Scene = {
  framing: () => ({
    x: ((columns - 1) * frame) / 2,
    y: ((rows - 1) * frame) / 2,
    height: rows * frame,
  }),
  paint(painter) {
    paintTaffy(painter, RAINBOW_PIECE, poseAt(0, 0));
    for (let kind = 1; kind < columns; kind++) {
      for (let special = 0; special < rows; special++) {
        paintTaffy(painter, pieceOf(kind, special), poseAt(kind * frame, special * frame));
      }
    }
    return false;
  },
};

/** Sizes `canvas` to a grid and draws its taffies there. */
export function drawPortraits(
  stage: Stage,
  canvas: HTMLCanvasElement,
  grid: Grid,
  cellSize: number,
): void {
  const sheet = stage.sheet(cellSize);
  canvas.width = grid.cols * cellSize;
  canvas.height = grid.rows * cellSize;
  const context = canvas.getContext('2d');
  if (!context) return;
  context.imageSmoothingQuality = 'high';
  const [source, size] = [sheet.height / rows, cellSize * frame * 0.94];
  for (const [cell, piece] of grid.pieces.entries()) {
    if (piece === EMPTY) continue;
    const place = placeOnSheet(piece);
    const x = (colOf(grid, cell) + 0.5) * cellSize - size / 2;
    const y = (rowOf(grid, cell) + 0.5) * cellSize - size / 2;
    context.drawImage(sheet, place.x * source, place.y * source, source, source, x, y, size, size);
  }
}
