import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { isObject } from '../game/fields';

const PREFIX = 'taffy-tangle/';

/** Turns true the first time that the browser refuses to store or read something. */
export const storageFailed = signal(false);

/** Empty if it is missing, damaged or out of reach. */
export function readLocal(name: string): Record<string, unknown> {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(PREFIX + name) ?? '{}');
    return isObject(stored) ? stored : {};
  } catch {
    return {};
  }
}

/** Undefined removes it. Says whether the browser allowed it. */
export function writeLocal(name: string, value: object | undefined): boolean {
  try {
    if (value) localStorage.setItem(PREFIX + name, JSON.stringify(value));
    else localStorage.removeItem(PREFIX + name);
    return true;
  } catch {
    return false;
  }
}

/** The names in local storage that begin so. */
export function localKeys(beginning: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + beginning));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** A preference. It is needed before the database is open, and the last change simply wins. */
export interface LocalValue<T> extends Pick<ReadonlySignal<T>, 'value'> {
  update(change: (current: T) => T): void;
}

/** `read` makes a sound value out of whatever is found, be it nothing, damaged or newer. */
export function localValue<T extends object>(
  name: string,
  read: (stored: Record<string, unknown>) => T,
): LocalValue<T> {
  let saved = true;
  let opened: Signal<T> | undefined;
  /** The value is read, and then followed, from its first use on. */
  function open(): Signal<T> {
    const current = signal(read(readLocal(name)));
    addEventListener('storage', (event) => {
      if (event.key === PREFIX + name && saved) current.value = read(readLocal(name));
    });
    opened = current;
    return current;
  }

  return {
    get value() {
      return (opened ?? open()).value;
    },
    update(change) {
      // From what is stored rather than remembered, so that another tab's change survives.
      const stored = readLocal(name);
      const current = opened ?? open();
      const next = change(saved ? read(stored) : current.peek());
      current.value = next;
      saved = writeLocal(name, { ...stored, version: 1, ...next });
      if (!saved) storageFailed.value = true;
    },
  };
}
