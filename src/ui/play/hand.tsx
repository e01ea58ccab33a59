import './hand.css';
import { Pointer } from 'lucide';
import type { JSX } from 'preact';
import { type Cell, colOf, rowOf, type Size } from '../../game/grid';
import { Icon } from '../../page/widgets/icon';

/** It taps one cell of a board, swipes between two, or without any taps the button that it is in. */
export function Hand({ size, cells = [] }: { size?: Size; cells?: readonly Cell[] }): JSX.Element {
  const [from, to = from] = cells;
  const path = size && {
    '--x': colOf(size, from),
    '--y': rowOf(size, from),
    '--dx': colOf(size, to) - colOf(size, from),
    '--dy': rowOf(size, to) - rowOf(size, from),
  };
  return (
    <span
      class={`hand ${size ? 'hand-on-board' : ''} ${to === from ? '' : 'hand-swiping'}`}
      style={path}
    >
      <Icon shape={Pointer} />
    </span>
  );
}
