import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardScene } from '../../view/board-scene';
import { slantOf } from '../../view/swing';
import { outlineOf } from './tray';

/** The tray's side is its outline at each of these depths, in cells. */
const DEPTHS = [0, 0.15, 0.3, 0.45, 0.6, 0.75, 0.9];
/** At less of a slant than this, the rim hides the side. */
const SIDE_SHOWS = 0.15;

interface SwingingTrayProps {
  readonly scene: BoardScene;
  /** It keeps still, and so do the pieces. */
  readonly fixed: boolean;
  readonly children: ComponentChildren;
}

/**
 * Turns the tray just as the camera sees the pieces on it turn. Its face is painted once and then
 * only moved, since painting it for each frame is slow without a GPU.
 */
export function SwingingTray({ scene, fixed, children }: SwingingTrayProps): JSX.Element {
  const { rows, cols } = scene.shape;
  const face = useRef<HTMLDivElement>(null);
  const side = useRef<SVGPathElement>(null);
  useLayoutEffect(() => {
    if (fixed) return;
    const outline = outlineOf(scene.shape, 0.17);
    scene.swingTray = (swing, distance) => {
      const turned =
        swing &&
        `rotateX(${swing.tilt}rad) rotateY(${swing.turn}rad) scale3d(${Array(3).fill(swing.zoom)})`;
      if (face.current) {
        face.current.style.cssText = swing
          ? `will-change:transform;transform:perspective(calc(var(--cell)*${distance})) ${turned}`
          : '';
      }
      const slants = swing !== null && slantOf(swing) > SIDE_SHOWS;
      side.current?.parentElement?.toggleAttribute('data-slants', slants);
      if (!slants) return;
      const matrix = new DOMMatrix(`perspective(${distance}px) ${turned}`);
      const seenAt = (depth: number): string =>
        outline.replace(/([-.\d]+) ([-.\d]+)/g, (_, across, down) => {
          const point = { x: across - cols / 2, y: down - rows / 2, z: -depth };
          const { x, y, w } = matrix.transformPoint(point);
          return `${x / w + cols / 2} ${y / w + rows / 2}`;
        });
      side.current?.setAttribute('d', DEPTHS.map(seenAt).join(''));
    };
  }, [scene, fixed]);

  return (
    <>
      <svg class="tray tray-side" viewBox={`0 0 ${cols} ${rows}`} aria-hidden="true">
        <path ref={side} />
      </svg>
      <div class="board-tray" ref={face}>
        {children}
      </div>
    </>
  );
}
