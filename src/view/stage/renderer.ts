import {
  Euler,
  LinearSRGBColorSpace,
  MathUtils,
  PerspectiveCamera,
  WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { clamp } from '../curves';
import { SPECIAL_LOOKS } from '../looks';
import { TAFFY_SHAPES } from '../meshes/shapes';
import { TAFFY_SHEET } from '../paint-piece';
import { poseAt } from '../pose';
import { type Swing, slantOf } from '../swing';
import type { Context } from './context';
import { Painter } from './painter';
import type { Sheet } from './sheet';
import { FRAME } from './sheet';

/** The part of a scene that fills the canvas: its centre and its height, in cells. */
export interface Framing {
  readonly x: number;
  readonly y: number;
  readonly height: number;
}

/** How finely a picture is drawn. */
export interface Resolution {
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  readonly meshDetail: number;
  /** It is drawn at twice the size and scaled down, which stands in for antialiasing. */
  readonly smoothed?: boolean;
}

/** A narrow lens: enough perspective to show depth, too little to push a taffy off its cell. */
const LENS = Math.tan(MathUtils.degToRad(14 / 2));
/** A picture wider than this is taken from further back, or its ends would be seen from the side. */
const WIDEST_VIEW = 2;
/** The pixels to a cell that sheets are made with. A few sizes, so that resizing makes few. */
const SHEET_SIZES = [64, 92, 128, 180, 256];
/** How large a cell is drawn for a sheet. A small one needs the most smoothing for its size. */
const drawnSize = (cellPixels: number): number => clamp(cellPixels + 32, 128, 256);

/** The camera comes closer to a board that swings, which deepens the perspective. */
export const cameraDistance = ({ height }: Framing, aspect: number, swing?: Swing | null): number =>
  (height * Math.max(1, aspect / WIDEST_VIEW)) / 2 / LENS / (1 + (swing ? slantOf(swing) : 0));

/** Turning the camera round a scene looks the same as turning the scene. */
export function aimCamera(
  camera: PerspectiveCamera,
  framing: Framing,
  aspect: number,
  swing: Swing | null,
): void {
  const distance = cameraDistance(framing, aspect, swing);
  const fov = 2 * MathUtils.radToDeg(Math.atan(framing.height / 2 / distance));
  const { tilt = 0, turn = 0, zoom = 1 } = swing ?? {};
  camera.quaternion.setFromEuler(new Euler(tilt, -turn, 0, 'YXZ'));
  camera.position.set(framing.x, -framing.y, 0);
  camera.translateZ(distance / zoom);
  Object.assign(camera, { fov, aspect, near: distance / 2, far: distance * 2 });
  camera.updateProjectionMatrix();
}

/** One WebGL context, and everything that lives and dies with it. */
export class Renderer {
  readonly painter = new Painter();
  readonly antialiased: boolean;
  private readonly three: WebGLRenderer;
  private readonly camera = new PerspectiveCamera();
  /** For smoothed pictures. Enlarging the canvas instead would stall the page at each change. */
  private readonly doubled = new WebGLRenderTarget();
  private readonly photographs = new Map<Sheet, Map<number, HTMLCanvasElement>>();

  /** `spoilt` is called when the canvas no longer shows what was last rendered. */
  constructor(
    { gl }: Context,
    private readonly spoilt: () => void,
  ) {
    this.antialiased = Boolean(gl.getContextAttributes()?.antialias);
    this.three = new WebGLRenderer({ canvas: gl.canvas, context: gl, alpha: true });
    this.three.setClearAlpha(0);
    // The shaders write final colours. Saying so lets the canvas and `doubled` share them.
    this.three.outputColorSpace = LinearSRGBColorSpace;
    this.canvas.setAttribute('aria-hidden', 'true');
    // Every batch takes part in its first frame, so no shader is left to compile in mid-game.
    for (const shape of [...TAFFY_SHAPES, ...SPECIAL_LOOKS.flatMap(({ shapes }) => shapes)]) {
      this.painter.solids(shape);
    }
    this.painter.cards(TAFFY_SHEET);
  }

  get canvas(): HTMLCanvasElement {
    return this.three.domElement;
  }

  /** Of the last picture. */
  get counts(): { drawCalls: number; triangles: number } {
    const { calls, triangles } = this.three.info.render;
    return { drawCalls: calls, triangles };
  }

  dispose(): void {
    this.canvas.remove();
    this.three.dispose();
  }

  /** Draws what the painter has collected. */
  render(framing: Framing, { width, height, meshDetail, smoothed }: Resolution): void {
    const { three, painter, camera, canvas } = this;
    if (canvas.width !== Math.round(width) || canvas.height !== Math.round(height)) {
      three.setSize(Math.round(width), Math.round(height), false);
    }
    aimCamera(camera, framing, width / height, painter.swing);
    painter.upload(meshDetail);
    if (smoothed) this.renderSmoothed();
    else three.render(painter.scene, camera);
  }

  private renderSmoothed(): void {
    const { three, doubled } = this;
    const { width, height } = this.canvas;
    doubled.setSize(2 * width, 2 * height);
    three.setRenderTarget(doubled);
    three.render(this.painter.scene, this.camera);
    const gl = three.getContext() as WebGL2RenderingContext;
    const [from, to] = [[0, 0, 2 * width, 2 * height] as const, [0, 0, width, height] as const];
    three.state.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
    gl.blitFramebuffer(...from, ...to, gl.COLOR_BUFFER_BIT, gl.LINEAR);
    three.setRenderTarget(null);
  }

  /** A photograph of a sheet, with about `cellPixels` to a cell or a little more. */
  photograph(sheet: Sheet, cellPixels: number): HTMLCanvasElement {
    const size = SHEET_SIZES.find((size) => size >= cellPixels) ?? Math.max(...SHEET_SIZES);
    const taken = this.photographs.get(sheet) ?? new Map<number, HTMLCanvasElement>();
    const picture = taken.get(size) ?? this.takePhotograph(sheet, size);
    this.photographs.set(sheet, taken.set(size, picture));
    return picture;
  }

  /** Drawn larger and scaled down, which smooths it even without antialiasing. */
  private takePhotograph(sheet: Sheet, cellPixels: number): HTMLCanvasElement {
    const [width, height] = [sheet.columns * cellPixels * FRAME, sheet.rows * cellPixels * FRAME];
    this.renderSheet(sheet, drawnSize(cellPixels));
    const picture = Object.assign(document.createElement('canvas'), { width, height });
    picture.getContext('2d')?.drawImage(this.canvas, 0, 0, width, height);
    this.three.clear();
    this.spoilt();
    return picture;
  }

  private renderSheet({ columns, rows, models }: Sheet, cellPixels: number): void {
    const [width, height] = [columns * cellPixels * FRAME, rows * cellPixels * FRAME];
    const centre = { x: ((columns - 1) * FRAME) / 2, y: ((rows - 1) * FRAME) / 2 };
    this.painter.clear(false);
    for (const { paint, place } of models)
      paint(this.painter, poseAt(place.x * FRAME, place.y * FRAME));
    this.render({ ...centre, height: rows * FRAME }, { width, height, meshDetail: 1 });
  }
}
