import { EMPTY } from '../../../game/grid';
import type { Clip } from '../../look';
import { debrisOf } from '../../looks';
import { CREAM, flavourOf, SUN } from '../../palette';
import { poseAt } from '../../pose';
import { type Animator, MARKED, pointOf } from '../animator';
import { crumbs, flare, twinkle } from '../effects/sparks';
import { t } from '../messages/captions';
import { replaceHit, struckAt } from '../strikes';

const SLIDE_TIME = 0.1;
const FLIGHT_TIME = 0.55;
/** Of one goal in one wave; more would only hide the board. */
const MOST_FLIGHTS = 10;

export const crackClip: Clip<'crack'> = (animator, [{ taffies }], time) => {
  for (const hit of taffies) {
    const start = struckAt(animator, hit.taffy, time);
    replaceHit(animator, hit, { scale: 0.82, roll: 0.16, flash: 0.7 }, start);
    animator.burstTimes.delete(hit.taffy);
    const { colour = CREAM, sound = 'pop' } = debrisOf(hit.piece) ?? {};
    const count = hit.leaves === EMPTY ? 9 : 5;
    animator.effect(crumbs(pointOf(hit.cell), colour, hit.taffy, count, start));
    animator.cue(sound, start);
  }
  return time;
};

export const slideClip: Clip<'slide'> = (animator, [{ taffies }], time) => {
  // It follows straight on from the landing, without the pause that parts two waves.
  const start = Math.min(time, animator.landedAt ?? time);
  let end = start;
  for (const { taffy, from, to } of taffies) {
    const { pose } = animator.actor(taffy);
    const lean = 0.5 * (pointOf(to).x - pointOf(from).x);
    const arrival = animator.tween(pose, pointOf(to), start, SLIDE_TIME, 'none');
    animator.tween(pose, { roll: lean }, arrival - SLIDE_TIME, SLIDE_TIME / 2);
    animator.tween(pose, { roll: 0 }, arrival, 0.12);
    end = Math.max(end, arrival);
  }
  animator.landedAt = end;
  return end;
};

/** What a goal wanted flies to its counter, which counts each thing as it arrives. */
export const collectClip: Clip<'collect'> = (animator, events, time) => {
  for (const { goal, cells, wanted } of events) {
    const flown = animator.reducedMotion ? [] : cells.slice(0, MOST_FLIGHTS);
    for (const [index, cell] of flown.entries()) {
      animator.flight({
        goal,
        ...pointOf(cell),
        start: time + index * 0.035,
        duration: FLIGHT_TIME,
      });
    }
    const arrival = time + (flown.length > 0 ? FLIGHT_TIME - 0.03 : 0);
    const counted = animator.tween(
      animator.animation.readout.wanted,
      { [goal]: wanted },
      arrival,
      0.035 * flown.length || 0.3,
      'none',
    );
    if (wanted === 0) animator.cue('goal', counted);
    else if (cells.length > 0) animator.cue('tick', arrival);
  }
  return time;
};

export const bonusClip: Clip<'bonus'> = (animator, [{ taffies }], time) => {
  for (const { taffy, cell, piece } of taffies) {
    const at = pointOf(cell);
    if (animator.actor(taffy).piece !== piece) {
      animator.leave(animator.actor(taffy), time + 0.001);
      animator.enter(taffy, piece, { ...poseAt(at.x, at.y), scale: 1.7, flash: 1 }, time + 0.001);
      animator.effect(flare(at, flavourOf(piece).tint, 2.4, time, 0.35), twinkle(at, taffy, time));
    }
    animator.tween(animator.actor(taffy).pose, MARKED, time, 0.2);
    animator.hitTimes.delete(taffy);
  }
  animator.cue('craft', time);
  return time + 0.22;
};

/** Opens a won level's bonus, and returns when its first firing may begin. */
export function announceBonus(animator: Animator, time: number): number {
  animator.caption({
    style: 'banner',
    text: t.finish(),
    colour: SUN,
    ...animator.centre,
    start: time + 0.3,
    duration: 1.1,
  });
  animator.cue('combo', time + 0.3);
  animator.animation.bonusAt = time + 1.2;
  return animator.animation.bonusAt;
}
