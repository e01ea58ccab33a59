import { type BoardState, stateAfter, type Transition } from '../game/board-state';
import type { StepListener, Stepper } from '../replay/stepper';
import type { BoardScene } from '../view/board-scene';

export function showStill(scene: BoardScene, before: BoardState): void {
  const animation = scene.animationOf({ before, events: [] });
  scene.hold(animation, animation.duration);
}

const pictureOf = ({ pieces, ...rest }: BoardState): string =>
  JSON.stringify([
    rest,
    [...pieces]
      .sort(([a], [b]) => a - b)
      .map(([serial, it]) => [serial, it.piece, it.row, it.col, it.marked, it.toRow]),
  ]);

/** In an edited world, events may not tell all that happened, or may tell what no clip expects. */
function canAnimate(scene: BoardScene, transition: Transition, end: BoardState): boolean {
  try {
    scene.animationOf(transition);
    return pictureOf(stateAfter(transition)) === pictureOf(end);
  } catch {
    return false;
  }
}

/** Animates what a stepper has just done, or else shows where it now stands. */
export function showStep(
  scene: BoardScene,
  { frame, cursor }: Stepper,
  ...[transition, direction]: Parameters<StepListener>
): void {
  const isEdited = cursor.check !== undefined;
  const isSafe =
    !isEdited || (direction === 'forwards' && canAnimate(scene, transition, frame.boardState));
  if (direction !== 'jump' && isSafe) scene.play(transition, transition, direction);
  else showStill(scene, frame.boardState);
}
