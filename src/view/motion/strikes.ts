import type { Damage, PieceAt } from '../../game/events';
import { EMPTY } from '../../game/grid';
import type { Colour } from '../palette';
import { CREAM } from '../palette';
import type { Point, Pose } from '../pose';
import { distance, poseAt } from '../pose';
import { type Animator, MARKED, pointOf } from './animator';
import { flare, ring } from './effects/sparks';
import { shockWave } from './effects/specials';

// How pieces are shown being hit, for the clips of any mechanic.

export const SWELL_TIME = 0.09;

/** Makes a taffy flash and swell at the moment that something hits it. */
export function mark(animator: Animator, taffy: number, time: number): void {
  animator.hitTimes.set(taffy, time);
  animator.burstTimes.set(
    taffy,
    animator.tween(animator.actor(taffy).pose, MARKED, time, SWELL_TIME),
  );
}

/** Marks each victim as a front that spreads from `from` reaches it; returns the last such time. */
export function sweep(
  animator: Animator,
  from: Point,
  victims: readonly PieceAt[],
  speed: number,
  time: number,
): number {
  let last = time;
  for (const { taffy, cell } of victims) {
    const reached = time + distance(from, pointOf(cell)) / speed;
    mark(animator, taffy, reached);
    last = Math.max(last, reached);
  }
  return last;
}

export function explode(
  animator: Animator,
  at: Point,
  tint: Colour,
  reach: number,
  time: number,
): void {
  animator.effect(
    flare(at, tint, reach * 2.3, time, 0.38),
    ring(at, tint, reach * 1.2, time, 0.4),
    ring(at, CREAM, reach * 0.85, time + 0.07, 0.36),
    shockWave(at, reach, time),
  );
  animator.cue('boom', time);
}

/** Puts what a hit leaves in the place of what it struck, jolted into `shaken`. */
export function replaceHit(
  animator: Animator,
  { taffy, cell, leaves }: Damage,
  shaken: Partial<Pose>,
  time: number,
): void {
  const { x, y } = pointOf(cell);
  animator.leave(animator.actor(taffy), time);
  if (leaves === EMPTY) return;
  const { pose } = animator.enter(taffy, leaves, { ...poseAt(x, y), ...shaken }, time);
  animator.tween(pose, poseAt(x, y), time, 0.26, 'back.out(2.5)');
}

/** When a blast reached it, or else when the wave bursts. */
export const struckAt = (animator: Animator, taffy: number, time: number): number =>
  (animator.burstTimes.get(taffy) ?? time) + 0.002;
