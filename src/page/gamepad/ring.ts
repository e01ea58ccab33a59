import './ring.css';
import { areaOf } from './geometry';
import { CELL, CONTROL } from './landmarks';
import { faceOf, focused, panelsAround, seenThrough, topDialog } from './layout';

/** A link that is stretched over a card looks like that card. */
function outlineOf(control: HTMLElement): HTMLElement {
  const isStretched =
    control.matches('a') &&
    getComputedStyle(control).position === 'static' &&
    getComputedStyle(control, '::after').position === 'absolute';
  return (isStretched && (control.offsetParent as HTMLElement)) || faceOf(control);
}

/** The pad's cursor: one ring above everything, which shows on any ground and from across a room. */
export class Ring {
  private readonly element = document.createElement('div');
  private dialog: HTMLElement | undefined;
  private target: { control: HTMLElement; face: HTMLElement; panels: HTMLElement[] } | null = null;
  private drawn = '';

  show(): void {
    this.element.className = 'pad-ring';
    this.element.popover = 'manual';
    this.raise();
  }

  hide(): void {
    this.element.remove();
  }

  /** Touches the page only if something has moved. */
  follow(isHolding: boolean): void {
    const { element } = this;
    const control = focused();
    if (this.dialog !== topDialog()) this.raise();
    if (this.target?.control !== control) {
      const face = outlineOf(control);
      this.target = { control, face, panels: panelsAround(face) };
      const { borderRadius } = getComputedStyle(face);
      element.style.borderRadius = borderRadius === '0px' ? '' : borderRadius;
      element.classList.toggle('pad-ring-cell', control.matches(CELL));
      element.classList.toggle('pad-ring-slider', control.matches('.slider'));
    }
    const box = seenThrough(this.target.face.getBoundingClientRect(), this.target.panels);
    const isShown = areaOf(box) > 0 && control.closest(CONTROL) !== null;
    const drawn = [isShown, isHolding, box.left, box.top, box.right, box.bottom].join();
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    element.hidden = !isShown;
    element.classList.toggle('pad-ring-holding', isHolding);
    element.style.translate = `${box.left}px ${box.top}px`;
    element.style.width = `${box.right - box.left}px`;
    element.style.height = `${box.bottom - box.top}px`;
  }

  /** What was shown last lies on top, even of a dialog. */
  private raise(): void {
    this.dialog = topDialog();
    document.body.append(this.element);
    this.element.showPopover?.();
  }
}
