import type { JSX } from 'preact';
import { BoardDrawing, MoveArrow, MoveMarker } from '../board/arrows';
import type { Coach } from '../coach/coach';
import type { Drill } from '../coach/drill';
import type { Screening } from './screening';

/** The coming swap on the board, with the other lines at a fork and the coach's better move. */
export function NextMoves({
  screening,
  coach,
  drill,
}: {
  screening: Screening;
  coach: Coach;
  drill: Drill | null;
}): JSX.Element | null {
  screening.revision.value;
  const { node, next, position } = screening.replay;
  const size = screening.record.setup.rules;
  if (!Number.isInteger(position) || drill?.state.value === 'solved') return null;
  const verdict = next && coach.verdicts.value.get(next);
  const others = drill ? [] : node.children.filter((child) => child !== next);
  const showsBetter = verdict && verdict.loss > 0 && (!drill || drill.state.value === 'shown');

  return (
    <BoardDrawing size={size}>
      {others.map(
        ({ move }) =>
          move && <MoveArrow key={move} size={size} move={move} tone="pale" width={0.75} />,
      )}
      {next?.move && <MoveMarker size={size} move={next.move} tone={drill ? 'coral' : 'sun'} />}
      {showsBetter && <MoveMarker size={size} move={verdict.best} tone="leaf" />}
    </BoardDrawing>
  );
}
