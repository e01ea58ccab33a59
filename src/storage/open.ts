import type { Collection } from './collection';
import { absorbEntries, loadEntries, registerCollections } from './entries';
import { importFirstProgress } from './first-release';
import { startRescuing } from './rescue';
import { listenToTabs } from './tabs';

/** Resolves when all progress is known, or cannot be had. Games are read when they are wanted. */
export async function openStorage(collections: readonly Collection<unknown>[]): Promise<void> {
  registerCollections(collections);
  listenToTabs(absorbEntries);
  // The player has been told if it fails, and can play all the same.
  const load = (): Promise<void> => loadEntries().catch(() => {});
  await load();
  importFirstProgress();
  startRescuing();

  addEventListener('storage', importFirstProgress);
  // A page that Back brings out of the browser's cache has heard nothing meanwhile.
  addEventListener('pageshow', ({ persisted }) => persisted && load());
}
