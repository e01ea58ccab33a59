import { Refusal } from '../game/refusal';
import { REFUSE_FILE } from '../replay/formats/refusals';
import { parseJson } from '../replay/formats/text';
import { writeGameFile } from '../replay/formats/write-file';
import type { GameRecord } from '../replay/record';
import { type Row, readRow, readSummaries, replaceRow, writerOf } from './database';
import { storageFailed } from './local';
import { forgetRescue, outbox, rescued, send } from './outbox';
import { Cancelled, readInSlices } from './reading';
import { SavedGame } from './saved-game';
import { fingerprintOf, isSummary, type Summary, summariseGame } from './summary';

export interface Listing {
  /** The last played first. */
  readonly games: readonly Summary[];
  /** The ids of records that cannot be read. They are kept, in case someone can mend them. */
  readonly damaged: readonly string[];
}

/** The viewer asks for a game straight after it is added, and need not replay it a second time. */
let justAdded: SavedGame | null = null;

/** Without storage the library is whatever this page still holds. */
async function orElse<T>(attempt: () => Promise<T>, fallback: T): Promise<T> {
  await rescued();
  try {
    return await attempt();
  } catch {
    storageFailed.value = true;
    return fallback;
  }
}

export async function listGames(): Promise<Listing> {
  // Taken first: a write may leave the outbox while the database is being read.
  const unsent = [...outbox.values()];
  const stored = await orElse(readSummaries, new Map<string, unknown>());
  for (const { summary } of [...unsent, ...outbox.values()]) stored.set(summary.id, summary);

  const games: Summary[] = [];
  const damaged: string[] = [];
  for (const [id, value] of stored) {
    const summary = isSummary(value) && value.id === id ? value : await summariseAgain(id);
    if (summary) games.push(summary);
    else damaged.push(id);
  }
  return { games: games.sort((a, b) => b.updated - a.updated), damaged };
}

async function summariseAgain(id: string): Promise<Summary | null> {
  const record = (await loadGame(id).catch(() => null))?.record;
  if (!record) return null;
  return summariseGame(record, { id, revision: '', updated: dateOf(record) ?? 0, setAside: true });
}

function dateOf({ notes: { date } }: GameRecord): number | null {
  const time = Date.parse(date ?? '');
  return Number.isNaN(time) ? null : Math.min(Date.now(), Math.max(0, time));
}

/** A game as it is stored, whether or not that makes sense. */
export async function loadRow(id: string): Promise<Row | null> {
  await rescued();
  const unsent = outbox.get(id);
  return unsent ? { id, ...unsent } : orElse(() => readRow(id), null);
}

async function recordOf({ text }: Row): Promise<GameRecord> {
  try {
    if (typeof text !== 'string') throw REFUSE_FILE.rowWithoutFile();
    return await readInSlices(parseJson(text));
  } catch (error) {
    if (error instanceof Cancelled || !(error instanceof Refusal)) throw error;
    throw REFUSE_FILE.savedGameDamaged({ cause: error });
  }
}

/** Null if there is no such game; refuses if there is one that cannot be read. */
export async function loadGame(id: string): Promise<SavedGame | null> {
  const row = await loadRow(id);
  const added = justAdded;
  justAdded = null;
  if (!row) return null;
  if (added?.id === id && isSummary(row.summary) && added.knows(row.summary.revision)) return added;
  // A write that this page has not yet sent is taken over, rather than competed with.
  const unsent = outbox.get(id);
  const record = await recordOf(row);
  const stored = (row.summary ?? {}) as Partial<Summary>;
  const { updated, setAside } = isSummary(stored)
    ? stored
    : { updated: Date.now(), setAside: true };
  const filing = { id, revision: stored.revision ?? '', updated, setAside };
  if (!unsent) return new SavedGame(record, filing);
  return new SavedGame(
    record,
    { ...filing, revision: unsent.base ?? '' },
    writerOf(filing.revision),
  );
}

/** Adds a game from a file or a link, unless the library has it already. Returns its id. */
export async function addGame(record: GameRecord): Promise<string> {
  const fingerprint = fingerprintOf(writeGameFile(record));
  const known = (await listGames()).games.find((game) => game.fingerprint === fingerprint);
  if (known) return known.id;
  const game = new SavedGame(record);
  // Looking at someone's game must not make it the one that "Continue" opens.
  await game.save({ setAside: true, updated: dateOf(record) ?? Date.now() });
  justAdded = game;
  return game.id;
}

/** Returns a function that brings the game back. */
export async function deleteGame(id: string): Promise<() => Promise<void>> {
  const unsent = outbox.get(id);
  const row = await loadRow(id);
  outbox.delete(id);
  forgetRescue(id);
  await orElse(() => replaceRow({ id, summary: undefined, text: undefined }), undefined);
  return async () => {
    if (unsent) await send(unsent);
    else if (row) await orElse(() => replaceRow(row), undefined);
  };
}

/** Takes a game out of play, or away altogether if it `isEmpty`, unless another tab has gone on with it. */
export async function setGameAside(game: SavedGame, isEmpty: boolean): Promise<void> {
  const stored = (await loadRow(game.id))?.summary;
  if (isSummary(stored) && !game.knows(stored.revision)) return;
  await (isEmpty ? deleteGame(game.id) : game.save({ setAside: true }));
}

/** Asks the browser not to clear the library when space runs low. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}
