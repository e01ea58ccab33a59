import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Grid } from '../../game/grid';
import { mechanicsIn } from '../../game/ruleset';
import type { Prop } from '../../view/look';
import { drawPortraits } from '../../view/portraits';
import { stage, stageRenewals } from '../environment';
import { useLooks } from './use-looks';

interface PictureProps {
  readonly grid: Grid;
  /** The pixels that each cell is drawn with. */
  readonly cellSize: number;
  readonly class: string;
  readonly props?: readonly Prop[];
}

/** A flat picture of some taffies, for places where the live canvas is not. */
export function TaffyPicture({
  grid,
  cellSize,
  class: className,
  props,
}: PictureProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const ready = useLooks(mechanicsIn(grid));
  useLayoutEffect(() => {
    if (canvas.current && stage && ready)
      drawPortraits(stage, canvas.current, grid, cellSize, props);
  }, [String(grid.pieces), String(grid.ground), grid.cols, cellSize, stageRenewals.value, ready]);
  return (
    <canvas
      ref={canvas}
      class={className}
      width={grid.cols * cellSize}
      height={grid.rows * cellSize}
    />
  );
}

/** A row of taffies in notation, such as "R R+ *". */
export function TaffyRow({
  pieces,
  props,
}: {
  pieces: string;
  props?: readonly Prop[];
}): JSX.Element {
  const row = pieces.split(' ');
  return (
    <TaffyPicture
      class="taffy-row"
      props={props}
      cellSize={devicePixelRatio > 1 ? 128 : 64}
      grid={{ rows: 1, cols: row.length, pieces: row }}
    />
  );
}
