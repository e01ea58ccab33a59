import type { BoardState } from '../../../game/board-state';
import { Loose } from '../../../game/components';
import type { Events, Journey } from '../../../game/events';
import { pieceHas } from '../../../game/notation';
import { easeOut, hump, TURN } from '../../curves';
import type { Clip } from '../../look';
import { SUN } from '../../palette';
import { type Pose, poseAt } from '../../pose';
import { type Animator, pointOf } from '../animator';
import { strand } from '../effects/sparks';
import { t } from '../messages/captions';

const SWAP_TIME = 0.18;
/** In cells a second, squared: one cell takes 0.18 s, six take 0.43 s. */
const GRAVITY = 64;
/** Lets the eye rest on the board between two waves. */
const BEAT = 0.11;

export const swapClip: Clip<'swap'> = (animator, [{ taffies }], time) =>
  trade(animator, taffies, time);

/** Two pieces trade places, the first in front. */
export function trade(animator: Animator, taffies: readonly Journey[], time: number): number {
  taffies.forEach(({ taffy, from, to }, index) => {
    const { pose, piece } = animator.actor(taffy);
    const [start, end] = [pointOf(from), pointOf(to)];
    const front = index === 0;
    const sideways = start.y === end.y;
    const pulled = {
      z: front ? 0.7 : -0.3,
      scale: front ? 1.1 : 0.88,
      squash: sideways ? 1.28 : 0.78,
      turn: 0.5 * (end.x - start.x),
      tilt: 0.5 * (end.y - start.y),
    };
    const relaxed = { z: 0, scale: 1, squash: 1, turn: 0, tilt: 0 };
    animator.tween(pose, end, time, SWAP_TIME, 'power1.inOut');
    const halfway = animator.tween(pose, pulled, time, SWAP_TIME / 2, 'sine.out');
    animator.tween(pose, relaxed, halfway, SWAP_TIME / 2, 'sine.in');
    animator.effect(strand(start, end, piece, time, SWAP_TIME));
  });
  animator.cue('swap', time);
  return time + SWAP_TIME;
}

export const spawnClip: Clip<'spawn'> = (animator, [{ taffies }], time) => {
  for (const { taffy, piece, cell, height } of taffies) {
    animator.enter(taffy, piece, poseAt(pointOf(cell).x, -height - 0.1), time + 0.001);
  }
  return time;
};

const fallTime = (rows: number): number => Math.sqrt((2 * rows) / GRAVITY);

/** Drops a taffy and squashes it on landing; returns the moment of impact. */
function drop(
  animator: Animator,
  pose: Pose,
  fromRow: number,
  toRow: number,
  time: number,
): number {
  const duration = fallTime(toRow - fromRow);
  const impact = animator.tween(pose, { y: toRow + 0.07 }, time, duration, 'power1.in');
  animator.tween(pose, { squash: 0.9 }, time, duration, 'power1.in');
  const flattest = animator.tween(pose, { squash: 1.17 }, impact, 0.04);
  animator.tween(pose, { y: toRow, squash: 1 }, flattest, 0.15, 'back.out(2.5)');
  return impact;
}

export const landClip: Clip<'land'> = (animator, [{ taffies }], time) => {
  const impacts = [time, animator.landedAt ?? time];
  animator.fellAt = time;
  const fallingBelow = new Map<number, number>();
  // Lowest first: each taffy starts a moment after the one that it stood on.
  for (const taffy of taffies.toReversed()) {
    const pieceState = animator.boardState.pieces.get(taffy);
    if (!pieceState || pieceState.toRow === null) continue;
    const below = fallingBelow.get(pieceState.col) ?? 0;
    fallingBelow.set(pieceState.col, below + 1);
    const { pose } = animator.actor(taffy);
    if (animator.passingThrough.has(taffy)) {
      const duration = 0.7 * fallTime(pieceState.toRow - pieceState.row);
      impacts.push(animator.tween(pose, { y: pieceState.toRow }, time, duration, 'none'));
      continue;
    }
    const impact = drop(animator, pose, pieceState.row, pieceState.toRow, time + below * 0.009);
    if (below === 0) animator.cue('land', impact, pieceState.col % 4);
    impacts.push(impact);
  }
  animator.landedAt = Math.max(...impacts);
  return animator.landedAt + BEAT;
};

export function dealClip(animator: Animator, { rows, pieces }: BoardState): void {
  for (const [serial, { piece, row, col }] of pieces) {
    if (!pieceHas(piece, Loose)) {
      animator.enter(serial, piece, poseAt(col, row), 0);
      continue;
    }
    const { pose } = animator.enter(serial, piece, poseAt(col, -1.1), 0);
    drop(animator, pose, -1.1, row, col * 0.022 + (rows - row) * 0.038);
  }
}

export const shuffleClip: Clip<'shuffle'> = (animator, [{ taffies }], time) => {
  announceShuffle(animator, time);
  return whirl(animator, taffies, time + 0.25);
};

/** Takes taffies once round the board, and to their new cells. */
export function whirl(
  animator: Animator,
  taffies: Events['shuffle']['taffies'],
  start: number,
): number {
  const { centre } = animator;
  const duration = 0.7;

  for (const { taffy, to, piece } of taffies) {
    const old = animator.actor(taffy);
    const movers = [old];
    // A taffy that was dealt anew changes its looks halfway, in the thick of the whirl.
    if (piece !== old.piece) {
      const { row = 0, col = 0 } = animator.boardState.pieces.get(taffy) ?? {};
      animator.leave(old, start + duration / 2);
      movers.push(animator.enter(taffy, piece, poseAt(col, row), start + duration / 2));
    }
    for (const { pose } of movers) animator.tween(pose, pointOf(to), start, duration, 'sine.inOut');
  }

  animator.effect({
    start,
    duration,
    bend(pose, progress, serial) {
      const angle = TURN * (0.5 - 0.5 * Math.cos(progress * Math.PI));
      const [dx, dy] = [pose.x - centre.x, pose.y - centre.y];
      const reach = 1 - 0.2 * easeOut(hump(progress));
      pose.x = centre.x + (dx * Math.cos(angle) - dy * Math.sin(angle)) * reach;
      pose.y = centre.y + (dx * Math.sin(angle) + dy * Math.cos(angle)) * reach;
      pose.z += hump(progress) * (serial % 7) * 0.25;
      pose.scale *= 1 - 0.25 * hump(progress);
      pose.roll += angle;
    },
  });
  return start + duration;
}

export function announceShuffle(animator: Animator, time: number): void {
  const banner = { style: 'banner', text: t.shuffling(), colour: SUN } as const;
  animator.caption({ ...banner, ...animator.centre, start: time, duration: 1 });
  animator.cue('shuffle', time + 0.2);
}

/** A stuck board is shown for a moment, before the page covers it with the result. */
export const endClip: Clip<'end'> = (animator, [{ reason }], time) => {
  if (reason !== 'no move left' && reason !== 'no shuffle helps') return time;
  const banner = { style: 'banner', text: t.stuck(), colour: SUN } as const;
  animator.caption({ ...banner, ...animator.centre, start: time, duration: 1.6 });
  return time + 1.6;
};
