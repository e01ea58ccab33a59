import { clamp, easeOut } from './curves';
import { type BoardAnimation, type Caption, progressOf } from './motion/animation';
import { cssColour } from './palette';

/** How a caption pops up, rises and fades. `rise` is in its own font size. */
export function captionAt(
  { style }: Caption,
  progress: number,
): { opacity: number; scale: number; rise: number } {
  const pop = clamp(progress * 4);
  return {
    opacity: clamp(Math.min(progress * 10, (1 - progress) * 5)),
    scale: easeOut(pop) + 0.25 * Math.sin(pop * Math.PI),
    rise: style === 'points' ? 1.1 * progress : 0.2 * progress,
  };
}

/** The words and points that float over the board. They are page text, so they stay sharp. */
export class CaptionLayer {
  readonly element = document.createElement('div');
  private readonly shown = new Map<Caption, HTMLElement>();

  constructor() {
    this.element.className = 'captions';
    this.element.setAttribute('aria-hidden', 'true');
  }

  update(animation: BoardAnimation, reducedMotion: boolean): void {
    for (const [caption, element] of this.shown) {
      if (animation.captions.includes(caption) && progressOf(caption, animation.time) !== null)
        continue;
      element.remove();
      this.shown.delete(caption);
    }
    for (const caption of animation.captions) {
      const progress = progressOf(caption, animation.time);
      if (progress === null) continue;
      const { style } = this.shown.get(caption) ?? this.create(caption);
      const { opacity, scale, rise } = captionAt(caption, progress);
      style.opacity = String(opacity);
      if (!reducedMotion) style.transform = `translateY(${-rise}em) scale(${scale})`;
    }
  }

  private create(caption: Caption): HTMLElement {
    const element = document.createElement('span');
    element.className = `caption caption-${caption.style}`;
    element.textContent = caption.text;
    element.style.setProperty('--x', String(caption.x));
    element.style.setProperty('--y', String(caption.y));
    element.style.setProperty('--tint', cssColour(caption.colour));
    this.element.append(element);
    this.shown.set(caption, element);
    return element;
  }
}
