import type { Piece } from '../game/grid';
import { type Cell, colOf, type Grid, rowOf } from '../game/grid';
import type { Prop } from './look';
import { modelsOf } from './paint-piece';
import { FRAME, LAYERS } from './stage/sheet';
import type { Stage } from './stage/stage';

/** Sizes `canvas` to a grid and draws its pieces there. */
export function drawPortraits(
  stage: Stage,
  canvas: HTMLCanvasElement,
  grid: Grid,
  cellSize: number,
  props: readonly Prop[] = [],
): void {
  canvas.width = grid.cols * cellSize;
  canvas.height = grid.rows * cellSize;
  const context = canvas.getContext('2d');
  if (!context) return;
  context.imageSmoothingQuality = 'high';

  const unit = cellSize * 0.94;
  const draw = ({ model: { sheet, place, offset }, x, y, roll = 0 }: Prop): void => {
    const picture = stage.photograph(sheet, cellSize);
    const source = picture.height / sheet.rows;
    const from = [place.x * source, place.y * source, source, source] as const;
    const [left, top] = [offset?.x ?? 0, offset?.y ?? 0].map((at) => (at - FRAME / 2) * unit);
    context.setTransform(1, 0, 0, 1, (x + 0.5) * cellSize, (y + 0.5) * cellSize);
    context.rotate(roll);
    context.drawImage(picture, ...from, left, top, FRAME * unit, FRAME * unit);
  };
  const drawPiece = (piece: Piece, cell: Cell): void => {
    for (const model of modelsOf(piece))
      draw({ model, x: colOf(grid, cell), y: rowOf(grid, cell) });
  };
  const drawBetween = (low: number, high: number): void => {
    for (const prop of props) {
      const order = LAYERS[prop.model.sheet.layer];
      if (order >= low && order < high) draw(prop);
    }
  };
  drawBetween(-Infinity, LAYERS.ground);
  grid.ground?.forEach(drawPiece);
  drawBetween(LAYERS.ground, LAYERS.taffies);
  grid.pieces.forEach(drawPiece);
  drawBetween(LAYERS.taffies, Infinity);
}
