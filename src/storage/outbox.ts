import { type Writing, writing } from './database';
import type { Entry } from './entries';
import type { Save } from './games/save';
import { announce } from './tabs';

/** Stored things on their way. Taking one in is a merge, so it does no harm to do so twice. */
export interface Parcel {
  readonly entries: readonly Entry[];
  readonly saves: readonly Save[];
}

/** A change that is not yet safely stored. */
export interface Unsaved {
  /** It takes the place of an earlier one with the same label. */
  readonly label: string;
  /** Given at once for entries, which are small. A game is only written out when that is needed. */
  readonly entries?: readonly Entry[];
  saves?(): readonly Save[];
  write(transaction: Writing): Promise<void>;
}

const outbox = new Map<string, { readonly change: Unsaved }>();
let sending: Promise<void> = Promise.resolve();
let isFlushDue = false;
let watcher: (failed: boolean) => void = () => {};

/** `watch` is told whenever the outbox changes, and whenever a write fails. */
export function watchOutbox(watch: typeof watcher): void {
  watcher = watch;
}

let isTellingDue = false;

/** Once for a run of changes, and still before a closing page is gone. */
function tellWatcherSoon(): void {
  if (isTellingDue) return;
  isTellingDue = true;
  queueMicrotask(() => {
    isTellingDue = false;
    watcher(false);
  });
}

/** Stores a change soon, and resolves once that has been tried. It never rejects. */
export function send(change: Unsaved): Promise<void> {
  outbox.set(change.label, { change });
  tellWatcherSoon();
  if (!isFlushDue) sending = sending.then(flush);
  isFlushDue = true;
  return sending;
}

/** One transaction takes all that waits, so a won game and the stars that it earned land together. */
async function flush(): Promise<void> {
  isFlushDue = false;
  const waiting = [...outbox.values()];
  if (waiting.length === 0) return;
  try {
    await writing(async (transaction) => {
      for (const { change } of waiting) await change.write(transaction);
    });
  } catch {
    // They stay here, so that play and export go on, and are tried again with the next change.
    watcher(true);
    return;
  }
  for (const sent of waiting) {
    if (outbox.get(sent.change.label) === sent) outbox.delete(sent.change.label);
  }
  watcher(false);
  announce(waiting.flatMap(({ change }) => change.entries ?? []));
}

/** Resolves once all that has been sent so far has been tried. */
export const tried = (): Promise<void> => sending;

export const hasUnsaved = (): boolean => outbox.size > 0;

export function unsaved(): Parcel {
  const changes = [...outbox.values()].map(({ change }) => change);
  return {
    entries: changes.flatMap((change) => change.entries ?? []),
    saves: changes.flatMap((change) => change.saves?.() ?? []),
  };
}

/** Takes back the changes that hold a save which `matches`, and returns their saves. */
export function withdraw(matches: (save: Save) => boolean): Save[] {
  const withdrawn: Save[] = [];
  for (const [label, { change }] of outbox) {
    const saves = change.saves?.() ?? [];
    if (!saves.some(matches)) continue;
    outbox.delete(label);
    withdrawn.push(...saves);
  }
  tellWatcherSoon();
  return withdrawn;
}
