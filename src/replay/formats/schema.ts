import * as v from 'valibot';
import { MAX_SIDE, MIN_SIDE } from '../../rules/grid';
import { MODE_NAMES } from '../../rules/modes';
import { quote, Refusal } from '../../rules/refusal';
import { MAX_MOVES, ORIGINS } from '../record';
import {
  flag,
  isObject,
  listOf,
  objectOf,
  oneOf,
  orNull,
  readFields,
  starScores,
  text,
  whole,
  wholeOrNull,
} from './fields';
import { isLevelFile, levelFile } from './level-file';

export const FORMAT = 'taffy-tangle';
/** Covers the rules and the random streams as well as the layout of the file. */
export const VERSION = 1;

export const MAX_SEED_LENGTH = 256;
export const MAX_NAME_LENGTH = 100;
export const MAX_THINK_MS = 86_400_000;
const MAX_COUNT = 1_000_000_000;

const { exactOptional: optional } = v;

const rules = objectOf('rule', {
  rows: optional(whole(MIN_SIDE, MAX_SIDE)),
  cols: optional(whole(MIN_SIDE, MAX_SIDE)),
  kinds: optional(whole(4, 6)),
  scoring: optional(oneOf(['flat', 'tiered'])),
  specials: optional(flag),
  reshuffle: optional(flag),
  moveLimit: optional(wholeOrNull(1, MAX_MOVES)),
  target: optional(wholeOrNull(1, MAX_COUNT)),
  stars: optional(orNull(starScores)),
  reselect: optional(flag),
});

const seed = v.pipe(
  v.custom<string | number>(
    (value) => typeof value === 'string' || typeof value === 'number',
    'text or a number',
  ),
  // JSON has already rounded a longer number, which would make it another game.
  v.check(
    (value) => typeof value === 'string' || Math.abs(value) <= Number.MAX_SAFE_INTEGER,
    'in quotes when it has this many digits',
  ),
  v.transform((value): unknown => String(value)),
  text(MAX_SEED_LENGTH),
);

const date = v.pipe(
  text(40),
  v.check(
    (value) => /^\d{4}-\d\d-\d\d/.test(value) && !Number.isNaN(Date.parse(value)),
    'a date like 2026-12-25T10:30:00Z',
  ),
);

const moves = listOf(text(40));
const times = optional(listOf(wholeOrNull(0, MAX_THINK_MS)));
const place = { line: whole(0, MAX_MOVES), after: whole(0, MAX_MOVES) };

const gameFile = objectOf('field', {
  format: optional(oneOf([FORMAT])),
  version: optional(whole(1, VERSION)),
  name: optional(text(MAX_NAME_LENGTH)),
  date: optional(date),
  mode: oneOf(MODE_NAMES),
  origin: optional(oneOf(ORIGINS)),
  seed: optional(seed),
  rules: optional(rules),
  board: optional(listOf(text(1000))),
  level: optional(levelFile),
  refill: optional(listOf(text(MAX_MOVES))),
  moves: optional(moves),
  times,
  variations: optional(listOf(objectOf('variation field', { ...place, moves, times }))),
  position: optional(objectOf('position field', place)),
  finished: optional(flag),
  undos: optional(whole(0, MAX_COUNT)),
  hints: optional(whole(0, MAX_COUNT)),
  assisted: optional(flag),
  checksum: optional(text(40)),
});

export type GameFile = v.InferOutput<typeof gameFile>;

/** Checks the shape of parsed JSON. Whether its moves can be played is found out by playing them. */
export function checkGameFile(data: unknown): GameFile {
  if (!isObject(data)) throw new Refusal(`a game is a JSON object, but this is ${quote(data)}`);
  // These come first: a foreign or newer file would otherwise be blamed for a field unknown here.
  if (typeof data.format === 'string' && data.format.trim().toLowerCase() !== FORMAT) {
    throw new Refusal(`this is not a Taffy Tangle game: its format is ${quote(data.format)}`);
  }
  if (typeof data.version !== 'object' && Number(data.version) > VERSION) throw tooNew();
  if (isLevelFile(data)) throw new Refusal('this is a level, not a game played on one');
  const count = countMoves(data);
  if (count > MAX_MOVES) {
    const [found, most] = [count, MAX_MOVES].map((n) => n.toLocaleString('en-US'));
    throw new Refusal(`the game has ${found} moves, over the limit of ${most}`);
  }
  return readFields(gameFile, data);
}

export const tooNew = (): Refusal =>
  new Refusal('this was made by a newer version of Taffy Tangle; update to open it');

/** In all lines of a file that has not been checked yet. */
export function countMoves(data: unknown): number {
  const lengthOf = (line: unknown): number =>
    isObject(line) && Array.isArray(line.moves) ? line.moves.length : 0;
  const variations: unknown[] =
    isObject(data) && Array.isArray(data.variations) ? data.variations : [];
  return variations.reduce<number>((sum, line) => sum + lengthOf(line), lengthOf(data));
}
