import { isObject } from '../game/fields';
import { Refusal } from '../game/refusal';
import { holdsMovesOf } from '../replay/edit';
import { REFUSE_FILE } from '../replay/formats/refusals';
import { parseJson } from '../replay/formats/text';
import { writeGameFile, writeSetup } from '../replay/formats/write-file';
import type { GameRecord } from '../replay/record';
import { bestScores, readBestScores, submitResult } from './best-scores';
import { dailyLog, noteDay, readDailyLog } from './daily-log';
import { levelProgress, noteWin, readLevelProgress } from './level-progress';
import { listGames, loadGame, loadRow } from './library';
import { newId } from './outbox';
import { readInSlices } from './reading';
import { SavedGame } from './saved-game';
import { readSettings, settings } from './settings';
import { type Filing, fingerprintOf, isListed } from './summary';
import { ticTacToe } from './tictactoe';

const FORMAT = 'taffy-tangle-backup';
const VERSION = 1;

export const MAX_BACKUP_BYTES = 256 * 1024 * 1024;

/** Boards that were dealt and never played are restored too, but not counted, since no list shows them. */
export interface Restored {
  added: number;
  known: number;
  /** Why each game that was left out was left out. */
  refusals: string[];
}

export const isBackup = (data: unknown): data is Record<string, unknown> =>
  isObject(data) && data.format === FORMAT;

/** Everything that the browser keeps, as one JSON text. Damaged games go along as they are. */
export async function makeBackup(): Promise<string> {
  const { games, damaged } = await listGames();
  const filings = [...games, ...damaged.map((id) => ({ id, updated: 0, setAside: true }))];
  const entries = await Promise.all(
    filings.map(async ({ id, updated, setAside }) => ({
      id,
      updated,
      setAside,
      file: (await loadRow(id))?.text,
    })),
  );
  const backup = {
    format: FORMAT,
    version: VERSION,
    settings: settings.value,
    bestScores: bestScores.value,
    daily: dailyLog.value,
    levels: levelProgress.value,
    tictactoe: ticTacToe.value,
  };
  return `${JSON.stringify({ ...backup, games: entries })}\n`;
}

/** Merges a backup into what is here. Nothing that is here is lost, except settings. */
export async function restoreBackup(backup: Record<string, unknown>): Promise<Restored> {
  if (Number(backup.version) > VERSION) throw REFUSE_FILE.tooNew();
  if (!Array.isArray(backup.games)) throw REFUSE_FILE.backupWithoutGames();

  const restored: Restored = { added: 0, known: 0, refusals: [] };
  const fingerprints = new Set((await listGames()).games.map((game) => game.fingerprint));
  for (const [index, entry] of backup.games.entries()) {
    try {
      if (!isObject(entry) || typeof entry.file !== 'string') throw REFUSE_FILE.entryWithoutFile();
      const record = await readInSlices(parseJson(entry.file));
      const isNew = await restoreGame(record, entry, fingerprints);
      if (isListed({ ...record, ...record.notes })) restored[isNew ? 'added' : 'known']++;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      restored.refusals.push(`game ${index + 1}: ${error.message}`);
    }
  }

  const { settings: theirSettings, bestScores: theirBests } = backup;
  if (isObject(theirSettings))
    settings.update((ours) => readSettings({ ...ours, ...theirSettings }));
  for (const [kind, table] of Object.entries(
    readBestScores(isObject(theirBests) ? theirBests : {}),
  )) {
    for (const [league, figure] of Object.entries(table)) {
      if (figure !== undefined) submitResult({ league, figure, assisted: kind === 'assisted' });
    }
  }
  for (const [date, day] of Object.entries(
    readDailyLog(isObject(backup.daily) ? backup.daily : {}).days,
  )) {
    if (day) noteDay(date, day);
  }
  const { won } = readLevelProgress(isObject(backup.levels) ? backup.levels : {});
  for (const [number, win] of Object.entries(won)) if (win) noteWin(Number(number), win);
  const { tictactoe: theirSeries } = backup;
  if (isObject(theirSeries)) ticTacToe.update((ours) => ({ ...theirSeries, ...ours }));
  return restored;
}

/** Says whether the game brought anything new. */
async function restoreGame(
  record: GameRecord,
  entry: Record<string, unknown>,
  fingerprints: Set<string>,
): Promise<boolean> {
  const filing: Filing = {
    id: typeof entry.id === 'string' && entry.id ? entry.id : newId(),
    revision: '',
    updated: Math.min(Date.now(), Math.max(0, Number(entry.updated) || 0)),
    setAside: entry.setAside === true,
  };
  const fingerprint = fingerprintOf(writeGameFile(record));
  if (fingerprints.has(fingerprint)) return false;
  fingerprints.add(fingerprint);

  // The same game at another stage: a later one that holds all of ours replaces it. If in doubt, keep both.
  const ours = await loadGame(filing.id).catch(() => 'damaged' as const);
  if (ours instanceof SavedGame && sameStart(ours.record, record)) {
    const weHoldAll = holdsMovesOf(ours.record, record);
    const supersedes = holdsMovesOf(record, ours.record) && filing.updated > ours.filing.updated;
    if (weHoldAll && !supersedes) return false;
    if (supersedes) {
      record.notes.name = ours.record.notes.name ?? record.notes.name;
      await new SavedGame(record, { ...filing, revision: ours.filing.revision }).save();
      return true;
    }
  }
  await new SavedGame(record, ours ? { ...filing, id: newId() } : filing).save();
  return true;
}

const sameStart = (a: GameRecord, b: GameRecord): boolean =>
  JSON.stringify(writeSetup(a.setup)) === JSON.stringify(writeSetup(b.setup));
