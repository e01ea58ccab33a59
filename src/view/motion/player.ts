import { clamp } from '../curves';
import type { BoardAnimation, Cue } from './animation';

const REWIND_TIME = 0.3;
const HURRIED_SPEED = 4;
/** A bonus is shown at the speed that fits it into this many seconds, within these bounds. */
const BONUS = { seconds: 7, slowest: 2.2, fastest: 4 };
/** With more than this waiting, the oldest are skipped, so the picture never falls far behind. */
const MAX_BACKLOG = 3;

interface Playback {
  /** What it shows, so that a rewind can find the playback that it cancels. */
  readonly subject: object;
  readonly make: () => BoardAnimation;
  backwards: boolean;
  hurried: boolean;
  started: boolean;
}

export const bonusPace = (length: number): number =>
  clamp(length / BONUS.seconds, BONUS.slowest, BONUS.fastest);

function paceOf(animation: BoardAnimation, backwards: boolean): number {
  if (backwards) return Math.max(1, animation.duration / REWIND_TIME);
  return animation.inBonus ? bonusPace(animation.duration - (animation.bonusAt ?? 0)) : 1;
}

/** Plays animations one after another, forwards or backwards, as time is fed to it. */
export class AnimationPlayer {
  /** The player's choice of animation speed. */
  speed = 1;
  private queue: Playback[] = [];

  constructor(public animation: BoardAnimation) {}

  get busy(): boolean {
    return this.queue.length > 0;
  }

  /** Drops whatever is playing, and holds one frame of an animation. */
  hold(animation: BoardAnimation, time: number): void {
    this.queue = [];
    this.animation = animation;
    animation.seek(time);
  }

  enqueue(subject: object, make: () => BoardAnimation, backwards: boolean): void {
    const last = this.queue.at(-1);
    if (last?.subject === subject && last.backwards !== backwards) {
      // Undo in mid-cascade turns round on the spot.
      if (last.started) last.backwards = backwards;
      else this.queue.pop();
      return;
    }
    this.hurry();
    this.queue.push({ subject, make, backwards, hurried: false, started: false });
    this.queue = this.queue.slice(-MAX_BACKLOG);
    this.begin();
  }

  hurry(): void {
    for (const playback of this.queue) playback.hurried = true;
  }

  /** Moves on by `seconds`, and returns the sounds that were passed. */
  advance(seconds: number): Cue[] {
    const cues: Cue[] = [];
    for (let left = seconds; left > 0 && this.busy; this.begin()) {
      const { animation } = this;
      const [{ backwards, hurried }] = this.queue;
      const pace = paceOf(animation, backwards);
      const rate = this.speed * pace * (hurried ? HURRIED_SPEED * this.queue.length : 1);
      const from = animation.time;
      animation.seek(from + (backwards ? -left : left) * rate);
      cues.push(...animation.cuesBetween(from, animation.time));
      if (animation.time !== (backwards ? 0 : animation.duration)) break;
      left -= Math.abs(animation.time - from) / rate;
      this.queue.shift();
    }
    return cues;
  }

  private begin(): void {
    const [playback] = this.queue;
    if (!playback || playback.started) return;
    playback.started = true;
    this.animation = playback.make();
    this.animation.seek(playback.backwards ? this.animation.duration : 0);
  }
}
