import type { BoardScene } from '../../view/board-scene';
import type { BoardAnimation } from '../../view/motion/animation';
import { Renderer } from '../../view/stage/renderer';
import type { Box } from './layout';
import { type Pen, paste } from './pen';

/** A lost context is replaced so many times for one frame, after these waits. */
const WAITS_MS = [100, 1000, 3000];

/**
 * Draws the pieces with a WebGL context of its own, so the board on the page is never touched. It asks
 * nothing about the device, and so gives the same picture on all of them.
 */
export class BoardCamera {
  private open: { gl: WebGL2RenderingContext; renderer: Renderer } | null = null;
  private isDisposed = false;

  /** Paints one moment of an animation into `box`. */
  async paint(
    pen: Pen,
    box: Box,
    scene: BoardScene,
    animation: BoardAnimation,
    time: number,
  ): Promise<void> {
    for (const wait of [...WAITS_MS, 0]) {
      if (this.isDisposed) return;
      try {
        scene.hold(animation, time);
        this.tryToPaint(pen, box, scene);
        if (this.isWorking) return;
      } catch (error) {
        if (this.isWorking) throw error;
      }
      this.release();
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
    throw new Error('The browser has stopped offering WebGL');
  }

  dispose(): void {
    this.isDisposed = true;
    this.release();
  }

  private get isWorking(): boolean {
    return this.open?.gl.isContextLost() === false;
  }

  private tryToPaint(pen: Pen, box: Box, scene: BoardScene): void {
    if (!this.open) {
      const gl = document.createElement('canvas').getContext('webgl2', { antialias: false });
      if (!gl || gl.isContextLost()) return;
      this.open = { gl, renderer: new Renderer({ gl, hasGpu: false }, () => {}) };
    }
    const { renderer } = this.open;
    const { painter } = renderer;
    const { a: scale } = pen.getTransform();
    const [width, height] = [box.width * scale, box.height * scale];
    const framing = scene.framing();
    for (const sheet of scene.sheets)
      painter.cards(sheet).usePicture(renderer.photograph(sheet, (2 * height) / framing.height));
    // Whatever tilts is a mesh. A piece that faces the viewer looks the same as its photograph.
    painter.mostMeshesAmongCards = Infinity;
    painter.clear(true);
    scene.paint(painter, 0);
    renderer.render(framing, { width, height, meshDetail: 1, smoothed: true });
    paste(pen, renderer.canvas, box);
  }

  /** A browser allows only a few contexts, and would sooner take the page's than wait for this one to be collected. */
  private release(): void {
    this.open?.renderer.dispose();
    this.open?.gl.getExtension('WEBGL_lose_context')?.loseContext();
    this.open = null;
  }
}
