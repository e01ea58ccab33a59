import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Grid } from '../../rules/grid';
import { parsePiece } from '../../rules/notation';
import { drawPortraits } from '../../view/portraits';
import { stage, stageRenewals } from '../environment';

interface PictureProps {
  readonly grid: Grid;
  /** The pixels that each cell is drawn with. */
  readonly cellSize: number;
  readonly class: string;
}

/** A flat picture of some taffies, for places where the live canvas is not. */
export function TaffyPicture({ grid, cellSize, class: className }: PictureProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current && stage) drawPortraits(stage, canvas.current, grid, cellSize);
  }, [String(grid.pieces), String(grid.ground), grid.cols, cellSize, stageRenewals.value]);
  return <canvas ref={canvas} class={className} />;
}

/** A row of taffies in notation, such as "R R+ *". */
export function TaffyRow({ pieces }: { pieces: string }): JSX.Element {
  const row = Uint8Array.from(pieces.split(' '), parsePiece);
  return (
    <TaffyPicture
      class="taffy-row"
      cellSize={devicePixelRatio > 1 ? 128 : 64}
      grid={{ rows: 1, cols: row.length, pieces: row }}
    />
  );
}
