import * as v from 'valibot';
import { type Reading, together, type Writing } from '../database';
import { count, newId, time } from '../fields';
import { send } from '../outbox';
import { gamesOf, mergeSaves } from './merge';
import { isSave, rowOf, type Save, splitCardId, summaryOf } from './save';
import { outlineSchema, summarySchema } from './summary';

// How a game lies in the database. Writing all its saves takes as long as the game is, so a move
// that only lengthens the main line goes into a journal instead.

/** The journal is folded into the saves when it passes this, plus an eighth of the game. */
const JOURNAL_MOVES = 256;

export const headSchema = v.object({
  /** It changes with every write, so that a tab can tell whether another has been here. */
  revision: v.string(),
  journalled: count,
  cards: v.array(summarySchema),
});

type Head = v.InferOutput<typeof headSchema>;

const journalMove = v.object({
  action: v.string(),
  thinkMs: v.nullable(count),
  checksum: v.string(),
  outline: outlineSchema,
  updated: time,
  changed: time,
  writer: v.string(),
});

export type JournalMove = v.InferOutput<typeof journalMove>;

const journalRow = v.object({ ...journalMove.entries, index: count });

/** Which save of a row an open game is, for as long as the row has this revision. */
export interface Place {
  readonly revision: string;
  readonly index: number;
  readonly writer: string;
}

export interface Row {
  readonly saves: Save[];
  readonly revision: string | null;
  /** What stands there instead of saves, if they cannot be read. */
  readonly damage?: unknown;
}

const journalOf = (row: string): IDBKeyRange => IDBKeyRange.bound([row, 0], [row, Infinity]);

export async function readRow(transaction: Reading, row: string): Promise<Row> {
  const [saves = [], journal, head] = await together(
    () => transaction.objectStore('saves').get(row),
    () => transaction.objectStore('journal').getAll(journalOf(row)),
    () => transaction.objectStore('heads').get(row),
  );
  if (!Array.isArray(saves) || !saves.every(isSave)) {
    return { saves: [], revision: null, damage: saves };
  }
  for (const move of journal) {
    // Later moves mean nothing without this one. With no revision, the next write mends the row.
    if (!v.is(journalRow, move) || !saves[move.index]) return { saves, revision: null };
    saves[move.index] = extended(saves[move.index], move);
  }
  return { saves, revision: v.is(headSchema, head) ? head.revision : null };
}

/** The save has just been read, so its lists are its own to add to. */
function extended(save: Save, move: JournalMove): Save {
  const { action, thinkMs, checksum, outline, updated, changed, writer } = move;
  const { file } = save;
  const { moves = [] } = file;
  if (thinkMs !== null) file.times ??= moves.map(() => null);
  file.times?.push(thinkMs);
  file.position = { line: 0, after: moves.push(action) };
  file.checksum = checksum;
  return { ...save, outline, writer, updated, changed };
}

/** Replaces a row, or with no saves deletes it. Returns its new revision. */
export async function writeRow(
  transaction: Writing,
  row: string,
  saves: readonly Save[],
): Promise<string> {
  const head: Head = { revision: newId(), journalled: 0, cards: gamesOf(saves).map(summaryOf) };
  const set = async (name: 'saves' | 'heads', value: unknown): Promise<unknown> => {
    const store = transaction.objectStore(name);
    return saves.length > 0 ? store.put(value, row) : store.delete(row);
  };
  await together(
    () => set('saves', saves),
    () => set('heads', head),
    () => transaction.objectStore('journal').delete(journalOf(row)),
  );
  return head.revision;
}

/** The saves of a row that is about to be written. Damage is moved out of the way, and kept. */
export async function openRow(transaction: Writing, row: string): Promise<Save[]> {
  const { saves, damage } = await readRow(transaction, row);
  if (damage !== undefined)
    await transaction.objectStore('saves').put(damage, `damaged-${newId()}`);
  return saves;
}

export function byRow(saves: readonly Save[]): Map<string, Save[]> {
  const rows = new Map<string, Save[]>();
  for (const save of saves) rows.set(rowOf(save), [...(rows.get(rowOf(save)) ?? []), save]);
  return rows;
}

/** Returns what each row held before. */
export async function mergeIntoRows(
  transaction: Writing,
  saves: readonly Save[],
): Promise<Map<string, Save[]>> {
  const before = new Map<string, Save[]>();
  for (const [row, more] of byRow(saves)) {
    const kept = await openRow(transaction, row);
    const merged = mergeSaves(kept, more);
    if (merged.some((save) => !kept.includes(save))) await writeRow(transaction, row, merged);
    before.set(row, kept);
  }
  return before;
}

export function sendSave(save: Save): void {
  void send({
    label: `${rowOf(save)}/${save.writer}/${save.changed}`,
    saves: () => [save],
    write: async (transaction) => void (await mergeIntoRows(transaction, [save])),
  });
}

/** Adds moves to a save at a cost that its length does not change. Null if it must be written whole. */
export async function journalMoves(
  transaction: Writing,
  row: string,
  place: Place,
  moves: readonly JournalMove[],
): Promise<Place | null> {
  const head = await transaction.objectStore('heads').get(row);
  if (!v.is(headSchema, head) || head.revision !== place.revision) return null;
  const last = moves.at(-1);
  if (!last) return place;
  const journalled = head.journalled + moves.length;
  if (journalled > JOURNAL_MOVES + last.outline.size / 8) return null;

  const cards = head.cards.map((card) =>
    splitCardId(card.id).writer === place.writer
      ? { ...card, ...last.outline, id: `${row}/${last.writer}`, updated: last.updated }
      : card,
  );
  const next: Head = { revision: newId(), journalled, cards };
  for (const [number, move] of moves.entries()) {
    const key: [string, number] = [row, head.journalled + number];
    await transaction.objectStore('journal').put({ ...move, index: place.index }, key);
  }
  await transaction.objectStore('heads').put(next, row);
  return { revision: next.revision, index: place.index, writer: last.writer };
}
