import type { BoardState, PieceState } from '../../game/board-state';
import { parseSquare } from '../../game/cell-names';
import type { Piece } from '../../game/grid';
import { type Point, type Pose, poseAt } from '../pose';
import type { Cue } from './animation';
import { type Actor, BoardAnimation, type Caption, type Effect, type Flight } from './animation';

/** A tween that starts at the very beginning, or lasts no time, cannot be undone by seeking. */
const INSTANT = 0.001;

export const MARKED = { scale: 1.16, flash: 0.42 };

export function pointOf(cell: string): Point {
  const { row, col } = parseSquare(cell);
  return { x: col, y: row };
}

/** How a taffy stands between two steps: swollen if it is marked, sagging if it is about to fall. */
export function restingPose({ row, col, marked, toRow }: PieceState): Pose {
  const pose = poseAt(col, row);
  if (marked) return { ...pose, ...MARKED };
  return toRow === null ? pose : { ...pose, y: row + (row < 0 ? 0.46 : 0.3), squash: 0.94 };
}

/** Writes an animation, and sees to it that no two tweens ever overlap on one property. */
export class Animator {
  readonly animation: BoardAnimation;
  /** For each object, where each of its properties has got to, and when. */
  private readonly tracks = new Map<object, Record<string, { value: number; time: number }>>();
  private readonly current = new Map<number, Actor>();
  /** When each marked taffy was hit. */
  readonly hitTimes = new Map<number, number>();
  /** When each marked taffy has played its part, and may burst without waiting for the others. */
  readonly burstTimes = new Map<number, number>();

  /** When the last fall began. */
  fellAt: number | null = null;
  /** When the last fall came to rest, for a slide to follow on from. */
  landedAt: number | null = null;
  /** The taffies that slide on from their next landing, and so must not stop to wobble. */
  passingThrough: ReadonlySet<number> = new Set();

  /** `boardState` is kept at the state before the events being animated. */
  constructor(
    public boardState: BoardState,
    readonly reducedMotion = false,
  ) {
    const { score, moves, bonusMoves, wanted } = boardState;
    this.animation = new BoardAnimation({
      score,
      moves: moves + bonusMoves,
      wanted: { ...wanted },
    });
    for (const [serial, pieceState] of boardState.pieces) {
      this.enter(serial, pieceState.piece, restingPose(pieceState), 0);
    }
  }

  get centre(): Point {
    return { x: (this.boardState.cols - 1) / 2, y: (this.boardState.rows - 1) / 2 };
  }

  actor(serial: number): Actor {
    const actor = this.current.get(serial);
    if (!actor) throw new Error(`Piece ${serial} is not in the animation`);
    return actor;
  }

  enter(serial: number, piece: Piece, pose: Pose, time: number): Actor {
    const actor = { serial, piece, pose, enters: time, leaves: Number.POSITIVE_INFINITY };
    this.animation.actors.push(actor);
    this.current.set(serial, actor);
    this.extendTo(time);
    return actor;
  }

  leave(actor: Actor, time: number): void {
    actor.leaves = time;
    this.extendTo(time);
  }

  /** Tweens from wherever each property last got to, and returns the time at which it ends. */
  tween<Key extends string>(
    target: Record<NoInfer<Key>, number>,
    values: Partial<Record<Key, number>>,
    time: number,
    duration: number,
    ease = 'power2.out',
  ): number {
    const tracks = this.tracks.get(target) ?? {};
    this.tracks.set(target, tracks);
    const to: Record<string, number> = {};
    let start = Math.max(time, INSTANT);
    for (const key of Object.keys(values) as Key[]) {
      const { value, time: freeAt } = tracks[key] ?? { value: target[key], time: 0 };
      if (value === values[key]) continue;
      to[key] = values[key] ?? value;
      start = Math.max(start, freeAt + INSTANT);
    }
    if (Object.keys(to).length === 0) return time + duration;

    const end = start + duration;
    for (const [key, value] of Object.entries(to)) tracks[key] = { value, time: end };
    // `fromTo` would cost twice as much. A tween reads its start when the playhead first reaches
    // it, and by then, however far the jump, the earlier ones have been rendered to their ends.
    this.animation.timeline.to(target, { ...to, duration, ease, lazy: false }, start);
    this.extendTo(end);
    return end;
  }

  effect(...effects: Effect[]): void {
    this.animation.effects.push(...effects);
    for (const { start, duration } of effects) this.extendTo(start + duration);
  }

  caption(caption: Caption): void {
    this.animation.captions.push(caption);
    this.extendTo(caption.start + caption.duration);
  }

  flight(flight: Flight): void {
    this.animation.flights.push(flight);
    this.extendTo(flight.start + flight.duration);
  }

  cue(sound: Cue['sound'], time: number, pitch = 0): void {
    this.animation.cues.push({ sound, time: time + INSTANT, pitch });
    this.extendTo(time + INSTANT);
  }

  private extendTo(time: number): void {
    if (time > 0) this.animation.duration = Math.max(this.animation.duration, time + INSTANT);
  }
}
