import type { Swing } from './swing';

/** In cells. */
const THICKNESS = 0.55;

/** Turns the tray, which is part of the page, just as the camera sees the pieces on it turn. */
export function swingTray({ style }: HTMLElement, swing: Swing | null, distance: number): void {
  if (!swing) {
    style.cssText = '';
    return;
  }
  const { tilt, turn, zoom } = swing;
  style.transform = `perspective(calc(var(--cell) * ${distance})) rotateX(${tilt}rad) rotateY(${turn}rad) scale(${zoom})`;
  // Where its underside is seen, measured on its face.
  style.setProperty('--side-x', `${-THICKNESS * Math.tan(turn)}px`);
  style.setProperty('--side-y', `${(THICKNESS * Math.tan(tilt)) / Math.cos(turn)}px`);
}
