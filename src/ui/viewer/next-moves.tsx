import type { JSX } from 'preact';
import { BoardDrawing, MoveArrow, MoveMarker } from '../../page/board/arrows';
import type { Coach } from '../coach/coach';
import type { Drill } from '../coach/drill';
import { isFault } from '../coach/grades';
import type { ReplayController } from './replay-controller';

/** The coming swap on the board, with the other lines at a fork and the coach's better move. */
export function NextMoves({
  controller,
  coach,
  drill,
}: {
  controller: ReplayController;
  coach: Coach;
  drill: Drill | null;
}): JSX.Element | null {
  controller.revision.value;
  const { node, next, current, position } = controller.replay;
  const size = controller.record.setup.rules;
  const scene = controller.comparison.value?.scene.value;
  if (!Number.isInteger(position) || drill?.state.value === 'solved') return null;
  if (scene && scene.doing !== 'aim') return null;
  // The board carries a verdict only while the words beside it are about that move.
  const verdict = next === current ? coach.verdicts.value.get(current) : undefined;
  const others = drill || scene ? [] : node.children.filter((child) => child !== next);
  const showsBetter = scene ? scene.take.isBetter : !drill || drill.state.value === 'shown';

  return (
    <BoardDrawing size={size}>
      {others.map(
        ({ action: move }) =>
          move &&
          'from' in move && (
            <MoveArrow key={move} size={size} move={move} tone="pale" width={0.75} />
          ),
      )}
      {next?.action && !scene?.take.isBetter && (
        <MoveMarker
          size={size}
          move={next.action}
          tone={verdict && isFault(verdict) ? 'coral' : 'sun'}
        />
      )}
      {showsBetter && verdict && verdict.loss > 0 && (
        <MoveMarker size={size} move={verdict.best} tone="leaf" />
      )}
    </BoardDrawing>
  );
}
