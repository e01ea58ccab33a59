import './tip-bubble.css';
import { Pointer } from 'lucide';
import type { JSX } from 'preact';

import { colOf, type Grid, rowOf } from '../../rules/grid';
import { BoardDrawing, MoveArrow } from '../board/arrows';
import { Icon } from '../widgets/icon';
import type { Tip } from './hints';

/** One line over the board. For a newcomer a hand also makes the swap: that is the whole tutorial. */
export function TipBubble({
  grid,
  tip: { move, text, isLesson },
}: {
  grid: Grid;
  tip: Tip;
}): JSX.Element {
  const { from, to } = move;
  const path = {
    '--x': colOf(grid, from),
    '--y': rowOf(grid, from),
    '--dx': colOf(grid, to) - colOf(grid, from),
    '--dy': rowOf(grid, to) - rowOf(grid, from),
  };
  return (
    <div class="tip" style={path}>
      <p>{text}</p>
      {isLesson ? (
        <Icon shape={Pointer} />
      ) : (
        <BoardDrawing size={grid}>
          <MoveArrow size={grid} move={move} tone="sun" />
        </BoardDrawing>
      )}
    </div>
  );
}
