import * as v from 'valibot';
import { makeBoard, parsePosition } from '../../game/board-text';
import { MODE_NAMES } from '../../game/modes';
import { readGrid } from '../../game/pieces';
import { starsFor } from '../../game/scoring';
import type { GameWorld } from '../../game/world';
import { endingAt, type GameRecord, gameAt, ORIGINS } from '../../replay/record';
import { count, time } from '../fields';

function isBoard(rows: string[]): boolean {
  try {
    return parsePosition(rows).rows > 0;
  } catch {
    return false;
  }
}

export const outlineSchema = v.object({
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
  board: v.pipe(v.array(v.string()), v.check(isBoard)),
});

/** How a game stands. It is stored beside the moves, so that lists never have to replay any. */
export type Outline = v.InferOutput<typeof outlineSchema>;

/** `world` stands at the record's position. */
export function outlineOf(
  record: GameRecord,
  world: GameWorld = gameAt(record, record.position).world,
): Outline {
  const { setup, notes, position } = record;
  return {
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
    // A solved puzzle leaves little or nothing to know it by.
    board: makeBoard(
      setup.level?.puzzle && position.ending?.status === 'won' ? setup.board : readGrid(world),
    ),
  };
}

export const summarySchema = v.object({
  ...outlineSchema.entries,
  id: v.string(),
  name: v.nullable(v.string()),
  assisted: v.boolean(),
  received: v.boolean(),
  setAside: v.boolean(),
  updated: time,
});

/** A card in the library. */
export type Summary = v.InferOutput<typeof summarySchema>;

/** A board that was dealt and never played is not worth a card, unless somebody made or sent it. */
export const isListed = ({ size, origin, received, level }: Summary): boolean =>
  size > 0 || origin === 'sandbox' || received || level?.number === null;

/** Devices' clocks differ by this much without being wrong. */
const CLOCK_SLACK_MS = 600_000;

/** A time that is still to come was read off a wrong clock, and says nothing. */
const lastPlayed = ({ updated }: Summary): number =>
  updated > Date.now() + CLOCK_SLACK_MS ? 0 : updated;

export const newestFirst = (a: Summary, b: Summary): number => lastPlayed(b) - lastPlayed(a);

/** The first that has a move. A board that was only dealt, perhaps on another device, must not hide it. */
export const firstBegun = (games: readonly Summary[]): Summary | undefined =>
  games.find(({ size }) => size > 0) ?? games[0];
