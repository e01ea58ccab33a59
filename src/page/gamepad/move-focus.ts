import { reducedMotion } from '../environment';
import type { Direction } from './controls';
import { areaOf, type Box, distance, isAcross, neighbour, signOf } from './geometry';
import { BOARD, CELL, CURSOR } from './landmarks';
import {
  boxOf,
  controlsIn,
  faceOf,
  focused,
  panelsAround,
  panelToScroll,
  scope,
  scrolls,
  seenThrough,
} from './layout';

/** A press scrolls a panel by so much of its height, where no control is that near. */
const PAGE = 0.5;

const behavior = (): ScrollBehavior => (reducedMotion.peek() ? 'instant' : 'smooth');

const visited = new WeakSet<Element>();

/** A board is entered in its middle, and from then on where it was left. */
function entranceOf(board: HTMLElement): HTMLElement {
  const middleOf = ({ children }: Element): Element => children[Math.floor(children.length / 2)];
  const cursor = board.querySelector(CURSOR);
  const isUnused = !visited.has(board) && cursor === board.querySelector(CELL);
  visited.add(board);
  return (isUnused || !cursor ? middleOf(middleOf(board)) : cursor) as HTMLElement;
}

export function focusOn(control: HTMLElement): void {
  const target = control.matches(BOARD) ? entranceOf(control) : control;
  target.focus({ preventScroll: true });
  if (panelsAround(target).length > 0)
    faceOf(target).scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: behavior() });
}

/** The other controls in `root`, without those that are hidden in a panel of their own. */
function othersIn(root: HTMLElement): { control: HTMLElement; box: Box }[] {
  const here = focused();
  return controlsIn(root)
    .filter((control) => !control.contains(here))
    .map((control) => {
      const panels = panelsAround(control).filter((panel) => !panel.contains(here));
      return { control, box: seenThrough(boxOf(control), panels) };
    })
    .filter(({ box }) => areaOf(box) > 0);
}

/** Returns false at the panel's end. */
function turnPage(panel: HTMLElement, direction: Direction): boolean {
  const { scrollTop, scrollHeight, clientHeight } = panel;
  const rest = direction === 'up' ? scrollTop : scrollHeight - clientHeight - scrollTop;
  if (isAcross(direction) || rest < 2) return false;
  panel.scrollBy({ top: signOf(direction) * PAGE * clientHeight, behavior: behavior() });
  return true;
}

/** Goes to the next control that way. A panel is gone through to its end before it is left. */
export function moveFocus(direction: Direction): void {
  const here = focused();
  const panels = panelsAround(here);
  // The right stick may have carried the focus out of sight.
  const seen = seenThrough(boxOf(here), panels);
  const from = areaOf(seen) > 0 ? boxOf(here) : seen;

  for (const panel of panels.filter((each) => scrolls(each, isAcross(direction)))) {
    const next = neighbour(from, othersIn(panel), direction);
    const beyond = next ? distance(panel.getBoundingClientRect(), next.box, direction) : Infinity;
    if (beyond > PAGE * panel.clientHeight && turnPage(panel, direction)) return;
    if (!next) continue;
    focusOn(next.control);
    return;
  }
  const next = neighbour(seen, othersIn(scope()), direction);
  const panel = next || here.matches(CELL) ? undefined : panelToScroll(false);
  if (next) focusOn(next.control);
  else if (panel) turnPage(panel, direction);
}
