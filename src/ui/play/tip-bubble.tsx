import './tip-bubble.css';
import type { JSX } from 'preact';
import type { Grid } from '../../game/grid';
import { BoardDrawing, MoveArrow } from '../../page/board/arrows';
import { Hand } from './hand';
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
  const text = advice || tip?.text() || caution;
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

function TipMove({ grid, tip: { move, isLesson } }: { grid: Grid; tip: Tip }): JSX.Element {
  return isLesson ? (
    <Hand size={grid} cells={[move.from, move.to]} />
  ) : (
    <BoardDrawing size={grid}>
      <MoveArrow size={grid} move={move} tone="sun" />
    </BoardDrawing>
  );
}
