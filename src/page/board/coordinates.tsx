import './coordinates.css';
import type { JSX } from 'preact';
import { makeColumn } from '../../game/cell-names';
import type { Size } from '../../game/grid';

/** The rows' numbers and the columns' letters. A board that has these as a child makes room for them. */
export function Coordinates({ size: { rows, cols } }: { size: Size }): JSX.Element {
  return (
    <div class="coordinates" aria-hidden="true">
      <div class="coordinates-rows">
        {Array.from({ length: rows }, (_, row) => (
          <span key={row}>{row + 1}</span>
        ))}
      </div>
      <div class="coordinates-columns">
        {Array.from({ length: cols }, (_, col) => (
          <span key={col}>{makeColumn(col)}</span>
        ))}
      </div>
    </div>
  );
}
