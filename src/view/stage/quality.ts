export type QualityChoice = 'auto' | 'high' | 'medium' | 'low';

export interface Quality {
  /** Drawn pixels for each of the screen's, along one side. */
  readonly resolution: number;
  readonly meshDetail: number;
  /** Taffies that face the viewer are drawn as photographs of their meshes. */
  readonly cards: boolean;
}

const LEVELS: readonly Quality[] = [
  { resolution: 1, meshDetail: 1, cards: false },
  { resolution: 1, meshDetail: 0.5, cards: false },
  { resolution: 1, meshDetail: 0.5, cards: true },
  { resolution: 0.75, meshDetail: 0.5, cards: true },
  { resolution: 0.55, meshDetail: 0.5, cards: true },
];
const FIXED_LEVELS = { high: 0, medium: 2, low: 3 };
const BEST_IN_SOFTWARE = 2;

/** Slower than a battery saver's 30 frames a second: this is about 20. */
const SLOW_MS = 48;
const SMOOTH_MS = 20;
const FRAMES_TO_FALL = 10;
const FRAMES_TO_RISE = 30;

/** Chooses how finely to draw, from how long frames have been taking. */
export class QualityGovernor {
  choice: QualityChoice = 'auto';
  private readonly best: number;
  private level: number;
  /** Recent slow frames, less the fast ones since: a single hiccup changes nothing. */
  private strain = 0;
  private smoothFrames = 0;
  /** Doubles with each fall, so that a borderline machine does not keep going up and down. */
  private patience = FRAMES_TO_RISE / 2;

  constructor(hasGpu: boolean) {
    this.best = hasGpu ? 0 : BEST_IN_SOFTWARE;
    this.level = this.best;
  }

  /** A picture at rest is drawn only once, so it can afford to be sharp. */
  qualityFor(moving: boolean): Quality {
    const auto = this.choice === 'auto';
    const quality = LEVELS[this.choice === 'auto' ? this.level : FIXED_LEVELS[this.choice]];
    return moving ? quality : { ...quality, meshDetail: 1, ...(auto && { resolution: 1 }) };
  }

  /** Takes the time between two frames of one animation. */
  observe(frameMs: number): void {
    if (this.choice !== 'auto') return;
    this.strain = Math.max(0, this.strain + (frameMs > SLOW_MS ? 1 : -1));
    this.smoothFrames = frameMs < SMOOTH_MS ? this.smoothFrames + 1 : 0;
    if (this.strain >= FRAMES_TO_FALL && this.level < LEVELS.length - 1) {
      this.level++;
      this.strain = 0;
      this.patience *= 2;
    } else if (this.smoothFrames >= this.patience && this.level > this.best) {
      this.level--;
      this.smoothFrames = 0;
    }
  }
}
