import { signal } from '@preact/signals';
import type { Entry } from './entries';

/** Counts changes to the library, in this tab or another, so that an open list can read it again. */
export const libraryChanges = signal(0);

let channel: BroadcastChannel | null = null;

/** Says that something has been stored. Entries go along, and games are read when they are wanted. */
export function announce(entries: readonly Entry[] = []): void {
  libraryChanges.value++;
  channel?.postMessage(entries);
}

export function listenToTabs(heard: (entries: readonly Entry[]) => void): void {
  channel = new BroadcastChannel('taffy-tangle');
  channel.onmessage = ({ data }: MessageEvent<Entry[]>) => {
    libraryChanges.value++;
    heard(data);
  };
}
