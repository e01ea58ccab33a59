import type { Tableau } from '../../../ecs/tableau';
import { SUN } from '../../palette';
import { type Director, restingPose } from '../director';

const CUT_TIME = 0.3;

/** Leaves out the rest of a passage: the board fades, and comes back as it is at the end. */
export function cutTo(director: Director, end: Tableau, time: number): number {
  const halfway = time + CUT_TIME;
  for (const serial of director.tableau.taffies.keys()) {
    const actor = director.actor(serial);
    director.tween(actor.pose, { opacity: 0 }, time, CUT_TIME, 'none');
    director.leave(actor, halfway);
  }
  for (const [serial, standee] of end.taffies) {
    director.enter(serial, standee.piece, { ...restingPose(standee), opacity: 0 }, halfway);
  }
  const { readout } = director.reel;
  const counts = { score: end.score, moves: end.moves + end.bonusMoves };
  director.tween(readout, counts, time, CUT_TIME);
  director.tween(readout.wanted, Object.fromEntries(end.wanted.entries()), time, CUT_TIME);
  const banner = { style: 'banner', text: 'Much later…', colour: SUN } as const;
  director.caption({ ...banner, ...director.centre, start: time, duration: 1 });
  director.tableau = end;
  return halfway;
}
