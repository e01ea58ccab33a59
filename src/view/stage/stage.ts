import { MathUtils, PerspectiveCamera, WebGLRenderer } from 'three';
import { TAFFY_SHAPES, WRAPPER_SHAPE } from '../meshes/shapes';
import { SHEET_SCENE } from '../portraits';
import { SHEET } from './cards';
import type { Context } from './context';
import { Painter } from './painter';
import { type QualityChoice, QualityGovernor } from './quality';

/** The part of a scene that fills the canvas: its centre and its height, in cells. */
export interface Framing {
  readonly x: number;
  readonly y: number;
  readonly height: number;
}

export interface Scene {
  /** Whether it shows so many taffies that a slow machine should draw most as cards. */
  readonly crowded?: boolean;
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

/** A narrow lens: enough perspective to show depth, too little to push a taffy off its cell. */
const LENS_DEGREES = 14;
const MAX_PIXEL_RATIO = 3;
/** The pixels to a cell that sheets are made with. A few sizes, so that resizing makes few. */
const SHEET_SIZES = [64, 92, 128, 180, 256];
/** The most pixels that may be spent on smoothing a picture. */
const SMOOTHING_BUDGET = { resting: 3_000_000, moving: 1_300_000 };

export const seconds = (): number => performance.now() / 1000;

/** The page's one WebGL canvas. It moves from screen to screen, and draws only when asked. */
export class Stage {
  stats: FrameStats = { frameMs: 0, scriptMs: 0, drawCalls: 0, triangles: 0 };
  private readonly renderer: WebGLRenderer;
  private readonly painter = new Painter();
  private readonly antialiased: boolean;
  private readonly governor: QualityGovernor;
  private readonly camera = new PerspectiveCamera(LENS_DEGREES);
  private readonly resizes = new ResizeObserver(([entry]) => this.resized(entry.contentRect));
  private readonly sheets = new Map<number, HTMLCanvasElement>();
  private readonly statsWatchers = new Set<(stats: FrameStats) => void>();
  private scene: Scene | null = null;
  private size = { width: 0, height: 0 };
  private pendingFrame = 0;
  /** When the last frame began, if it asked for another. */
  private lastFrameMs: number | null = null;

  constructor({ gl, hasGpu }: Context) {
    this.renderer = new WebGLRenderer({ canvas: gl.canvas, context: gl, alpha: true });
    this.renderer.setClearAlpha(0);
    this.antialiased = hasGpu;
    this.governor = new QualityGovernor(hasGpu);
    // With every batch present from the first frame, no shader is compiled in mid-game.
    for (const shape of [...TAFFY_SHAPES, WRAPPER_SHAPE]) this.painter.solids(shape);

    const canvas = this.renderer.domElement;
    canvas.setAttribute('aria-hidden', 'true');
    canvas.addEventListener('webglcontextrestored', () => {
      // A sheet made while the context was lost is blank.
      this.sheets.clear();
      this.invalidate();
    });
  }

  /** Puts the canvas into `host` and shows a scene on it, until the returned function is called. */
  show(host: HTMLElement, scene: Scene): () => void {
    this.scene = scene;
    this.size = { width: 0, height: 0 };
    host.append(this.renderer.domElement);
    this.resizes.disconnect();
    this.resizes.observe(host);
    return () => {
      if (this.scene !== scene) return;
      this.scene = null;
      this.resizes.disconnect();
      this.renderer.domElement.remove();
    };
  }

  /** A photograph of every piece, with about `cellPixels` to a cell or a little more. */
  sheet(cellPixels: number): HTMLCanvasElement {
    const size = SHEET_SIZES.find((size) => size >= cellPixels) ?? Math.max(...SHEET_SIZES);
    const sheet = this.sheets.get(size) ?? this.photographSheet(size);
    this.sheets.set(size, sheet);
    return sheet;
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

  private resized({ width, height }: DOMRectReadOnly): void {
    this.size = { width, height };
    // At once, or the old picture would show stretched for a frame.
    this.draw();
  }

  private draw(): void {
    const { scene, painter, governor } = this;
    const screenRatio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const [width, height] = [this.size.width * screenRatio, this.size.height * screenRatio];
    this.lastFrameMs = null;
    if (!scene || width < 2 || height < 2) return;

    const framing = scene.framing(width / height);
    const usesCards = Boolean(scene.crowded) && governor.qualityFor(true).cards;
    if (usesCards) painter.cards.useSheet(this.sheet((1.3 * height) / framing.height));

    const startMs = performance.now();
    painter.clear(usesCards);
    const moving = scene.paint(painter, startMs / 1000);
    const { resolution, meshDetail } = governor.qualityFor(moving);
    // Without antialiasing, meshes are drawn at twice the size and shown scaled down, time allowing.
    const jagged = !this.antialiased && painter.solidCount > 0 && resolution === 1;
    const budget = !moving ? SMOOTHING_BUDGET.resting : scene.crowded ? 0 : SMOOTHING_BUDGET.moving;
    const smooths = jagged && width * height * 4 < budget;
    const scale = smooths ? 2 : resolution;
    this.render(framing, width * scale, height * scale, meshDetail);

    const { calls, triangles } = this.renderer.info.render;
    this.stats = {
      ...this.stats,
      scriptMs: performance.now() - startMs,
      drawCalls: calls,
      triangles,
    };
    for (const watcher of this.statsWatchers) watcher(this.stats);
    if (moving) {
      this.lastFrameMs = startMs;
      this.invalidate();
    }
  }

  /** Drawn larger and scaled down, which smooths it even without antialiasing. */
  private photographSheet(cellPixels: number): HTMLCanvasElement {
    const framePixels = cellPixels * SHEET.frame;
    const larger = Math.min(2, Math.max(...SHEET_SIZES) / cellPixels);
    const [width, height] = [SHEET.columns * framePixels, SHEET.rows * framePixels];
    this.painter.clear(false);
    SHEET_SCENE.paint(this.painter, 0);
    this.render(SHEET_SCENE.framing(width / height), width * larger, height * larger, 1);
    const picture = Object.assign(document.createElement('canvas'), { width, height });
    picture.getContext('2d')?.drawImage(this.renderer.domElement, 0, 0, width, height);
    // The canvas was only borrowed.
    this.renderer.clear();
    this.invalidate();
    return picture;
  }

  private render(framing: Framing, width: number, height: number, meshDetail: number): void {
    const { renderer, painter, camera } = this;
    const canvas = renderer.domElement;
    if (canvas.width !== Math.round(width) || canvas.height !== Math.round(height)) {
      renderer.setSize(Math.round(width), Math.round(height), false);
    }
    const distance = framing.height / 2 / Math.tan(MathUtils.degToRad(LENS_DEGREES / 2));
    camera.position.set(framing.x, -framing.y, distance);
    Object.assign(camera, { aspect: width / height, near: distance / 2, far: distance * 2 });
    camera.updateProjectionMatrix();
    painter.upload(meshDetail);
    renderer.render(painter.scene, camera);
  }
}
