import { type Context, retryContext } from './context';
import type { Painter } from './painter';
import { type QualityChoice, QualityGovernor } from './quality';
import { type Framing, Renderer } from './renderer';
import type { Sheet } from './sheet';
import { isAlwaysFlat } from './sheet';

export interface Scene {
  /** Whether it shows so many taffies that a slow machine should draw most as cards. */
  readonly crowded?: boolean;
  /** It moves too little to be worth sculpting coarser meshes for. */
  readonly staysSharp?: boolean;
  /** Those that it may draw cards from. */
  readonly sheets?: readonly Sheet[];
  /** `aspect` is the canvas's width over its height. */
  framing(aspect: number): Framing;
  /** Paints the moment `now`, in seconds, and says whether another frame must follow. */
  paint(painter: Painter, now: number): boolean;
}

export interface FrameStats {
  /** Between the last two frames of one animation. */
  readonly frameMs: number;
  readonly scriptMs: number;
  readonly drawCalls: number;
  readonly triangles: number;
}

const MAX_PIXEL_RATIO = 3;
/** The most pixels that may be spent on smoothing a picture. */
const SMOOTHING_BUDGET = { resting: 3_000_000, moving: 1_300_000 };

export const seconds = (): number => performance.now() / 1000;

/** The page's one WebGL canvas. It moves from screen to screen, and draws only when asked. */
export class Stage {
  stats: FrameStats = { frameMs: 0, scriptMs: 0, drawCalls: 0, triangles: 0 };
  private renderer: Renderer;
  private governor: QualityGovernor;
  private readonly resizes = new ResizeObserver(([entry]) => this.resized(entry.contentRect));
  private readonly statsWatchers = new Set<(stats: FrameStats) => void>();
  private showing: { host: HTMLElement; scene: Scene } | null = null;
  private twin: { copy: HTMLCanvasElement; scene: Scene } | null = null;
  private size = { width: 0, height: 0 };
  private pendingFrame = 0;
  /** When the last frame began, if it asked for another. */
  private lastFrameMs: number | null = null;

  /** `renewed` is called when a lost context has been replaced, since photographs taken meanwhile are blank. */
  constructor(
    context: Context,
    private readonly renewed: () => void,
  ) {
    this.renderer = this.setUp(context);
    this.governor = new QualityGovernor(context.hasGpu);
  }

  /** Puts the canvas into `host` and shows a scene on it, until the returned function is called. */
  show(host: HTMLElement, scene: Scene): () => void {
    this.showing = { host, scene };
    this.size = { width: 0, height: 0 };
    host.append(this.renderer.canvas);
    this.resizes.disconnect();
    this.resizes.observe(host);
    return () => {
      if (this.showing?.scene !== scene) return;
      this.showing = null;
      this.resizes.disconnect();
      this.renderer.canvas.remove();
    };
  }

  /** Shows a second scene, as large as the first. It is drawn first, and its picture is copied into `host`. */
  showTwin(host: HTMLElement, scene: Scene): () => void {
    const copy = host.appendChild(document.createElement('canvas'));
    copy.setAttribute('aria-hidden', 'true');
    this.twin = { copy, scene };
    this.invalidate();
    return () => {
      if (this.twin?.copy === copy) this.twin = null;
      copy.remove();
    };
  }

  photograph(sheet: Sheet, cellPixels: number): HTMLCanvasElement {
    return this.renderer.photograph(sheet, cellPixels);
  }

  /** Reports on each frame, until the returned function is called. */
  watchStats(watcher: (stats: FrameStats) => void): () => void {
    this.statsWatchers.add(watcher);
    return () => this.statsWatchers.delete(watcher);
  }

  setQuality(choice: QualityChoice): void {
    this.governor.choice = choice;
    this.invalidate();
  }

  /** Asks for a frame. */
  invalidate(): void {
    this.pendingFrame ||= requestAnimationFrame(() => {
      this.pendingFrame = 0;
      if (this.lastFrameMs !== null) {
        this.stats = { ...this.stats, frameMs: performance.now() - this.lastFrameMs };
        this.governor.observe(this.stats.frameMs);
      }
      this.draw();
    });
  }

  private setUp(context: Context): Renderer {
    const renderer = new Renderer(context, () => this.invalidate());
    renderer.canvas.addEventListener('webglcontextlost', () => this.renewSoon(), { once: true });
    return renderer;
  }

  /** Phones often never restore a lost context, so the stage does not wait for that but opens another. */
  private async renewSoon(): Promise<void> {
    if (!(await retryContext((context) => this.renew(context)))) {
      throw new Error('The browser has stopped offering WebGL');
    }
  }

  private renew(context: Context): this {
    const renderer = this.setUp(context);
    this.renderer.dispose();
    this.renderer = renderer;
    this.governor = Object.assign(new QualityGovernor(context.hasGpu), {
      choice: this.governor.choice,
    });
    this.showing?.host.append(this.renderer.canvas);
    this.invalidate();
    this.renewed();
    return this;
  }

  private resized({ width, height }: DOMRectReadOnly): void {
    this.size = { width, height };
    // At once, or the old picture would show stretched for a frame.
    this.draw();
  }

  private draw(): void {
    const { renderer, twin } = this;
    const scene = this.showing?.scene;
    const screenRatio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const [width, height] = [this.size.width * screenRatio, this.size.height * screenRatio];
    this.lastFrameMs = null;
    if (!scene || width < 2 || height < 2) return;

    const twinFrame = twin && this.render(twin.scene, width, height);
    if (twin) {
      // Setting the size also clears it.
      Object.assign(twin.copy, { width: renderer.canvas.width, height: renderer.canvas.height });
      twin.copy.getContext('2d')?.drawImage(renderer.canvas, 0, 0);
    }
    const frame = this.render(scene, width, height);
    const { startMs } = twinFrame ?? frame;

    this.stats = { ...this.stats, ...renderer.counts, scriptMs: performance.now() - startMs };
    for (const watcher of this.statsWatchers) watcher(this.stats);
    if (frame.moving || twinFrame?.moving) {
      this.lastFrameMs = startMs;
      this.invalidate();
    }
  }

  private render(
    scene: Scene,
    width: number,
    height: number,
  ): { moving: boolean; startMs: number } {
    const { renderer, governor } = this;
    const { painter } = renderer;
    const framing = scene.framing(width / height);
    const usesCards = Boolean(scene.crowded) && governor.qualityFor(true).cards;
    for (const sheet of scene.sheets ?? []) {
      if (!usesCards && !isAlwaysFlat(sheet)) continue;
      painter.cards(sheet).usePicture(this.photograph(sheet, (1.3 * height) / framing.height));
    }

    const startMs = performance.now();
    painter.clear(usesCards);
    const moving = scene.paint(painter, startMs / 1000);
    const { resolution, meshDetail } = governor.qualityFor(moving && !scene.staysSharp);
    // Without antialiasing, meshes are smoothed when time allows.
    const jagged = !renderer.antialiased && painter.solidCount > 0 && resolution === 1;
    const budget = !moving ? SMOOTHING_BUDGET.resting : scene.crowded ? 0 : SMOOTHING_BUDGET.moving;
    const smoothed = jagged && width * height * 4 < budget;
    const size = { width: width * resolution, height: height * resolution };
    renderer.render(framing, { ...size, meshDetail, smoothed });
    return { moving, startMs };
  }
}
