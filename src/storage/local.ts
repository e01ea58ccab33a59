import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { isObject } from '../game/fields';

/** Small data that the player expects to find again. Each change is written at once. */
export interface LocalValue<T> extends Pick<ReadonlySignal<T>, 'value'> {
  update(change: (current: T) => T): void;
}

/** Turns true the first time that the browser refuses to store something. */
export const storageFailed = signal(false);

/** `read` makes a sound value out of whatever is found, be it nothing, damaged or newer. */
export function localValue<T extends object>(
  name: string,
  read: (stored: Record<string, unknown>) => T,
): LocalValue<T> {
  const key = `taffy-tangle/${name}`;
  const load = (): Record<string, unknown> => {
    try {
      const stored: unknown = JSON.parse(localStorage.getItem(key) ?? '{}');
      return isObject(stored) ? stored : {};
    } catch {
      return {};
    }
  };

  let saved = true;
  let opened: Signal<T> | undefined;
  /** The value is read, and then followed, from its first use on. */
  function open(): Signal<T> {
    const current = signal(read(load()));
    addEventListener('storage', (event) => {
      if (event.key === key && saved) current.value = read(load());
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
      const stored = load();
      const current = opened ?? open();
      const next = change(saved ? read(stored) : current.peek());
      current.value = next;
      try {
        localStorage.setItem(key, JSON.stringify({ ...stored, version: 1, ...next }));
        saved = true;
      } catch {
        saved = false;
        storageFailed.value = true;
      }
    },
  };
}
