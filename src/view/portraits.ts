import type { Piece } from '../game/grid';
import { type Cell, colOf, type Grid, rowOf } from '../game/grid';
import { modelsOf } from './paint-piece';
import { FRAME } from './stage/sheet';
import type { Stage } from './stage/stage';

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

  const drawPiece = (piece: Piece, cell: Cell): void => {
    for (const { sheet, place, offset } of modelsOf(piece)) {
      const picture = stage.photograph(sheet, cellSize);
      const [source, unit] = [picture.height / sheet.rows, cellSize * 0.94];
      const x = (colOf(grid, cell) + 0.5) * cellSize + ((offset?.x ?? 0) - FRAME / 2) * unit;
      const y = (rowOf(grid, cell) + 0.5) * cellSize + ((offset?.y ?? 0) - FRAME / 2) * unit;
      const from = [place.x * source, place.y * source, source, source] as const;
      context.drawImage(picture, ...from, x, y, FRAME * unit, FRAME * unit);
    }
  };
  grid.ground?.forEach(drawPiece);
  grid.pieces.forEach(drawPiece);
}
