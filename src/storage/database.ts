import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { storageFailed } from './local';
import { REFUSE_STORAGE } from './refusals';

// What comes out is `unknown`: a disk, a crash or a later version may have left anything there.
interface Stores extends DBSchema {
  /** The values of every `Collection`, by its name and their key. */
  entries: { key: [string, string]; value: unknown };
  /** The saves of each game. */
  saves: { key: string; value: unknown };
  /** The moves made since those were written, by game and number. */
  journal: { key: [string, number]; value: unknown };
  /** What the library lists for each game. It can be made again from the other two. */
  heads: { key: string; value: unknown };
  /** What became of each game in the first release's database. */
  imported: { key: string; value: unknown };
}

type StoreNames = ['entries', 'saves', 'journal', 'heads', 'imported'];
const STORES: StoreNames = ['entries', 'saves', 'journal', 'heads', 'imported'];

export type Reading = IDBPTransaction<Stores, StoreNames, 'readonly' | 'readwrite'>;
export type Writing = IDBPTransaction<Stores, StoreNames, 'readwrite'>;

let connection: Promise<IDBPDatabase<Stores>> | null = null;

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => {});
  connection = null;
}

function connect(): Promise<IDBPDatabase<Stores>> {
  // Not an upgrade of the first release's database, which a tab that still runs it must keep.
  connection ??= openDB<Stores>('taffy-tangle-2', 1, {
    upgrade(database) {
      for (const name of STORES) database.createObjectStore(name);
    },
    // A later version in another tab must be able to upgrade.
    blocking: disconnect,
    terminated: disconnect,
  });
  return connection;
}

async function transact<Mode extends 'readonly' | 'readwrite', T>(
  mode: Mode,
  work: (transaction: IDBPTransaction<Stores, StoreNames, Mode>) => Promise<T>,
): Promise<T> {
  try {
    const transaction = (await connect()).transaction(STORES, mode);
    const working = work(transaction).catch((error) => {
      transaction.abort();
      throw error;
    });
    const [result] = await Promise.all([working, transaction.done]);
    return result;
  } catch (cause) {
    // Phones drop the connection without a word, so the next attempt makes a new one.
    disconnect();
    storageFailed.value = true;
    const refusal = REFUSE_STORAGE[mode === 'readonly' ? 'cannotRead' : 'cannotWrite']();
    throw Object.assign(refusal, { cause });
  }
}

/** Runs `work` in one transaction, or refuses. It may await nothing but the transaction. */
export const reading = <T>(work: (transaction: Reading) => Promise<T>): Promise<T> =>
  transact('readonly', work);

/** The same for changes, which are stored all together or not at all. */
export const writing = <T>(work: (transaction: Writing) => Promise<T>): Promise<T> =>
  transact('readwrite', work);

/** Makes requests side by side. As `Promise.all`, but one that throws leaves no other unwatched. */
export const together = <Results extends unknown[]>(
  ...requests: { [Index in keyof Results]: () => Promise<Results[Index]> }
): Promise<Results> => Promise.all(requests.map(async (request) => request())) as Promise<Results>;

/** A whole store, as keys with their values. */
export async function readAll<Name extends StoreNames[number]>(
  transaction: Reading,
  name: Name,
): Promise<[Stores[Name]['key'], unknown][]> {
  const store = transaction.objectStore(name);
  const [keys, values] = await together(
    () => store.getAllKeys(),
    () => store.getAll(),
  );
  return keys.map((key, index) => [key as Stores[Name]['key'], values[index]]);
}
