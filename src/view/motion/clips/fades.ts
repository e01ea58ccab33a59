import type { BoardState } from '../../../game/board-state';
import { serialsIn } from '../../../game/event-rules';
import type { GameEvent } from '../../../game/events';
import { poseAt } from '../../pose';
import type { Animator } from '../animator';
import { announceShuffle } from './moves';

const FADE_TIME = 0.11;

/** The one clip of reduced motion: whatever an event touches fades out, and in where it now is. */
export function fadeClip(
  animator: Animator,
  events: readonly GameEvent[],
  after: BoardState,
  time: number,
): number {
  const [{ type }] = events;
  if (type === 'shuffle') announceShuffle(animator, time);
  if (type === 'fall') return time;

  let end = time;
  for (const serial of events.flatMap(serialsIn)) {
    const [old, now] = [animator.boardState.pieces.get(serial), after.pieces.get(serial)];
    if (old && now?.marked && now.piece === old.piece) {
      end = Math.max(
        end,
        animator.tween(animator.actor(serial).pose, { flash: 0.4 }, time, FADE_TIME),
      );
      continue;
    }
    let arrival = time + 0.001;
    if (old) {
      const actor = animator.actor(serial);
      arrival = animator.tween(actor.pose, { opacity: 0 }, time, FADE_TIME, 'none');
      animator.leave(actor, arrival);
      end = Math.max(end, arrival);
    }
    if (now) {
      const unseen = { ...poseAt(now.col, now.row), opacity: 0 };
      const { pose } = animator.enter(serial, now.piece, unseen, arrival);
      if (now.row >= 0)
        end = Math.max(end, animator.tween(pose, { opacity: 1 }, arrival, FADE_TIME, 'none'));
    }
  }
  return end;
}
