import { clamp, easeOut, hump, TURN } from './curves';
import { type Effect, progressOf } from './motion/animation';
import { CREAM, SUN } from './palette';
import { distance, type Point, type Pose } from './pose';
import type { Painter } from './stage/painter';

/** A taffy, and the cell where the player saw it. */
export interface Held extends Point {
  readonly serial: number | null;
}

const HINT_TIME = 1.8;

/**
 * How the taffies answer the player's hand. It runs on the wall clock and is laid over the animation's
 * poses, so it never touches the game or its timeline.
 */
export class Touch {
  reducedMotion = false;
  private selected: Held | null = null;
  private dragged: { serial: number | null; offset: Point } | null = null;
  private hint: { cells: readonly Held[]; effect: Effect; lasting: boolean } | null = null;
  private gestures: Effect[] = [];
  private pointer: Point | null = null;
  /** Trails the pointer; `strength` fades in and out as it enters and leaves. */
  private gaze = { x: 0, y: 0, strength: 0 };

  constructor(private readonly clock: () => number) {}

  hover(pointer: Point | null): void {
    this.pointer = this.reducedMotion ? null : pointer;
    if (pointer && this.gaze.strength === 0) this.gaze = { ...pointer, strength: 0 };
  }

  select(held: Held | null): void {
    this.selected = held;
    if (!held) return;
    this.animate(held.serial, 0.55, (pose, progress) => {
      pose.turn += TURN * easeOut(progress);
    });
  }

  /** The taffy follows the finger. A null offset lets it slip back. */
  drag(serial: number | null, offset: Point | null): void {
    const last = this.dragged;
    this.dragged = offset && { serial, offset };
    if (offset || !last) return;
    this.animate(last.serial, 0.14, (pose, progress) => lift(pose, last.offset, 1 - progress));
  }

  /** Two taffies try to swap, and spring back. */
  bounce(a: Held, b: Held): void {
    for (const [one, other, depth] of [[a, b, 0.7] as const, [b, a, -0.3] as const]) {
      this.animate(one.serial, 0.42, (pose, progress) => {
        const out = progress < 0.3 ? easeOut(progress / 0.3) : springBack((progress - 0.3) / 0.7);
        pose.x += (other.x - one.x) * 0.55 * out;
        pose.y += (other.y - one.y) * 0.55 * out;
        pose.z += depth * Math.abs(out);
        pose.squash *= 1 + (one.y === other.y ? 0.18 : -0.15) * out;
      });
    }
    if (this.reducedMotion) this.outline([a, b], 0.4);
  }

  /** A small "no" from the cells of a move that was dropped. */
  nudge(cells: readonly Point[]): void {
    this.outline(cells, 0.35);
    if (this.reducedMotion) return;
    this.gestures.push({
      start: this.clock(),
      duration: 0.35,
      bend(pose, progress) {
        if (!cells.some((cell) => distance(cell, pose) < 0.5)) return;
        pose.roll += 0.3 * Math.sin(progress * TURN * 2) * (1 - progress);
      },
    });
  }

  /** Two taffies lean toward each other a few times. A lasting hint keeps its frames afterwards. */
  showHint(cells: readonly [Held, Held], lasting: boolean): void {
    const bend: Effect['bend'] = (pose, progress, serial) => {
      const index = cells.findIndex((cell) => cell.serial === serial);
      if (index < 0 || this.reducedMotion) return;
      const lean = Math.sin(progress * Math.PI * 3) ** 2;
      pose.x += (cells[1 - index].x - cells[index].x) * 0.16 * lean;
      pose.y += (cells[1 - index].y - cells[index].y) * 0.16 * lean;
      pose.scale *= 1 + 0.07 * lean;
    };
    this.hint = { cells, lasting, effect: { start: this.clock(), duration: HINT_TIME, bend } };
  }

  clearHint(): void {
    this.hint = null;
  }

  /** Moves on to `now`, and says whether anything is still in motion. */
  update(now: number, elapsed: number): boolean {
    const running = ({ start, duration }: Effect): boolean => now < start + duration;
    this.gestures = this.gestures.filter(running);
    const { gaze } = this;
    const goal = { ...(this.pointer ?? gaze), strength: this.pointer ? 1 : 0 };
    const settled = distance(gaze, goal) + Math.abs(gaze.strength - goal.strength) < 0.03;
    const share = settled ? 1 : 1 - Math.exp(-elapsed * 16);
    for (const key of ['x', 'y', 'strength'] as const) gaze[key] += (goal[key] - gaze[key]) * share;
    return (
      !settled || this.gestures.length > 0 || (this.hint !== null && running(this.hint.effect))
    );
  }

  bend(pose: Pose, serial: number, now: number): void {
    const { gaze, selected, dragged, hint } = this;
    const attention = gaze.strength * Math.exp(-(distance(gaze, pose) ** 2) / 1.5);
    pose.turn += (gaze.x - pose.x) * 0.8 * attention;
    pose.tilt += (gaze.y - pose.y) * 0.8 * attention;
    pose.scale *= 1 + 0.06 * attention ** 3;

    if (selected?.serial === serial) pose.scale *= 1.05;
    if (dragged?.serial === serial) lift(pose, dragged.offset, 1);
    for (const effect of hint ? [...this.gestures, hint.effect] : this.gestures) {
      const progress = progressOf(effect, now);
      if (progress !== null) effect.bend?.(pose, progress, serial);
    }
  }

  paint(painter: Painter, now: number): void {
    const { hint, selected } = this;
    for (const { x, y } of hint?.cells ?? []) {
      const progress = hint && progressOf(hint.effect, now);
      const opacity = hint?.lasting ? 1 : clamp(hump(progress ?? 0) * 2) * 0.7;
      painter.under.add({ figure: 'plate', x, y, size: 1.06, colour: SUN, opacity });
    }
    if (selected) {
      const { x, y } = selected;
      painter.under.add({ figure: 'plate', x, y, size: 1.12, colour: CREAM, opacity: 1 });
    }
    for (const gesture of this.gestures) {
      const progress = progressOf(gesture, now);
      if (progress !== null) gesture.paint?.(painter, progress);
    }
  }

  private outline(cells: readonly Point[], duration: number): void {
    const paint: Effect['paint'] = ({ over }, progress) => {
      for (const { x, y } of cells) {
        over.add({
          figure: 'frame',
          x,
          y,
          size: 1,
          colour: [0.94, 0.31, 0.43],
          opacity: 1 - progress,
        });
      }
    };
    this.gestures.push({ start: this.clock(), duration, paint });
  }

  private animate(
    taffy: number | null,
    duration: number,
    move: (pose: Pose, progress: number) => void,
  ): void {
    if (this.reducedMotion) return;
    const bend: Effect['bend'] = (pose, progress, serial) => {
      if (serial === taffy) move(pose, progress);
    };
    this.gestures.push({ start: this.clock() - 0.001, duration, bend });
  }
}

function lift(pose: Pose, offset: Point, share: number): void {
  pose.x += offset.x * share;
  pose.y += offset.y * share;
  pose.z += 0.6 * share;
  pose.scale *= 1 + 0.1 * share;
  pose.turn += offset.x * share;
  pose.tilt += offset.y * share;
}

/** From 1 to 0, overshooting once. */
const springBack = (progress: number): number =>
  Math.cos(progress * TURN * 0.75) * (1 - progress) ** 1.5;
