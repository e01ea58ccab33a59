import { useLayoutEffect, useRef } from 'preact/hooks';

/** Keys by name, in lower case: `z`, `mod+z` (Ctrl or Cmd), `mod+shift+z`, `shift+arrowleft`, `?`. */
export type KeyMap = Record<string, (() => void) | undefined>;

export const undoKeys = (undo: () => void, redo: () => void): KeyMap => ({
  z: undo,
  'mod+z': undo,
  y: redo,
  'mod+y': redo,
  'mod+shift+z': redo,
});

function nameOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // On a keyboard with another alphabet, the letters' usual places serve.
  const foreign = /^\p{L}$/u.test(key) && !/^[a-z]$/i.test(key) && code.startsWith('Key');
  const name = (foreign ? code.slice(3) : key === ' ' ? 'space' : key).toLowerCase();
  const mod = ctrlKey || metaKey;
  // Shift is already part of a sign such as "?", and a capital letter is as good as a small one.
  const shift = shiftKey && (mod || name.length > 1);
  return `${mod ? 'mod+' : ''}${shift ? 'shift+' : ''}${name}`;
}

/** Whether the focused control has its own use for this key. */
function belongsToTarget({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches('textarea, select, input:is([type=text], [type=search], [type=url])'))
    return true;
  if (key === ' ' || key === 'Enter')
    return target.matches('button, a, summary, input:not([type=range])');
  return /^(Arrow|Home|End)/.test(key) && target.matches('input');
}

/** Shortcuts for as long as a component is shown. They rest while a dialog is open. */
export function useKeys(keys: KeyMap): void {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.altKey || !event.key || belongsToTarget(event)) return;
      const action = latest.current[nameOf(event)];
      if (!action || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
