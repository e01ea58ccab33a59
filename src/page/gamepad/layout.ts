import { type Box, within } from './geometry';
import { CONTROL, PASSED_OVER } from './landmarks';

// What is where on the page.

let dialogs: HTMLDialogElement[] = [];

/** The one that was opened last, which the order of the page does not tell. */
export function topDialog(): HTMLDialogElement | undefined {
  const open = [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')];
  dialogs = [...new Set([...dialogs, ...open])].filter((dialog) => open.includes(dialog));
  return dialogs.at(-1);
}

/** The pad stays inside this. */
export const scope = (): HTMLElement => topDialog() ?? document.body;

export const focused = (): HTMLElement => (document.activeElement ?? document.body) as HTMLElement;

const isUsable = (element: Element): boolean =>
  element.getClientRects().length > 0 &&
  !element.closest('[inert], :disabled, details:not([open]) > :not(summary)') &&
  getComputedStyle(element).visibility === 'visible';

const findAll = (selector: string, root = scope()): HTMLElement[] =>
  [...root.querySelectorAll<HTMLElement>(selector)].filter(isUsable);

export const find = (selector: string, root = scope()): HTMLElement | undefined =>
  findAll(selector, root)[0];

export const controlsIn = (root: HTMLElement): HTMLElement[] =>
  findAll(CONTROL, root).filter((control) => !control.matches(PASSED_OVER));

/** What a player takes for the control: a switch is its whole label. */
export const faceOf = (control: HTMLElement): HTMLElement =>
  control.matches('[type=checkbox], [type=radio], [type=file]')
    ? (control.closest('label') ?? control)
    : control;

export const boxOf = (control: HTMLElement): Box => faceOf(control).getBoundingClientRect();

export function scrolls(element: Element, across: boolean): boolean {
  const spare = across
    ? element.scrollWidth - element.clientWidth
    : element.scrollHeight - element.clientHeight;
  return (
    spare > 1 && /auto|scroll/.test(getComputedStyle(element)[across ? 'overflowX' : 'overflowY'])
  );
}

/** The panels that scroll around an element, innermost first. */
export function panelsAround(element: Element): HTMLElement[] {
  const parent = element.parentElement;
  if (!parent || element.matches('dialog')) return [];
  const outer = panelsAround(parent);
  return scrolls(parent, true) || scrolls(parent, false) ? [parent, ...outer] : outer;
}

/** What is left of a box that these panels cut off. */
export const seenThrough = (box: Box, panels: readonly HTMLElement[]): Box =>
  panels.reduce((rest, panel) => within(rest, panel.getBoundingClientRect()), box);

/** The panel that the player would want scrolled: the one with the focus, or else the largest. */
export function panelToScroll(across: boolean): HTMLElement | undefined {
  const own = [focused(), ...panelsAround(focused())].find((panel) => scrolls(panel, across));
  if (own) return own;
  return [...scope().querySelectorAll<HTMLElement>('*')]
    .filter((panel) => scrolls(panel, across))
    .sort((a, b) => b.clientWidth * b.clientHeight - a.clientWidth * a.clientHeight)[0];
}
