import { clamp } from './curves';
import type { Cue, Reel } from './motion/reel';

const REWIND_TIME = 0.3;
const HURRIED_SPEED = 4;
/** A bonus is shown at the speed that fits it into this many seconds, within these bounds. */
const BONUS = { seconds: 7, slowest: 2.2, fastest: 4 };
/** With more than this waiting, the oldest are skipped, so the picture never falls far behind. */
const MAX_BACKLOG = 3;

interface Showing {
  /** What it shows, so that a rewind can find the showing that it cancels. */
  readonly subject: object;
  readonly make: () => Reel;
  backwards: boolean;
  hurried: boolean;
  started: boolean;
}

function paceOf(reel: Reel, backwards: boolean): number {
  if (backwards) return Math.max(1, reel.duration / REWIND_TIME);
  if (!reel.inBonus) return 1;
  const length = reel.duration - (reel.bonusAt ?? 0);
  return clamp(length / BONUS.seconds, BONUS.slowest, BONUS.fastest);
}

/** Plays reels one after another, forwards or backwards, as time is fed to it. */
export class Projector {
  /** The player's choice of animation speed. */
  speed = 1;
  private queue: Showing[] = [];

  constructor(public reel: Reel) {}

  get busy(): boolean {
    return this.queue.length > 0;
  }

  /** Drops whatever is playing, and holds one frame of a reel. */
  hold(reel: Reel, time: number): void {
    this.queue = [];
    this.reel = reel;
    reel.seek(time);
  }

  enqueue(subject: object, make: () => Reel, backwards: boolean): void {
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
    for (const showing of this.queue) showing.hurried = true;
  }

  /** Moves on by `seconds`, and returns the sounds that were passed. */
  advance(seconds: number): Cue[] {
    const cues: Cue[] = [];
    for (let left = seconds; left > 0 && this.busy; this.begin()) {
      const { reel } = this;
      const [{ backwards, hurried }] = this.queue;
      const pace = paceOf(reel, backwards);
      const rate = this.speed * pace * (hurried ? HURRIED_SPEED * this.queue.length : 1);
      const from = reel.time;
      reel.seek(from + (backwards ? -left : left) * rate);
      cues.push(...reel.cuesBetween(from, reel.time));
      if (reel.time !== (backwards ? 0 : reel.duration)) break;
      left -= Math.abs(reel.time - from) / rate;
      this.queue.shift();
    }
    return cues;
  }

  private begin(): void {
    const [showing] = this.queue;
    if (!showing || showing.started) return;
    showing.started = true;
    this.reel = showing.make();
    this.reel.seek(showing.backwards ? this.reel.duration : 0);
  }
}
