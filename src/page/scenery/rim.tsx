import './rim.css';
import type { JSX } from 'preact';
import type { BoardShape } from '../../game/grid';
import { outlineOf } from '../board/tray';

/** How far outside the cells each line runs along the rim. */
const LINES = { inner: 0.076, outer: 0.138, band: 0.107, studs: 0.107 };

/** Lines for rim.css to dash into rope, bricks, rivets or bulbs. */
export function Rim({ shape }: { shape: BoardShape }): JSX.Element {
  return (
    <g class="rim">
      {Object.entries(LINES).map(([line, margin]) => (
        <path key={line} class={`rim-${line}`} d={outlineOf(shape, margin)} />
      ))}
    </g>
  );
}
