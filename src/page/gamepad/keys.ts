import type { Direction } from './controls';

export const ARROWS: Record<Direction, string> = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
};

/** Offers a key, such as `z` or `Shift+ArrowUp`, to the page's own handlers. Returns whether one took it. */
export function sendKey(name: string, target: Element = document.body): boolean {
  const key = name.replace('Shift+', '');
  const init = { key, shiftKey: key !== name, bubbles: true, cancelable: true };
  return !target.dispatchEvent(new KeyboardEvent('keydown', init));
}
