import * as v from 'valibot';
import type { GameFile } from '../../replay/formats/schema';
import type { GameRecord } from '../../replay/record';
import { count, newId, time } from '../fields';
import { digest, identityOf } from './identity';
import { type Outline, outlineOf, outlineSchema, type Summary } from './summary';

const moves = v.array(v.string());

/** What merging relies on. Whether the moves can be played is found out when the game is opened. */
const written = v.object({
  format: v.string(),
  rules: v.object({}),
  name: v.optional(v.string()),
  moves,
  variations: v.array(v.object({ line: count, after: count, moves })),
  undos: count,
  hints: count,
  assisted: v.boolean(),
});

export type WrittenFile = GameFile & v.InferOutput<typeof written>;

/** Whether a file is spelled out as the game writes it. */
export const isWrittenFile = (data: unknown): data is WrittenFile => v.is(written, data);

/** What storage knows about a save, and its file cannot tell. */
export const filingSchema = v.object({
  /** The identity that all saves of one game share. */
  game: v.string(),
  /** It came from a file or a link, so it may be someone else's. */
  received: v.boolean(),
  /** Names the open copy that wrote it, so that two tabs each find their own again. */
  writer: v.pipe(v.string(), v.regex(/^\w+$/)),
  /** It was left for a new board, or only opened, so only the library offers it. */
  setAside: v.boolean(),
  /** When it was last played, changed in any way, and named. */
  updated: time,
  changed: time,
  named: time,
  /** When the player last called it finished, or took that back; 0 if never. */
  decided: time,
  /** The positions of deleted variations, so that an earlier save is still known to be earlier. */
  pruned: v.array(v.string()),
});

export type Filing = v.InferOutput<typeof filingSchema>;

/** A game at one moment. */
export interface Save extends Filing {
  readonly file: GameFile;
  readonly outline: Outline;
}

const saveSchema = v.object({ ...filingSchema.entries, file: written, outline: outlineSchema });

export const isSave = (value: unknown): value is Save => v.is(saveSchema, value);

/** Yours and a received copy of it have a row each, so that a file never changes a game of yours. */
export const rowOf = ({ game, received }: Pick<Filing, 'game' | 'received'>): string =>
  `${received ? 'received' : 'own'}-${game}`;

export const cardIdOf = (filing: Filing): string => `${rowOf(filing)}/${filing.writer}`;

export function splitCardId(id: string): { row: string; writer: string | undefined } {
  const [row, writer] = id.split('/');
  return { row, writer };
}

export const isSameGame = (a: string, b: string): boolean =>
  splitCardId(a).row === splitCardId(b).row;

export const ownRowOf = (row: string): string => row.replace(/^received-/, 'own-');
export const receivedRowOf = (row: string): string => row.replace(/^own-/, 'received-');

export function summaryOf(save: Save): Summary {
  const { outline, file, received, setAside, updated } = save;
  const { name = null, assisted = false } = file;
  return { ...outline, id: cardIdOf(save), name, assisted, received, setAside, updated };
}

/** A game as it enters the library. `file` is `record` written out, and `game` its identity. */
export const firstSave = (record: GameRecord, file: GameFile, game: string): Save => ({
  game,
  received: false,
  writer: newId(),
  setAside: false,
  updated: Date.now(),
  changed: 0,
  named: file.name === undefined ? 0 : 1,
  decided: Number(file.finished),
  pruned: [],
  file,
  outline: outlineOf(record),
});

/** When a game began, if its file says. */
export function timeOf(date: string | null | undefined): number | null {
  const began = Date.parse(date ?? '');
  return Number.isNaN(began) ? null : Math.max(0, began);
}

/** A game as the first release stored it or backed it up, with only `updated` and `setAside`. */
export function saveOfFirstRelease(
  file: GameFile,
  outline: Outline,
  known: Record<string, unknown>,
): Save {
  const began = timeOf(file.date);
  const updated = v.is(time, known.updated) ? known.updated : (began ?? 0);
  const setAside = known.setAside === true || !v.is(time, known.updated);
  return {
    game: identityOf(file),
    // That release set an opened file aside, under the file's own date. It dated all games of its own.
    received: known.setAside === true && (began === null || began === updated),
    writer: digest(JSON.stringify(file)),
    setAside,
    updated,
    changed: updated,
    named: file.name === undefined ? 0 : updated + 1,
    decided: file.finished ? updated : 0,
    pruned: [],
    file,
    outline,
  };
}
