const TAB_STOP = ':is(a[href], button, input, select, [role=gridcell]):not([tabindex="-1"])';

/** A control with the focus, and what is needed to find its place once it has gone. */
interface Held {
  readonly control: Element;
  readonly box: DOMRect;
  /** Innermost first, up to its screen or dialog. */
  readonly parents: readonly Element[];
}

function parentsOf(element: Element): Element[] {
  const parent = element.parentElement;
  if (element.matches('main, dialog') || !parent?.closest('main, dialog')) return [];
  return [parent, ...parentsOf(parent)];
}

/** Best first: the main button that came in its place, anything else that did, and then whatever is nearest. */
function heirsOf({ box, parents }: Held, changes: MutationRecord[]): HTMLElement[] {
  const added = changes.flatMap((change) => [...change.addedNodes]);
  const costOf = (heir: HTMLElement): number => {
    const { x, y } = heir.getBoundingClientRect();
    const isNew = added.some((node) => node.contains(heir));
    const rank = isNew ? Number(!heir.matches('.button-main')) : 2;
    return rank * 1e6 + Math.hypot(x - box.x, y - box.y);
  };
  const home = parents.find((parent) => parent.isConnected && parent.querySelector(TAB_STOP));
  const heirs = [...(home?.querySelectorAll<HTMLElement>(TAB_STOP) ?? [])];
  return heirs.sort((one, other) => costOf(one) - costOf(other));
}

/** From now on, a control that goes away under a keyboard or a gamepad hands the focus to another. */
export function handOnFocus(): void {
  let held: Held | null = null;
  let usesKeys = false;

  const observer = new MutationObserver((changes) => {
    if (!held || held.control.isConnected) return;
    for (const heir of document.activeElement === document.body ? heirsOf(held, changes) : []) {
      heir.focus();
      if (document.activeElement === heir) break;
    }
    watch();
  });

  function watch(): void {
    const control = document.activeElement;
    observer.disconnect();
    held = null;
    if (!usesKeys || !control?.matches('a, button, input, select')) return;
    held = { control, box: control.getBoundingClientRect(), parents: parentsOf(control) };
    observer.observe(document.body, { childList: true, subtree: true });
  }

  for (const type of ['keydown', 'pointerdown', 'focusin'])
    addEventListener(
      type,
      () => {
        if (type !== 'focusin') usesKeys = type === 'keydown';
        watch();
      },
      true,
    );
}
