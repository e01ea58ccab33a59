import './cherry-exits.css';
import type { JSX } from 'preact';
import { bottomCells } from '../../rules/cherries';
import { colOf, type Grid, rowOf } from '../../rules/grid';
import { SLOT } from '../../rules/quest';
import type { BoardDisplay } from './board-display';

function arrowsOf(grid: Grid): string {
  const arrowUnder = (cell: number): string =>
    `M${colOf(grid, cell) + 0.37} ${rowOf(grid, cell) + 1}h.26l-.13 .15z`;
  return bottomCells(grid).map(arrowUnder).join('');
}

/** Arrows on the tray's rim where a cherry leaves, for as long as cherries are wanted. */
export function CherryExits({ display }: { display: BoardDisplay }): JSX.Element | null {
  if (!display.wanted[SLOT.cherries]?.value) return null;
  const { shape } = display.scene;
  const arrows = arrowsOf(shape);
  return (
    <svg class="tray cherry-exits" viewBox={`0 0 ${shape.cols} ${shape.rows}`} aria-hidden="true">
      <path d={arrows} />
      <path d={arrows} />
    </svg>
  );
}
