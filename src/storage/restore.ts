import * as v from 'valibot';
import { isObject } from '../game/fields';
import { Refusal } from '../game/refusal';
import { REFUSE_FILE } from '../replay/formats/refusals';
import { parseJson } from '../replay/formats/text';
import { writeGameFile } from '../replay/formats/write-file';
import { BACKUP_VERSION } from './backup';
import { writing } from './database';
import { absorbEntries, entriesIn, writeEntries } from './entries';
import { importFirstGames } from './first-release';
import { identityOf } from './games/identity';
import { gamesOf, holdsMovesOf, mergeSaves } from './games/merge';
import { byRow, mergeIntoRows } from './games/rows';
import { filingSchema, rowOf, type Save, saveOfFirstRelease, summaryOf } from './games/save';
import { isListed, outlineOf } from './games/summary';
import { tried } from './outbox';
import { REFUSE_STORAGE } from './refusals';
import { lastOpponent, readSettings, settings } from './settings';
import { type Progress, pace, readInSlices } from './slices';
import { announce } from './tabs';

/** Games are stored this many at a time, so an interruption costs no more than that. */
const BATCH = 50;

/** Boards that were dealt and never played are restored too, but not counted, since no list shows them. */
export interface Restored {
  added: number;
  /** They were here at an earlier stage, or under another name. */
  updated: number;
  known: number;
  /** Why each game that was left out was left out. */
  readonly refusals: Refusal[];
  /** What ended it before the last game, if anything did. */
  stopped: 'cancelled' | Refusal | null;
}

export interface RestoreOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/**
 * Merges a backup into what is here. Nothing that is here is lost, except settings. It goes past the
 * outbox, so that only what is really stored is counted, and it refuses if nothing can be.
 */
export async function restoreBackup(
  backup: Record<string, unknown>,
  { signal, onProgress }: RestoreOptions = {},
): Promise<Restored> {
  if (Number(backup.version) > BACKUP_VERSION) throw REFUSE_FILE.tooNew();
  const { games } = backup;
  if (!Array.isArray(games)) throw REFUSE_STORAGE.backupWithoutGames();
  await restoreProgress(backup);
  await importFirstGames();
  await tried();

  const restored: Restored = { added: 0, updated: 0, known: 0, refusals: [], stopped: null };
  const batch: Save[][] = [];
  try {
    for (const [index, entry] of games.entries()) {
      await pace();
      if (signal?.aborted) {
        restored.stopped = 'cancelled';
        break;
      }
      onProgress?.({ done: index, total: games.length });
      await savesOf(entry).then(
        (saves) => batch.push(saves),
        (error) => {
          if (!(error instanceof Refusal)) throw error;
          restored.refusals.push(error.within({ game: index + 1 }));
        },
      );
      if (batch.length === BATCH) await store(batch.splice(0), restored);
    }
    await store(batch, restored);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    restored.stopped = error;
  }
  announce();
  return restored;
}

/** The small data goes first, and all at once. */
async function restoreProgress(backup: Record<string, unknown>): Promise<void> {
  const entries = entriesIn(backup);
  await writing((transaction) => writeEntries(transaction, entries));
  absorbEntries(entries);
  announce(entries);

  const { settings: theirs, tictactoe } = backup;
  // One from before there was music has one volume for both.
  if (isObject(theirs))
    settings.update((ours) =>
      readSettings({ ...ours, musicVolume: theirs.volume ?? ours.musicVolume, ...theirs }),
    );
  const opponent = isObject(tictactoe) && tictactoe.opponent;
  if (typeof opponent === 'string') lastOpponent.update(() => ({ opponent }));
}

/** A game's save, and then the earlier ones that came with it. */
async function savesOf(entry: unknown): Promise<Save[]> {
  const earlier: unknown[] = isObject(entry) && Array.isArray(entry.earlier) ? entry.earlier : [];
  const saves: Save[] = [];
  for (const each of [entry, ...earlier]) saves.push(await saveOf(each));
  return saves;
}

/** Each game is replayed, so that nothing enters the library which cannot be opened. */
async function saveOf(entry: unknown): Promise<Save> {
  if (!isObject(entry) || typeof entry.file !== 'string') throw REFUSE_STORAGE.entryWithoutFile();
  const record = await readInSlices(parseJson(entry.file));
  const [file, outline] = [writeGameFile(record), outlineOf(record)];
  const filing = v.safeParse(filingSchema, entry);
  if (!filing.success) return saveOfFirstRelease(file, outline, entry);
  return { ...filing.output, game: identityOf(file, filing.output.game), file, outline };
}

async function store(games: readonly Save[][], restored: Restored): Promise<void> {
  const rows = await writing((transaction) => mergeIntoRows(transaction, games.flat()));
  for (const saves of games) {
    await pace();
    const [save] = saves;
    const before = rows.get(rowOf(save)) ?? [];
    const after = mergeSaves(before, byRow(saves).get(rowOf(save)) ?? []);
    rows.set(rowOf(save), after);
    if (isListed(summaryOf(save))) restored[effectOf(gamesOf(before), gamesOf(after))]++;
  }
}

function effectOf(before: readonly Save[], after: readonly Save[]): 'added' | 'updated' | 'known' {
  const listed = (games: readonly Save[]): number => games.map(summaryOf).filter(isListed).length;
  if (listed(after) > listed(before)) return 'added';
  const looksAsBefore = (game: Save): boolean =>
    before.some(
      (old) =>
        holdsMovesOf(old, game) &&
        old.file.name === game.file.name &&
        old.outline.status === game.outline.status &&
        old.outline.size === game.outline.size,
    );
  return after.every(looksAsBefore) ? 'known' : 'updated';
}
