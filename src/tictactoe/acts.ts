import { TURN } from '../view/curves';
import { pausedTimeline, seekTimeline } from '../view/motion/timeline';
import { type Pose, poseAt } from '../view/pose';

type Keyframe = readonly [to: Partial<Pose>, duration: number, ease: string];

/** A pose on a short gsap timeline of its own, which can run either way. */
export class Act {
  readonly pose: Pose;
  time = 0;
  /** 1 plays it, -1 takes it back. */
  direction = 1;
  private readonly timeline = pausedTimeline();

  constructor(first: Pose, keyframes: readonly Keyframe[]) {
    this.pose = { ...first };
    let last = first;
    for (const [to, duration, ease] of keyframes) {
      const next = { ...last, ...to };
      this.timeline.fromTo(
        this.pose,
        { ...last },
        { ...next, duration, ease, immediateRender: false },
      );
      last = next;
    }
    seekTimeline(this.timeline, 0);
  }

  get duration(): number {
    return this.timeline.duration();
  }

  get done(): boolean {
    return this.time === (this.direction > 0 ? this.duration : 0);
  }

  advance(seconds: number): void {
    // Taking back is quicker than doing.
    const change = this.direction > 0 ? seconds : -2 * seconds;
    this.time = Math.min(this.duration, Math.max(0, this.time + change));
    seekTimeline(this.timeline, this.time);
  }
}

export const DROP_TIME = 0.24;

export const fadeIn = (x: number, y: number): Act =>
  new Act({ ...poseAt(x, y), opacity: 0 }, [[{ opacity: 1 }, 0.15, 'none']]);

/** A mark tumbles onto its square and wobbles. */
export const dropIn = (x: number, y: number): Act =>
  new Act({ ...poseAt(x, y - 0.45), z: 2, scale: 1.5, opacity: 0, tilt: -1.6, roll: -0.7 }, [
    [{ y: y - 0.4, z: 1.8, opacity: 1, tilt: -1.3 }, 0.06, 'none'],
    [{ y: y + 0.04, z: 0, scale: 1, tilt: 0, roll: 0 }, DROP_TIME - 0.06, 'power2.in'],
    [{ squash: 1.2 }, 0.05, 'power1.out'],
    [{ y, squash: 1 }, 0.3, 'elastic.out(1, 0.5)'],
  ]);

export const TOSS_TIME = 1.1;

/** A coin spins up and lands, with its back to the viewer if `flipped`; `still` just shows it. */
export function toss(flipped: boolean, still: boolean): Act {
  const landed = { ...poseAt(1, 1), z: 0.7, scale: 1.35, tilt: (3 + (flipped ? 0.5 : 0)) * TURN };
  if (still) {
    return new Act({ ...landed, opacity: 0 }, [
      [{ opacity: 1 }, 0.15, 'none'],
      [{}, 1, 'none'],
      [{ opacity: 0 }, 0.15, 'none'],
    ]);
  }
  return new Act({ ...landed, y: 2.2, scale: 0, tilt: 0 }, [
    [{ y: 0.35, scale: 1.6, tilt: 1.9 * TURN }, TOSS_TIME * 0.55, 'power1.out'],
    [landed, TOSS_TIME * 0.45, 'power1.in'],
    [{ scale: 1.5 }, 0.25, 'elastic.out(1, 0.4)'],
    [{}, 0.5, 'none'],
    [{ scale: 0 }, 0.2, 'back.in(2)'],
  ]);
}
