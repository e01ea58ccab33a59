import { navigate, route } from '../router';
import { type Control, type Direction, isDirection } from './controls';
import { type Opened, openNumber, stepField } from './fields';
import { isAcross, signOf } from './geometry';
import { hasControl } from './keep-focus';
import { ARROWS, sendKey } from './keys';
import {
  BACK_BUTTON,
  CELL,
  ESCAPABLE,
  GAME,
  LISTS,
  LIVE_BOARD,
  PICKED_UP,
  RESULTS,
  SLIDER,
  TEXT_FIELD,
  TOOL,
  TOOL_IN_HAND,
} from './landmarks';
import { find, focused, topDialog } from './layout';
import { focusOn, moveFocus } from './move-focus';
import { OpenList } from './open-list';
import type { Press } from './presses';

/** The keys that a button stands for. The first that the screen has a use for is the one. */
const SHORTCUTS: Partial<Record<Control, string[]>> = {
  x: ['q', ' '],
  y: ['h', 't'],
  lb: ['z', 'ArrowLeft'],
  rb: ['y', 'ArrowRight'],
  lt: [',', 'Shift+ArrowLeft'],
  rt: ['.', 'Shift+ArrowRight'],
  select: ['?'],
};

/** Does what a press means on the present screen. */
export class Commands {
  private opened: Opened | null = null;

  constructor(
    private readonly openSettings: () => void,
    /** Makes a control do no more until it is let go. */
    private readonly spend: (control: Control) => void,
  ) {}

  /** The directions now change what has the focus, and do not move it. */
  get isHolding(): boolean {
    return (
      (this.opened !== null && !(this.opened instanceof OpenList)) || focused().matches(PICKED_UP)
    );
  }

  /** Closes what A has opened, if the focus has left it or the pad was put down. */
  tidy(isInHand: boolean): void {
    if (!isInHand || this.opened?.field !== focused()) this.close(false);
  }

  run(press: Press): void {
    const { control } = press;
    // Whatever waits for any key, as the sound and `handOnFocus` do, takes this for one.
    sendKey('Unidentified', focused());
    if (this.opened && isDirection(control)) this.opened.step(control);
    else if (this.opened) this.close(control === 'a');
    else if (isDirection(control)) this.steer(control, press);
    else if (control === 'a') this.confirm();
    else if (control === 'b') goBack();
    else if (control === 'start') this.toggleMenu();
    else if (control === 'x' && find(TOOL)) focusOn(find(TOOL) as HTMLElement);
    else SHORTCUTS[control]?.some((key) => sendKey(key));
  }

  private close(keeps: boolean): void {
    const { opened } = this;
    this.opened = null;
    opened?.close(keeps);
  }

  private steer(direction: Direction, { repeat, withA }: Press): void {
    const here = focused();
    const arrow = ARROWS[direction];
    if (here.matches(CELL)) {
      const pushed = find(PICKED_UP) ?? (withA && here);
      if (pushed && sendKey(`Shift+${arrow}`, pushed)) {
        // A brush moves on with its stroke, and may go further. A swap is made once.
        if (focused() === here) this.spend(direction);
        return;
      }
      sendKey(arrow, here);
      // A held direction stops at the edge. It takes a new press to leave the board.
      if (focused() === here && !repeat && hasControl()) moveFocus(direction);
    } else if (here.matches(SLIDER) && isAcross(direction)) {
      if (!sendKey(arrow, here)) stepField(here as HTMLInputElement, signOf(direction));
    } else if (hasControl()) {
      moveFocus(direction);
      if (focused().matches(`${CELL}, ${SLIDER}`) && isAcross(direction)) this.spend(direction);
    }
  }

  private confirm(): void {
    const here = focused();
    if (!here.matches(CELL) || find(TOOL_IN_HAND)) this.spend('a');
    if (!hasControl()) return;
    if (here instanceof HTMLSelectElement) this.opened = new OpenList(here);
    else if (here.matches('[type=number]')) this.opened = openNumber(here as HTMLInputElement);
    else if (here.matches('[type=range]')) sendKey(' ', here);
    else if (here.matches(`${CELL}, ${SLIDER}, ${TEXT_FIELD}`)) sendKey('Enter', here);
    else here.click();
  }

  private toggleMenu(): void {
    // In the Workshop, M is the mirror.
    if (!closeDialog() && !(find(GAME) && sendKey('m'))) this.openSettings();
  }
}

function closeDialog(): boolean {
  const dialog = topDialog();
  dialog?.dispatchEvent(new Event('cancel'));
  return dialog !== undefined;
}

/** Undoes the innermost thing: a dialog, something in hand, a trip off the board, and at last the screen. */
function goBack(): void {
  if (closeDialog()) return;
  const here = focused();
  const [taffy, board, back] = [find(PICKED_UP), find(LIVE_BOARD), find(BACK_BUTTON)];
  const { path } = route.peek();
  if (taffy) sendKey('Enter', taffy);
  else if (find(ESCAPABLE)) sendKey('Escape');
  else if (board && !board.contains(here)) focusOn(board);
  else if (back) back.click();
  // One B too many must not leave a game, whose menu has the ways out.
  else if (here.matches(CELL) && !find(RESULTS) && sendKey('Escape')) return;
  else if (path.length > 1 && LISTS.includes(path[0])) navigate(`#/${path[0]}`);
  else if (path.length > 0) navigate('#/');
}
