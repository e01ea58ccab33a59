import { useLayoutEffect, useRef } from 'preact/hooks';
import { openDialogs } from './dialog';
import { nameOfKey, repeats } from './key-name';

/** By the names that `nameOfKey` gives. */
export type KeyMap = Record<string, (() => void) | undefined>;

export const undoKeys = (undo: () => void, redo: () => void): KeyMap => ({
  z: undo,
  'mod+z': undo,
  y: redo,
  'mod+y': redo,
  'mod+shift+z': redo,
});

/** Whether the focused control has its own use for this key. */
function belongsToTarget({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches('textarea, select, input:is([type=text], [type=search], [type=url])'))
    return true;
  if (key === ' ' || key === 'Enter')
    return target.matches('button, a, summary, input:not([type=range])');
  return /^(Arrow|Home|End)/.test(key) && target.matches('input');
}

/** Shortcuts for as long as a component is shown. They rest while a dialog lies over it. */
export function useKeys(keys: KeyMap, place: 'screen' | 'dialog' = 'screen'): void {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || !event.key || belongsToTarget(event)) return;
      // Some layouts need AltGr for a sign, and Windows reports that as Ctrl with Alt.
      const isAltGr = event.getModifierState('AltGraph');
      if (event.altKey && !isAltGr) return;
      const name = isAltGr ? event.key : nameOfKey(event);
      const action = latest.current[name];
      if (!action || openDialogs.peek() > (place === 'dialog' ? 1 : 0)) return;
      event.preventDefault();
      if (!event.repeat || repeats(name)) action();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
