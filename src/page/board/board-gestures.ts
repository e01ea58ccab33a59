import type { Signal } from '@preact/signals';
import { playSound } from '../../audio/sounds';
import { type Cell, cellAt } from '../../game/grid';
import type { Rules } from '../../game/modes';
import type { BoardScene } from '../../view/board-scene';
import { isHole } from '../../view/holes';
import type { BoardInput } from './board';
import { type GestureListener, Gestures } from './gestures';

interface GestureOptions {
  readonly selected: Signal<Cell | null>;
  readonly moved: GestureListener['moved'];
  /** The player has begun to do something. */
  readonly stirred?: () => void;
  /** The player has selected what is on this cell, or tried in vain to move it. */
  readonly touched?: (cell: Cell) => void;
}

/** Gestures whose selections and drags show on a scene. */
export function createGestures(
  rules: Rules,
  scene: BoardScene,
  { selected, moved, stirred, touched }: GestureOptions,
): Gestures {
  return new Gestures(rules, {
    taffiesShown() {
      scene.hurry();
      stirred?.();
      return scene.taffiesShown();
    },
    selected(grip) {
      selected.value = grip?.cell ?? null;
      if (grip) playSound('select');
      if (grip) touched?.(grip.cell);
      scene.touch.select(grip);
      scene.wake();
    },
    dragged({ serial }, offset) {
      scene.touch.drag(serial, offset);
      scene.wake();
    },
    held(spot) {
      if (isHole(scene.shape, spot.y, spot.x)) return;
      scene.touch.nudge([spot]);
      playSound('refuse');
      touched?.(cellAt(rules, spot.y, spot.x));
      scene.wake();
    },
    moved,
  });
}

export const inputOf = (gestures: Gestures, selected: Cell | null): BoardInput => ({
  selected,
  claimsArrows: true,
  pointer: gestures,
  onActivate: (cell) => gestures.activate(cell),
  onPush: (cell, direction) => gestures.push(cell, direction),
});
