import { type IDBPDatabase, openDB } from 'idb';
import * as v from 'valibot';
import { count } from './fields';
import { pace } from './slices';

/** How often one kind of move was the best, and what passing it over cost. */
const chances = v.object({
  kind: v.string(),
  offered: count,
  missed: count,
  /** The move that gave up most, and how much. */
  move: count,
  loss: count,
});

const study = v.object({
  /** How the game stood. It is studied again when that changes. */
  stamp: v.string(),
  /** Missing for a game that does not count. */
  counts: v.optional(
    v.object({
      league: v.string(),
      /** Points, or in a race moves. Missing unless the game has a result. */
      figure: v.optional(count),
      bestMove: v.object({ move: count, points: count }),
      /** Where its review is kept, and how much stood there. */
      reviewKey: v.string(),
      reviewSize: count,
      review: v.optional(v.object({ accuracy: v.number(), chances: v.array(chances) })),
    }),
  ),
});

export type Chances = v.InferOutput<typeof chances>;
export type Study = v.InferOutput<typeof study>;

const STORE = 'studies';

/** It can all be found again from the games, so a failure costs only time. */
async function using<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
  try {
    const database = await openDB('taffy-tangle-studies', 1, {
      upgrade: (empty) => empty.createObjectStore(STORE, { keyPath: 'row' }),
    });
    return await use(database).finally(() => database.close());
  } catch {
    return undefined;
  }
}

const stored = v.object({ row: v.string(), study });

/**
 * What replaying each game has shown, by its row, so that none is replayed twice. It grows with the
 * library, so it is no collection: only the stats page reads it, and no backup holds it.
 */
export class Studies {
  private constructor(private readonly byRow: Map<string, Study>) {}

  static async read(): Promise<Studies> {
    const byRow = new Map<string, Study>();
    for (const each of (await using((database) => database.getAll(STORE))) ?? []) {
      if (v.is(stored, each)) byRow.set(each.row, each.study);
      await pace();
    }
    return new Studies(byRow);
  }

  get(row: string): Study | undefined {
    return this.byRow.get(row);
  }

  add(found: ReadonlyMap<string, Study>): Promise<void> {
    return this.change(found, []);
  }

  /** Forgets the games that have been deleted. */
  keepOnly(rows: ReadonlySet<string>): Promise<void> {
    return this.change(
      new Map(),
      [...this.byRow.keys()].filter((row) => !rows.has(row)),
    );
  }

  private async change(found: ReadonlyMap<string, Study>, gone: readonly string[]): Promise<void> {
    if (found.size + gone.length === 0) return;
    for (const [row, study] of found) this.byRow.set(row, study);
    for (const row of gone) this.byRow.delete(row);
    await using(async (database) => {
      const { store, done } = database.transaction(STORE, 'readwrite');
      await Promise.all([
        done,
        ...[...found].map(async ([row, study]) => store.put({ row, study })),
        ...gone.map(async (row) => store.delete(row)),
      ]);
    });
  }
}
