import './tip-bubble.css';
import { Pointer } from 'lucide';
import type { JSX } from 'preact';
import { colOf, type Grid, rowOf } from '../../game/grid';
import { BoardDrawing, MoveArrow } from '../../page/board/arrows';
import { Icon } from '../../page/widgets/icon';
import type { Tip } from './hints';

interface TipBubbleProps {
  readonly grid: Grid;
  readonly tip?: Tip | null;
  /** Takes the line for itself, if there is any. */
  readonly advice?: string;
  /** Stands there when nothing else does. */
  readonly caution: string;
}

/** One line over the board, and the move that a tip is about. */
export function TipBubble({ grid, tip, advice, caution }: TipBubbleProps): JSX.Element | null {
  const text = advice || tip?.text || caution;
  if (!text) return null;
  return (
    <div class="tip">
      <p key={text} class={text === caution ? 'tip-caution' : undefined}>
        {text}
      </p>
      {tip && <TipMove grid={grid} tip={tip} />}
    </div>
  );
}

/** An arrow; or for a newcomer a hand that makes the swap, which is the whole tutorial. */
function TipMove({ grid, tip: { move, isLesson } }: { grid: Grid; tip: Tip }): JSX.Element {
  const { from, to } = move;
  const path = {
    '--x': colOf(grid, from),
    '--y': rowOf(grid, from),
    '--dx': colOf(grid, to) - colOf(grid, from),
    '--dy': rowOf(grid, to) - rowOf(grid, from),
  };
  return isLesson ? (
    <div style={path}>
      <Icon shape={Pointer} />
    </div>
  ) : (
    <BoardDrawing size={grid}>
      <MoveArrow size={grid} move={move} tone="sun" />
    </BoardDrawing>
  );
}
