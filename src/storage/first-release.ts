import { openDB } from 'idb';
import * as v from 'valibot';
import { isObject } from '../game/fields';
import { Refusal } from '../game/refusal';
import { writeGameFile } from '../replay/formats/write-file';
import { readAll, reading, together, writing } from './database';
import { entriesIn, takeEntries } from './entries';
import { time, timeAfter } from './fields';
import { digest } from './games/identity';
import { mergeIntoRows, sendSave } from './games/rows';
import { cardIdOf, isWrittenFile, type Save, saveOfFirstRelease } from './games/save';
import { type Outline, outlineOf, outlineSchema } from './games/summary';
import { localKeys, readLocal, writeLocal } from './local';
import { Cancelled, pace, readInSlices } from './slices';

// The first release kept games in the database `taffy-tangle`, and progress in local storage. Both
// are only read, and read again whenever they change, since a tab may still be running that release.

const STORES = ['files', 'summaries'];
const BATCH = 100;

export function importFirstProgress(): void {
  const asBackup = {
    bestScores: readLocal('best-scores'),
    daily: readLocal('daily'),
    levels: readLocal('levels'),
    tictactoe: readLocal('tictactoe'),
  };
  takeEntries(entriesIn(asBackup));
}

interface OldRow {
  readonly id: string;
  readonly summary: unknown;
  readonly text: unknown;
}

/** Keeps a row from being imported twice, and so a deleted game from coming back. */
const receipt = v.object({
  revision: v.string(),
  /** Null for a row that could not be read. */
  card: v.nullable(v.string()),
  game: v.optional(v.string()),
  received: v.optional(v.boolean()),
  name: v.optional(v.string()),
  named: v.optional(time),
});
type Receipt = v.InferOutput<typeof receipt>;

const revisionOf = (summary: unknown): string =>
  isObject(summary) ? String(summary.revision) : '';

/** The rows that have changed since their receipts. */
async function changedRows(receipts: ReadonlyMap<string, Receipt>): Promise<OldRow[]> {
  const database = await openDB('taffy-tangle', 1, {
    upgrade(empty) {
      for (const name of STORES) empty.createObjectStore(name);
    },
  });
  try {
    const listing = database.transaction(STORES);
    const [fileIds, ids, values] = await together(
      () => listing.objectStore('files').getAllKeys(),
      () => listing.objectStore('summaries').getAllKeys(),
      () => listing.objectStore('summaries').getAll(),
      () => listing.done,
    );
    const summaries = new Map(ids.map((id, index) => [id, values[index]]));
    const changed = [...new Set([...fileIds, ...ids])]
      .map(String)
      .filter((id) => receipts.get(id)?.revision !== revisionOf(summaries.get(id)));
    const rows: OldRow[] = [];
    for (let at = 0; at < changed.length; at += BATCH) {
      const transaction = database.transaction(STORES);
      const read = async (id: string): Promise<OldRow> => {
        const [text, summary] = await Promise.all(
          STORES.map((name) => transaction.objectStore(name).get(id)),
        );
        return { id, text, summary };
      };
      const batch = changed.slice(at, at + BATCH);
      const [some] = await Promise.all([Promise.all(batch.map(read)), transaction.done]);
      rows.push(...some);
    }
    return rows;
  } finally {
    database.close();
  }
}

/** A row with a sound summary needs no replay, so even a large library comes over at once. */
async function contentsOf({ text, summary }: OldRow): Promise<[Save['file'], Outline]> {
  // Fetched here, since most players have no such rows.
  const { parseJson } = await import('../replay/formats/text');
  const data = parseJson(typeof text === 'string' ? text : '');
  const outline = v.safeParse(outlineSchema, summary);
  if (outline.success && isWrittenFile(data))
    return [data, { ...outline.output, level: outline.output.level ?? null }];
  const record = await readInSlices(data);
  return [writeGameFile(record), outlineOf(record)];
}

/** Null if the row is damaged. */
async function saveOf(row: OldRow, before: Receipt | undefined): Promise<Save | null> {
  let contents: [Save['file'], Outline];
  try {
    contents = await contentsOf(row);
  } catch (error) {
    if (error instanceof Cancelled || !(error instanceof Refusal)) throw error;
    return null;
  }
  const save = saveOfFirstRelease(...contents, isObject(row.summary) ? row.summary : {});
  // That release did not note when a game was named or edited. It is later than any backup of it.
  if (!before?.game) return { ...save, named: save.named && save.named + 1 };
  const { game, received, name, named = 0 } = before;
  return {
    ...save,
    game: save.file.date || received !== save.received ? save.game : game,
    changed: timeAfter(save.changed),
    named: name === save.file.name ? named : timeAfter(named),
  };
}

async function importRows(rows: OldRow[], receipts: ReadonlyMap<string, Receipt>): Promise<void> {
  const read: [OldRow, Save | null][] = [];
  for (const row of rows) {
    await pace();
    // One whose opening is cancelled stays where it is, for the next time.
    await saveOf(row, receipts.get(row.id)).then(
      (save) => read.push([row, save]),
      () => {},
    );
  }
  const saves = read.flatMap(([, save]) => save ?? []);
  try {
    await writing(async (transaction) => {
      await mergeIntoRows(transaction, saves);
      for (const [{ id, text, summary }, save] of read) {
        const kept = typeof text === 'string' ? text : JSON.stringify({ text, summary });
        if (!save) await transaction.objectStore('saves').put(kept, `damaged-${digest(id)}`);
        const made: Receipt = {
          revision: revisionOf(summary),
          card: save && cardIdOf(save),
          game: save?.game,
          received: save?.received,
          name: save?.file.name,
          named: save?.named,
        };
        await transaction.objectStore('imported').put(made, id);
      }
    });
  } catch (error) {
    // With no room for a copy, the games can still be played and backed up from the outbox.
    for (const save of saves) sendSave(save);
    throw error;
  }
}

async function importGames(): Promise<void> {
  const stored = await reading((transaction) => readAll(transaction, 'imported'));
  const receipts = new Map(stored.flatMap(([id, row]) => (v.is(receipt, row) ? [[id, row]] : [])));
  const rows = await changedRows(receipts);
  for (let at = 0; at < rows.length; at += BATCH) {
    await importRows(rows.slice(at, at + BATCH), receipts).catch(() => {});
  }

  // The writes that a closing page had not finished.
  for (const name of localKeys('unsaved/')) {
    const { summary, text } = readLocal(name);
    const id = name.slice('unsaved/'.length);
    const save = await saveOf({ id, summary, text }, receipts.get(id)).catch(() => null);
    if (!save) continue;
    await writing((transaction) => mergeIntoRows(transaction, [save])).then(
      () => writeLocal(name, undefined),
      () => sendSave(save),
    );
  }
}

let importing: Promise<boolean> | null = null;

/** Brings over whatever is new there, and says whether it could look. */
export function importFirstGames(): Promise<boolean> {
  importing ??= importGames()
    .then(
      () => true,
      () => false,
    )
    .finally(() => {
      importing = null;
    });
  return importing;
}

/** The browser's history may still name a game by its id in the first release. */
export async function cardOfFirstId(id: string): Promise<string | null> {
  const row = await reading((transaction) => transaction.objectStore('imported').get(id));
  return v.is(receipt, row) ? row.card : null;
}
