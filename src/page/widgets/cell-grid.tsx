import './cell-grid.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Cell, cellAt, colOf, rowOf, type Size } from '../../game/grid';
import { clamp } from '../../view/curves';
import type { Spot } from '../board/gestures';
import { t } from '../messages/widgets';
import { useKeys } from './use-keys';

/** What a pointer does on the grid. Spots are in cells. */
export interface PointerListener {
  down(pointer: number, spot: Spot, event: PointerEvent): void;
  move(pointer: number, spot: Spot): void;
  up(pointer: number, spot: Spot): void;
  cancel(pointer: number): void;
}

interface CellGridProps {
  readonly size: Size;
  /** The accessible name of each cell. */
  readonly names: readonly string[];
  readonly busy: boolean;
  readonly selected?: Cell | null;
  /** Whether the arrow keys bring the focus here from elsewhere on the page. */
  readonly claimsArrows?: boolean;
  /** The focus comes here when this turns true. */
  readonly takesFocus?: boolean;
  /** Without one, a pointer simply clicks. */
  readonly pointer?: PointerListener;
  readonly onHover?: (spot: Spot | null) => void;
  readonly onActivate?: (cell: Cell) => void;
  readonly onPush?: (cell: Cell, direction: Spot) => void;
}

const ARROWS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A click this soon after a pointer's release is that same gesture again. */
const ECHO_MS = 400;

/** The invisible grid over a drawn board, through which pointers, keys and screen readers all act. */
export function CellGrid(props: CellGridProps): JSX.Element {
  const { size, names, busy, selected, pointer, onHover, onActivate, onPush } = props;
  const element = useRef<HTMLDivElement>(null);
  const releasedAt = useRef(Number.NEGATIVE_INFINITY);
  const [cursor, setCursor] = useState(0);

  const focus = (cell: Cell): void =>
    element.current?.querySelectorAll<HTMLElement>('[role=gridcell]')[cell]?.focus();
  const claim = props.claimsArrows ? () => focus(cursor) : undefined;
  useKeys({ arrowleft: claim, arrowright: claim, arrowup: claim, arrowdown: claim });
  useLayoutEffect(() => void (props.takesFocus && focus(cursor)), [props.takesFocus]);

  function spotOf(event: PointerEvent): Spot {
    const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
    return {
      x: ((event.clientX - box.left) / box.width) * size.cols - 0.5,
      y: ((event.clientY - box.top) / box.height) * size.rows - 0.5,
    };
  }

  function onKeyDown(event: KeyboardEvent, cell: Cell): void {
    if (event.altKey || event.ctrlKey || event.metaKey || (event.shiftKey && !onPush)) return;
    const [row, col] = [rowOf(size, cell), colOf(size, cell)];
    const arrow = ARROWS[event.key];
    if (arrow && event.shiftKey) {
      if (!event.repeat) onPush?.(cell, arrow);
    } else if (arrow) {
      focus(
        cellAt(
          size,
          clamp(row + arrow.y, 0, size.rows - 1),
          clamp(col + arrow.x, 0, size.cols - 1),
        ),
      );
    } else if (!onActivate) return;
    else if (event.key === 'Home') focus(cellAt(size, row, 0));
    else if (event.key === 'End') focus(cellAt(size, row, size.cols - 1));
    else if (event.key === 'Enter' || event.key === ' ') {
      if (!event.repeat) onActivate(cell);
    } else return;
    event.preventDefault();
  }

  return (
    <div
      ref={element}
      class="cell-grid"
      role="grid"
      aria-label={t.board()}
      aria-busy={busy}
      aria-readonly={!onActivate || undefined}
      onPointerDown={(event) => {
        if (event.button !== 0 || !pointer) return;
        if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
        pointer.down(event.pointerId, spotOf(event), event);
      }}
      onPointerMove={(event) => {
        pointer?.move(event.pointerId, spotOf(event));
        if (event.pointerType === 'mouse') onHover?.(spotOf(event));
      }}
      onPointerUp={(event) => {
        if (!pointer) return;
        releasedAt.current = event.timeStamp;
        pointer.up(event.pointerId, spotOf(event));
      }}
      onPointerCancel={(event) => pointer?.cancel(event.pointerId)}
      onLostPointerCapture={(event) =>
        event.target === element.current && pointer?.cancel(event.pointerId)
      }
      onPointerLeave={() => onHover?.(null)}
      onMouseDown={(event) => {
        // A clicked cell with the focus would show the keyboard's cursor at the next shortcut.
        event.preventDefault();
        if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      }}
      onContextMenu={(event) => event.preventDefault()}
    >
      {Array.from({ length: size.rows }, (_, row) => (
        <div key={row} role="row">
          {names.slice(row * size.cols, (row + 1) * size.cols).map((name, col) => {
            const cell = cellAt(size, row, col);
            return (
              <div
                key={cell}
                role="gridcell"
                aria-label={name}
                aria-selected={cell === selected}
                tabIndex={cell === cursor ? 0 : -1}
                onFocus={() => setCursor(cell)}
                onKeyDown={(event) => onKeyDown(event, cell)}
                onClick={(event) =>
                  event.timeStamp - releasedAt.current > ECHO_MS && onActivate?.(cell)
                }
              />
            );
          })}
        </div>
      ))}
    </div>
  );
}
