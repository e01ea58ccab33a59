import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Summary } from './summary';

// What comes out is `unknown`: a disk, a crash or a later version may have left anything there.
interface Stores extends DBSchema {
  /** Each game's file, as text. These are the truth. */
  files: { key: string; value: unknown };
  /** A `Summary` of each, which can be made again from the file. */
  summaries: { key: string; value: unknown };
}

export interface Write {
  readonly summary: Summary;
  readonly text: string;
  /** The revision that the writer started from. */
  readonly base: string | null;
}

export interface Row {
  readonly id: string;
  readonly summary: unknown;
  readonly text: unknown;
}

const BOTH = ['files', 'summaries'] as const;

let connection: Promise<IDBPDatabase<Stores>> | null = null;

function connect(): Promise<IDBPDatabase<Stores>> {
  const forget = (): void => {
    connection = null;
  };
  connection ??= openDB<Stores>('taffy-tangle', 1, {
    upgrade(database) {
      for (const name of BOTH) database.createObjectStore(name);
    },
    // A later version in another tab must be able to upgrade.
    blocking: (_from, _to, event) => {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

export const writerOf = (revision: unknown): string => String(revision).split(':')[0];

/** Stores a game, unless someone else has changed it since `base`. Says whether it did. */
export async function writeRow({ summary, text, base }: Write): Promise<boolean> {
  const transaction = (await connect()).transaction(BOTH, 'readwrite');
  const write = async (): Promise<boolean> => {
    const summaries = transaction.objectStore('summaries');
    const stored = ((await summaries.get(summary.id)) as Partial<Summary> | undefined)?.revision;
    if (stored && base !== stored && writerOf(stored) !== writerOf(summary.revision)) return false;
    await Promise.all([
      transaction.objectStore('files').put(text, summary.id),
      summaries.put(summary, summary.id),
    ]);
    return true;
  };
  const [written] = await Promise.all([write(), transaction.done]);
  return written;
}

export async function readRow(id: string): Promise<Row | null> {
  const transaction = (await connect()).transaction(BOTH);
  const [text, summary] = await Promise.all(
    BOTH.map((name) => transaction.objectStore(name).get(id)),
  );
  return text === undefined && summary === undefined ? null : { id, summary, text };
}

/** Every game's summary by id; undefined for a file that has none. */
export async function readSummaries(): Promise<Map<string, unknown>> {
  const transaction = (await connect()).transaction(BOTH);
  const summaries = transaction.objectStore('summaries');
  const [fileIds, ids, values] = await Promise.all([
    transaction.objectStore('files').getAllKeys(),
    summaries.getAllKeys(),
    summaries.getAll(),
  ]);
  const all = new Map<string, unknown>(fileIds.map((id) => [id, undefined]));
  for (const [index, id] of ids.entries()) all.set(id, values[index]);
  return all;
}

/** Sets both halves of a row as they are; an undefined half is deleted. */
export async function replaceRow({ id, summary, text }: Row): Promise<void> {
  const transaction = (await connect()).transaction(BOTH, 'readwrite');
  const set = async (name: (typeof BOTH)[number], value: unknown): Promise<unknown> => {
    const store = transaction.objectStore(name);
    return value === undefined ? store.delete(id) : store.put(value, id);
  };
  await Promise.all([set('files', text), set('summaries', summary), transaction.done]);
}
