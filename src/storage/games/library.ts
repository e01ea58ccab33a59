import * as v from 'valibot';
import { Refusal } from '../../game/refusal';
import { writeGameFile } from '../../replay/formats/write-file';
import type { GameRecord } from '../../replay/record';
import { readAll, reading, together } from '../database';
import { cardOfFirstId, importFirstGames } from '../first-release';
import { hasUnsaved, tried, unsaved } from '../outbox';
import { REFUSE_STORAGE } from '../refusals';
import { Cancelled, pace, paced, readInSlices } from '../slices';
import { identifying, positionsOf, tracing } from './identity';
import { completed, gamesOf, holdsMovesOf, latestBy, latestOf, mergeSaves } from './merge';
import { byRow, headSchema, type Row, readRow, sendSave } from './rows';
import {
  cardIdOf,
  firstSave,
  ownRowOf,
  rowOf,
  type Save,
  splitCardId,
  summaryOf,
  timeOf,
} from './save';
import { SavedGame } from './saved-game';
import { newestFirst, type Summary } from './summary';

export interface Listing {
  /** The last played first. */
  readonly games: readonly Summary[];
  /** The ids of rows that cannot be read. They are kept, in case someone can mend them. */
  readonly damaged: readonly string[];
  /** Storage could not be read, so there may be more. */
  readonly incomplete: boolean;
}

/** One look at the library: the database, and over it whatever this page has not been able to store. */
export class LibraryView {
  incomplete = false;
  private waiting = new Map<string, Save[]>();

  static async open(): Promise<LibraryView> {
    const view = new LibraryView();
    view.incomplete = !(await importFirstGames());
    await tried();
    if (hasUnsaved()) view.waiting = byRow(unsaved().saves);
    return view;
  }

  /** The head of every row. It is undefined where the saves themselves must be read. */
  async heads(): Promise<Map<string, unknown>> {
    const [rows, heads] = await this.orElse(
      reading((transaction) =>
        together(
          () => transaction.objectStore('saves').getAllKeys(),
          () => readAll(transaction, 'heads'),
        ),
      ),
      [[], []],
    );
    const unread = (row: string): [string, unknown] => [row, undefined];
    return new Map([...rows.map(unread), ...heads, ...[...this.waiting.keys()].map(unread)]);
  }

  async row(key: string): Promise<Row> {
    const stored = await this.orElse(
      reading((transaction) => readRow(transaction, key)),
      { saves: [], revision: null },
    );
    // Merging cannot pause, so a long game is traced for it beforehand.
    for (const { file } of stored.saves) await paced(tracing(file));
    const waiting = this.waiting.get(key);
    return waiting ? { saves: mergeSaves(stored.saves, waiting), revision: null } : stored;
  }

  /** The saves of a row that get a card. A received one that is a stage of your own gets none. */
  async shown(key: string, { saves }: Row): Promise<Save[]> {
    const own = ownRowOf(key) === key ? [] : (await this.row(ownRowOf(key))).saves;
    return latestOf(saves).filter((game) => !own.some((save) => holdsMovesOf(save, game)));
  }

  private orElse<T>(attempt: Promise<T>, fallback: T): Promise<T> {
    return attempt.catch(() => {
      this.incomplete = true;
      return fallback;
    });
  }
}

export async function listGames(): Promise<Listing> {
  const view = await LibraryView.open();
  const heads = await view.heads();
  const games: Summary[] = [];
  const damaged: string[] = [];
  for (const [key, head] of heads) {
    await pace();
    const mayBeOwn = ownRowOf(key) !== key && heads.has(ownRowOf(key));
    if (!mayBeOwn && v.is(headSchema, head)) {
      games.push(...head.cards);
      continue;
    }
    const row = await view.row(key);
    if (row.damage !== undefined) damaged.push(key);
    for (const save of await view.shown(key, row))
      games.push(summaryOf(completed(save, row.saves)));
  }
  games.sort(newestFirst);
  return { games, damaged, incomplete: view.incomplete };
}

async function replay({ file }: Save): Promise<GameRecord> {
  try {
    return await readInSlices(file);
  } catch (error) {
    if (error instanceof Cancelled || !(error instanceof Refusal)) throw error;
    throw REFUSE_STORAGE.savedGameDamaged({ cause: error });
  }
}

/** The viewer asks for a game straight after it is added, and need not replay it a second time. */
let justAdded: SavedGame | null = null;

/** Null if there is no such game; refuses if there is one that cannot be read. */
export async function loadGame(id: string): Promise<SavedGame | null> {
  const added = justAdded;
  justAdded = null;
  if (added?.id === id) return added;

  const view = await LibraryView.open();
  const cardId = id.includes('/') ? id : await cardOfFirstId(id).catch(() => null);
  if (!cardId) return null;
  const { row, writer } = splitCardId(cardId);
  const { saves, revision, damage } = await view.row(row);
  if (damage !== undefined) {
    throw REFUSE_STORAGE.savedGameDamaged({ cause: REFUSE_STORAGE.rowUnreadable() });
  }
  const latest = latestBy(saves, writer);
  if (!latest) return null;
  const save = completed(latest, saves);
  const place = revision ? { revision, index: saves.indexOf(latest), writer: save.writer } : null;
  return new SavedGame(await replay(save), save, place);
}

/** A game from a file or a link, as the library would keep it. */
async function receive(record: GameRecord): Promise<Save> {
  await pace();
  const file = writeGameFile(record);
  await pace();
  await paced(tracing(file));
  const began = timeOf(record.notes.date) ?? Infinity;
  return {
    ...firstSave(record, file, await paced(identifying(file))),
    received: true,
    // Looking at someone's game must not make it the one that "Continue" opens.
    setAside: true,
    updated: Math.min(Date.now(), began),
    changed: Date.now(),
  };
}

async function cardHolding({ game, file }: Save): Promise<Summary | null> {
  const view = await LibraryView.open();
  const holdsAll = (save: Save): boolean =>
    [...positionsOf(file)].every((position) => positionsOf(save.file).has(position)) &&
    (save.file.finished || !file.finished || !save.received);
  for (const received of [false, true]) {
    const found = gamesOf((await view.row(rowOf({ game, received }))).saves).find(holdsAll);
    if (found) return summaryOf(found);
  }
  return null;
}

/** The card that holds all of a game from a file or a link, your own if there is one. */
export const findCard = async (record: GameRecord): Promise<Summary | null> =>
  cardHolding(await receive(record));

/** Adds a game from a file or a link as received, unless the library has it already. Returns its id. */
export async function addGame(record: GameRecord): Promise<string> {
  const save = await receive(record);
  const known = await cardHolding(save);
  const { name } = record.notes;
  if (known?.received && known.name === null && name)
    await (await loadGame(known.id))?.rename(name);
  if (known) return known.id;
  justAdded = new SavedGame(record, save);
  await pace();
  sendSave(save);
  await tried();
  return cardIdOf(save);
}

/** What a damaged row holds, as text. */
export const textOfDamage = (damage: unknown): string =>
  typeof damage === 'string' ? damage : JSON.stringify(damage);

export async function readDamage(key: string): Promise<string> {
  return textOfDamage((await reading((transaction) => readRow(transaction, key))).damage);
}
