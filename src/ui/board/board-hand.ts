import type { Signal } from '@preact/signals';
import { playSound } from '../../audio/sounds';
import { Hand, type HandListener } from '../../controller/hand';
import { type Cell, cellAt } from '../../rules/grid';
import type { Rules } from '../../rules/modes';
import type { Piece } from '../../rules/piece';
import type { BoardScene } from '../../view/board-scene';
import { isHole } from '../../view/holes';
import type { BoardInput } from './board';

interface HandOptions {
  readonly selected: Signal<Cell | null>;
  readonly moved: HandListener['moved'];
  /** The player has begun to do something. */
  readonly stirred?: () => void;
  /** The player has tried to move this, which cannot be moved. */
  readonly held?: (piece: Piece) => void;
}

/** A hand whose selections and drags show on a scene. */
export function createHand(
  rules: Rules,
  scene: BoardScene,
  { selected, moved, stirred, held }: HandOptions,
): Hand {
  return new Hand(rules, {
    taffiesShown() {
      scene.hurry();
      stirred?.();
      return scene.taffiesShown();
    },
    selected(grip) {
      selected.value = grip?.cell ?? null;
      if (grip) playSound('select');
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
      held?.(scene.gridShown().pieces[cellAt(rules, spot.y, spot.x)]);
      scene.wake();
    },
    moved,
  });
}

export const inputOf = (hand: Hand, selected: Cell | null): BoardInput => ({
  selected,
  claimsArrows: true,
  pointer: hand,
  onActivate: (cell) => hand.activate(cell),
  onPush: (cell, direction) => hand.push(cell, direction),
});
