import type { Pen } from '../frames/pen';

/** Frames that are drawn one at a time, on one canvas, when a writer asks for them. */
export interface Reel {
  readonly pen: Pen;
  readonly frames: number;
  /** Frames a second. */
  readonly rate: number;
  /** It throws if the clip has been cancelled. */
  draw(frame: number): Promise<void>;
  /** Tells how many frames are in the file so far. */
  report(frames: number): void;
}
