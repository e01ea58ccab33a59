import * as v from 'valibot';
import { makeBoard, parsePosition } from '../game/board-text';
import { MODE_NAMES } from '../game/modes';
import { readGrid } from '../game/pieces';
import { hashText } from '../game/random';
import { starsFor } from '../game/scoring';
import type { GameFile } from '../replay/formats/schema';
import { writeGameFile } from '../replay/formats/write-file';
import { endingAt, type GameRecord, gameAt, ORIGINS } from '../replay/record';

function isBoard(rows: string[]): boolean {
  try {
    return parsePosition(rows).rows > 0;
  } catch {
    return false;
  }
}

const count = v.pipe(v.number(), v.integer());

const schema = v.object({
  id: v.string(),
  /** Who wrote it last, and which of their writes it was. */
  revision: v.string(),
  /** When it was last played, in milliseconds since 1970. */
  updated: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  /** It was left for a new board, or opened from a file, so only the library offers it. */
  setAside: v.boolean(),
  /** Equal for two copies of one game, whatever they are called. */
  fingerprint: v.string(),
  name: v.nullable(v.string()),
  mode: v.picklist(MODE_NAMES),
  origin: v.picklist(ORIGINS),
  seed: v.string(),
  level: v.nullish(v.object({ number: v.nullable(count), name: v.string() })),
  target: v.nullable(count),
  status: v.picklist(['playing', 'won', 'lost', 'over']),
  score: count,
  stars: v.nullable(count),
  moves: count,
  /** The moves in all lines. */
  size: count,
  assisted: v.boolean(),
  board: v.pipe(v.array(v.string()), v.check(isBoard)),
});

/** What lists need to know about a stored game, so that they never have to replay one. */
export type Summary = v.InferOutput<typeof schema>;

/** The part of a summary that cannot be derived from the game. */
export type Filing = Pick<Summary, 'id' | 'revision' | 'updated' | 'setAside'>;

export const isSummary = (value: unknown): value is Summary => v.is(schema, value);

export function summariseGame(
  record: GameRecord,
  filing: Filing,
  file: GameFile = writeGameFile(record),
): Summary {
  const { setup, notes, position } = record;
  return {
    ...filing,
    fingerprint: fingerprintOf(file),
    name: notes.name,
    mode: setup.mode,
    origin: notes.origin,
    seed: setup.seed,
    level: setup.level && { number: setup.level.number, name: setup.level.name },
    target: setup.rules.target,
    status: endingAt(record, position)?.status ?? 'playing',
    score: position.score,
    stars: setup.rules.stars && starsFor(setup, position),
    moves: position.ply,
    size: record.size,
    assisted: notes.assisted,
    board: makeBoard(readGrid(gameAt(record, position).world)),
  };
}

export function fingerprintOf(file: GameFile): string {
  const text = JSON.stringify(file, (key, value) =>
    key === 'name' || key === 'times' ? undefined : value,
  );
  return `${file.checksum}-${hashText(text).toString(16)}`;
}

/** A board that was dealt and never played is not worth a place in the library's list. */
export const isListed = ({ size, origin }: Pick<Summary, 'size' | 'origin'>): boolean =>
  size > 0 || origin === 'sandbox';
