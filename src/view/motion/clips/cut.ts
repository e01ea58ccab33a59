import type { BoardState } from '../../../game/board-state';
import { SUN } from '../../palette';
import { type Animator, restingPose } from '../animator';
import { t } from '../messages/captions';

const CUT_TIME = 0.3;

/** Leaves out the rest of a transition: the board fades, and comes back as it is at the end. */
export function cutTo(animator: Animator, end: BoardState, time: number): number {
  const halfway = time + CUT_TIME;
  for (const serial of animator.boardState.pieces.keys()) {
    const actor = animator.actor(serial);
    animator.tween(actor.pose, { opacity: 0 }, time, CUT_TIME, 'none');
    animator.leave(actor, halfway);
  }
  for (const [serial, pieceState] of end.pieces) {
    animator.enter(serial, pieceState.piece, { ...restingPose(pieceState), opacity: 0 }, halfway);
  }
  const { readout } = animator.animation;
  const counts = { score: end.score, moves: end.moves + end.bonusMoves };
  animator.tween(readout, counts, time, CUT_TIME);
  animator.tween(readout.wanted, end.wanted, time, CUT_TIME);
  const banner = { style: 'banner', text: t.later(), colour: SUN } as const;
  animator.caption({ ...banner, ...animator.centre, start: time, duration: 1 });
  animator.boardState = end;
  return halfway;
}
