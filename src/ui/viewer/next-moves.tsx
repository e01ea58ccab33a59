import type { JSX } from 'preact';
import { BoardDrawing, MoveArrow, MoveMarker } from '../../page/board/arrows';
import type { Coach } from '../coach/coach';
import type { Drill } from '../coach/drill';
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
  const { node, next, position } = controller.replay;
  const size = controller.record.setup.rules;
  if (!Number.isInteger(position) || drill?.state.value === 'solved') return null;
  const verdict = next && coach.verdicts.value.get(next);
  const others = drill ? [] : node.children.filter((child) => child !== next);
  const showsBetter = verdict && verdict.loss > 0 && (!drill || drill.state.value === 'shown');

  return (
    <BoardDrawing size={size}>
      {others.map(
        ({ action: move }) =>
          move &&
          'from' in move && (
            <MoveArrow key={move} size={size} move={move} tone="pale" width={0.75} />
          ),
      )}
      {next?.action && <MoveMarker size={size} move={next.action} tone={drill ? 'coral' : 'sun'} />}
      {showsBetter && <MoveMarker size={size} move={verdict.best} tone="leaf" />}
    </BoardDrawing>
  );
}
