import { DOUBLE_TAP_MS } from '../double-tap';
import { route } from '../router';
import { BACK_BUTTON, CONTROL, DIALOG_STARTS, MAIN_BUTTON, RESULTS, STARTS } from './landmarks';
import { boxOf, controlsIn, find, focused, scope, topDialog } from './layout';
import { focusOn } from './move-focus';

/** A screen's parts arrive one by one, so its start is looked for again this often. */
const LOOK_AGAIN_MS = 120;

export const hasControl = (): boolean =>
  focused().closest(CONTROL) !== null && scope().contains(focused());

/** A pad has no pointer, so the focus must always be on something. This puts it back when it is lost. */
export class FocusKeeper {
  /** What this has focused, until the player does something. */
  private guess: HTMLElement | null = null;
  private nextLook = 0;
  private last: HTMLElement | null = null;
  private readonly entered = new WeakSet<HTMLElement>();
  /** By address, the link by which that screen was left. */
  private readonly exits = new Map<string, string>();

  /** The player has taken the focus as it is. */
  accept(): void {
    this.guess = null;
    const link = focused().closest(`a:not(${BACK_BUTTON}, dialog *)`)?.getAttribute('href');
    if (link) this.exits.set(route.peek().path.join('/'), link);
  }

  keep(now: number): void {
    const [element, dialog] = [focused(), topDialog()];
    const isNew = dialog !== undefined && !this.entered.has(dialog);
    if (dialog) this.entered.add(dialog);
    // The presses that were meant for the last move must not start another game.
    if (element.matches(RESULTS) && element !== this.last) this.nextLook = now + DOUBLE_TAP_MS;
    const isLost = isNew || !hasControl();

    if (isNew || ((isLost || element === this.guess) && now >= this.nextLook)) {
      this.nextLook = now + LOOK_AGAIN_MS;
      const start = this.start();
      if (start && !start.contains(element)) focusOn(start);
      this.guess = focused();
    }
    if (focused() !== document.body) this.last = focused();
  }

  private start(): HTMLElement | undefined {
    // Results without a button of their own, as above a duel, belong to the whole screen.
    const results = focused().closest<HTMLElement>(RESULTS);
    const root = results && find(MAIN_BUTTON, results) ? results : scope();
    const exit = this.exits.get(route.peek().path.join('/'));
    const wanted = topDialog()
      ? DIALOG_STARTS
      : [...STARTS, ...(exit ? [`a[href="${CSS.escape(exit)}"]`] : [])];
    for (const selector of [...wanted, MAIN_BUTTON]) {
      const control = find(selector, root);
      if (control) return control;
    }
    const controls = controlsIn(root);
    // A dialog of text is read from its top, so it starts on Close.
    const isInSight = (control: HTMLElement): boolean => boxOf(control).bottom < innerHeight * 0.7;
    return (
      controls.find((each) => each.matches(':not(header *, textarea)') && isInSight(each)) ??
      controls[0]
    );
  }
}
