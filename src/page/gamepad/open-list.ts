import './open-list.css';
import { clamp } from '../../view/curves';
import type { Direction } from './controls';
import { announce, type Opened } from './fields';
import { signOf } from './geometry';

/** Stands in for a list's own pop-up, which a pad cannot work. Nothing changes until an option is taken. */
export class OpenList implements Opened {
  private readonly element = document.createElement('div');
  private index: number;

  constructor(readonly field: HTMLSelectElement) {
    const { element } = this;
    this.index = field.selectedIndex;
    element.className = 'card pad-list';
    element.popover = 'manual';
    for (const { text } of field.options)
      element.appendChild(document.createElement('p')).append(text);
    document.body.append(element);
    element.showPopover?.();

    const { left, bottom, width } = field.getBoundingClientRect();
    element.style.minWidth = `${width}px`;
    element.style.left = `${clamp(left, 0, innerWidth - element.offsetWidth)}px`;
    element.style.top = `${clamp(bottom, 0, innerHeight - element.offsetHeight)}px`;
    this.mark();
  }

  step(direction: Direction): void {
    this.index = clamp(this.index + signOf(direction), 0, this.element.children.length - 1);
    this.mark();
  }

  close(keeps: boolean): void {
    const { field, index } = this;
    this.element.remove();
    if (!keeps || index === field.selectedIndex || index >= field.length) return;
    field.selectedIndex = index;
    announce(field);
  }

  private mark(): void {
    for (const [index, option] of [...this.element.children].entries())
      if (option.classList.toggle('pad-list-marked', index === this.index))
        option.scrollIntoView({ block: 'nearest' });
  }
}
