import * as v from 'valibot';
import { newId } from './fields';
import { localValue } from './local';

const schema = v.object({
  id: v.fallback(v.nullable(v.string()), null),
  /** The player has been told that the browser may erase what it keeps. */
  warned: v.fallback(v.boolean(), false),
});

/** What is true of this browser alone, and so is in no backup. */
export const device = localValue('device', (stored) => v.parse(schema, stored));

/** Lets each browser count for itself, so that counts from several can be added up. */
export function deviceId(): string {
  const id = device.value.id ?? newId();
  if (device.value.id === null) device.update((current) => ({ ...current, id }));
  return id;
}

/** Asks the browser not to clear the library when space runs low. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}

/** Whether the browser has promised to keep the data. Safari also spares an installed app. */
export async function isPersistent(): Promise<boolean> {
  if (matchMedia('(display-mode: standalone)').matches) return true;
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}
