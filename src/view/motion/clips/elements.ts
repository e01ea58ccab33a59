import type { Damage } from '../../../ecs/events';
import { FUDGE } from '../../../rules/elements';
import { parsePiece } from '../../../rules/notation';
import { EMPTY } from '../../../rules/piece';
import { SLOT } from '../../../rules/quest';
import { elementFlavour, ROPE } from '../../paint-element';
import { CREAM, flavourOf, SUN } from '../../palette';
import { type Pose, poseAt } from '../../pose';
import type { Clip } from '../animate';
import { type Animator, MARKED, pointOf } from '../animator';
import { crumbs, snappedRope, splash } from '../effects/elements';
import { flare, ring, twinkle } from '../effects/sparks';

const SLIDE_TIME = 0.1;
const FLIGHT_TIME = 0.55;
/** Of one goal in one wave; more would only hide the board. */
const MOST_FLIGHTS = 10;

/** Puts what a hit leaves in the place of what it struck, jolted into `shaken`. */
function replace(
  animator: Animator,
  { taffy, cell, leaves }: Damage,
  shaken: Partial<Pose>,
  time: number,
): void {
  const { x, y } = pointOf(cell);
  animator.leave(animator.actor(taffy), time);
  if (parsePiece(leaves) === EMPTY) return;
  const { pose } = animator.enter(taffy, parsePiece(leaves), { ...poseAt(x, y), ...shaken }, time);
  animator.tween(pose, poseAt(x, y), time, 0.26, 'back.out(2.5)');
}

/** When a blast reached it, or else when the wave bursts. */
const struckAt = (animator: Animator, taffy: number, time: number): number =>
  (animator.burstTimes.get(taffy) ?? time) + 0.002;

export const crackClip: Clip<'crack'> = (animator, [{ taffies }], time) => {
  for (const hit of taffies) {
    const [piece, start] = [parsePiece(hit.piece), struckAt(animator, hit.taffy, time)];
    replace(animator, hit, { scale: 0.82, roll: 0.16, flash: 0.7 }, start);
    animator.burstTimes.delete(hit.taffy);
    const colour = elementFlavour(piece)?.tint ?? CREAM;
    const count = parsePiece(hit.leaves) === EMPTY ? 9 : 5;
    animator.effect(crumbs(pointOf(hit.cell), colour, hit.taffy, count, start));
    animator.cue(piece === FUDGE ? 'squelch' : 'crack', start);
  }
  return time;
};

export const untieClip: Clip<'untie'> = (animator, [{ taffies }], time) => {
  for (const hit of taffies) {
    const start = struckAt(animator, hit.taffy, time);
    replace(animator, hit, { scale: 1.25, flash: 0.5 }, start);
    animator.burstTimes.delete(hit.taffy);
    animator.effect(snappedRope(pointOf(hit.cell), elementFlavour(ROPE)?.tint ?? CREAM, start));
    animator.cue('snap', start);
  }
  return time;
};

export const wipeClip: Clip<'wipe'> = (animator, [{ taffies }], time) => {
  const pieceStates = [...animator.boardState.taffies];
  for (const hit of taffies) {
    const at = pointOf(hit.cell);
    const above = pieceStates.find(
      ([, { row, col, marked }]) => marked && row === at.y && col === at.x,
    );
    const start = struckAt(animator, above?.[0] ?? hit.taffy, time);
    replace(animator, hit, { scale: 0.8, flash: 0.6 }, start);
    animator.effect(splash(at, hit.taffy, start));
  }
  animator.cue('slurp', time);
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

export const deliverClip: Clip<'deliver'> = (animator, [{ taffies }], time) => {
  let end = time;
  for (const { taffy, cell } of taffies) {
    const [actor, at] = [animator.actor(taffy), pointOf(cell)];
    const lifted = animator.tween(actor.pose, { scale: 1.45, z: 1, turn: Math.PI * 2 }, time, 0.3);
    animator.leave(actor, lifted);
    animator.effect(
      flare(at, SUN, 2.8, time, 0.5),
      ring(at, SUN, 1.2, time, 0.4),
      twinkle(at, taffy, time),
    );
    end = Math.max(end, lifted);
  }
  animator.cue('cherry', time);
  return end;
};

export const spreadClip: Clip<'spread'> = (
  animator,
  [
    {
      from,
      fudge,
      taffies: [victim],
    },
  ],
  time,
) => {
  const [source, at] = [pointOf(from), pointOf(fudge.cell)];
  const oozing = {
    ...poseAt(source.x, source.y),
    scale: 0.7,
    squash: source.y === at.y ? 1.25 : 0.8,
    z: -0.01,
  };
  const { pose } = animator.enter(fudge.taffy, FUDGE, oozing, time + 0.001);
  const arrival = animator.tween(pose, at, time, 0.3, 'sine.inOut');
  animator.tween(pose, { scale: 1, squash: 1, z: 0 }, time + 0.15, 0.3, 'back.out(3)');
  const swallowed = animator.actor(victim.taffy);
  animator.leave(
    swallowed,
    animator.tween(swallowed.pose, { scale: 0, roll: 1.5 }, time + 0.05, 0.25, 'power1.in'),
  );
  animator.cue('gulp', time);
  return arrival + 0.15;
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
      { [SLOT[goal]]: wanted },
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
  for (const { taffy, cell, piece: name } of taffies) {
    const [at, piece] = [pointOf(cell), parsePiece(name)];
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

/** Opens a won level's bonus, and returns when its first volley may begin. */
export function announceBonus(animator: Animator, time: number): number {
  animator.caption({
    style: 'banner',
    text: 'Sweet finish!',
    colour: SUN,
    ...animator.centre,
    start: time + 0.3,
    duration: 1.1,
  });
  animator.cue('combo', time + 0.3);
  animator.animation.bonusAt = time + 1.2;
  return animator.animation.bonusAt;
}
