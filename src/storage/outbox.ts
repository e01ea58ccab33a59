import { signal } from '@preact/signals';
import { type Write, writeRow, writerOf } from './database';
import { storageFailed } from './local';
import { isSummary } from './summary';

const RESCUE_PREFIX = 'taffy-tangle/unsaved/';

/** The newest write of each game that is not yet safely stored. Readers look here first. */
export const outbox = new Map<string, Write>();

/** For each writer whose game another tab changed meanwhile, the id that its copy now goes by. */
export const renamed = signal<ReadonlyMap<string, string>>(new Map());

export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');

let sending: Promise<void> = Promise.resolve();
let leaving = false;

/** Stores a write soon, and resolves once that has been tried. It never rejects. */
export function send(write: Write): Promise<void> {
  outbox.set(write.summary.id, write);
  if (leaving) rescue();
  sending = sending.then(flush);
  return sending;
}

async function flush(): Promise<void> {
  // The loop also meets the writes that arrive while it waits.
  for (const [id, write] of outbox) {
    try {
      if (!(await writeRow(write))) keepApart(id);
      else if (outbox.get(id) === write) outbox.delete(id);
      if (!outbox.has(id)) forgetRescue(id);
    } catch {
      // It stays here, so that play and export go on, and is tried again with the next write.
      storageFailed.value = true;
    }
  }
}

function keepApart(id: string): void {
  const write = outbox.get(id);
  if (!write) return;
  const summary = { ...write.summary, id: newId() };
  outbox.delete(id);
  outbox.set(summary.id, { ...write, summary, base: null });
  renamed.value = new Map(renamed.peek()).set(writerOf(summary.revision), summary.id);
}

// IndexedDB may not finish a write while the page is closing. Local storage always does.

function rescue(): void {
  try {
    for (const [id, write] of outbox)
      localStorage.setItem(RESCUE_PREFIX + id, JSON.stringify(write));
  } catch {
    // Nothing more can be done for a page that is going.
  }
}

export function forgetRescue(id: string): void {
  try {
    localStorage.removeItem(RESCUE_PREFIX + id);
  } catch {
    // Then nothing was rescued either.
  }
}

async function resendRescued(): Promise<void> {
  for (const key of Object.keys(localStorage).filter((name) => name.startsWith(RESCUE_PREFIX))) {
    try {
      const write: Write = JSON.parse(localStorage.getItem(key) ?? '');
      if (isSummary(write.summary)) void send(write);
    } catch {
      // A damaged one must not keep the others from being saved.
    }
  }
  await sending;
}

let resent: Promise<void> = Promise.resolve();

/** Takes up what the last page left unsaved, and sees to it that this one leaves nothing. */
export function startRescuing(): void {
  addEventListener('pagehide', () => {
    leaving = true;
    rescue();
  });
  addEventListener('pageshow', () => {
    leaving = false;
  });
  resent = resendRescued().catch(() => {});
}

/** Resolves once what the last page left unsaved has been taken up. */
export const rescued = (): Promise<void> => resent;
