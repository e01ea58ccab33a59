import { serialAt } from '../game/board-state';
import { type Cell, cellAt, isInside } from '../game/grid';
import type { BoardInput } from '../page/board/board';
import type { Inspection } from './inspection';
import { tab } from './preferences';

/** The board's input with picking put in front: by the tool, by Alt, while editing, or where no move can be made. */
export function withPicking(inspection: Inspection, input: BoardInput): BoardInput {
  const { pointer, onActivate, onPush } = input;
  const size = inspection.frame.peek().boardState;
  const picks = (): boolean =>
    inspection.picking.value || !onActivate || inspection.stepper.midMove || tab.value === 'Edit';
  const pick = (cell: Cell): void =>
    inspection.select(serialAt(inspection.stepper.frame.boardState, cell));
  return {
    ...input,
    onActivate: (cell) => (picks() ? pick(cell) : onActivate?.(cell)),
    onPush: onPush && ((cell, direction) => picks() || onPush(cell, direction)),
    pointer: {
      down(id, spot, event) {
        const [row, col] = [Math.round(spot.y), Math.round(spot.x)];
        const isPick = picks() || event.altKey;
        if (pointer && !isPick) pointer.down(id, spot, event);
        else if (isInside(size, row, col)) (isPick ? pick : onActivate)?.(cellAt(size, row, col));
      },
      move: (id, spot) => pointer?.move(id, spot),
      up: (id, spot) => pointer?.up(id, spot),
      cancel: (id) => pointer?.cancel(id),
    },
  };
}
