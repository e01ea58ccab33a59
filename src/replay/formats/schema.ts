import * as v from 'valibot';
import {
  flag,
  isObject,
  listOf,
  mustBe,
  objectOf,
  oneOf,
  orNull,
  readFields,
  starScores,
  text,
  whole,
  wholeOrNull,
} from '../../game/fields';
import { MAX_SIDE, MIN_SIDE } from '../../game/grid';
import { MECHANICS } from '../../game/mechanics';
import { MODE_NAMES } from '../../game/modes';
import { quote } from '../../game/refusal';
import { MAX_MOVES, ORIGINS } from '../record';
import { isLevelFile, levelFile } from './level-file';
import { t } from './messages/schema';
import { REFUSE_FILE } from './refusals';

export const FORMAT = 'taffy-tangle';
/**
 * The latest that this game can read. A version covers the rules and the random streams as well as
 * the layout of the file, and a game is written in the lowest one that it needs.
 */
export const VERSION = 2;

export const MAX_SEED_LENGTH = 256;
export const MAX_NAME_LENGTH = 100;
export const MAX_THINK_MS = 86_400_000;
const MAX_COUNT = 1_000_000_000;

const optional = v.exactOptional;

const rules = objectOf(t.unknownRule, {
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
  ...(Object.fromEntries(
    MECHANICS.flatMap(({ rule, ruleSchema = flag }) =>
      rule ? [[rule, optional(ruleSchema)]] : [],
    ),
  ) as object),
});

const seed = v.pipe(
  v.custom<string | number>(
    (value) => typeof value === 'string' || typeof value === 'number',
    mustBe(t.seed),
  ),
  // JSON has already rounded a longer number, which would make it another game.
  v.check(
    (value) => typeof value === 'string' || Math.abs(value) <= Number.MAX_SAFE_INTEGER,
    mustBe(t.longSeed),
  ),
  v.transform((value): unknown => String(value)),
  text(MAX_SEED_LENGTH),
);

/** A day, and perhaps a time or a zone. */
const DATE =
  /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])($|[T\s,]+([01]?\d|2[0-4]):[0-5]?\d|\s*(Z|UT|GMT))/i;

const date = v.pipe(text(40), v.regex(DATE, mustBe(t.date)));

const moves = listOf(text(40));
const times = optional(listOf(wholeOrNull(0, MAX_THINK_MS)));
const place = { line: whole(0, MAX_MOVES), after: whole(0, MAX_MOVES) };

const gameFile = objectOf(t.unknownField, {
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
  variations: optional(listOf(objectOf(t.unknownVariationField, { ...place, moves, times }))),
  position: optional(objectOf(t.unknownPositionField, place)),
  finished: optional(flag),
  undos: optional(whole(0, MAX_COUNT)),
  hints: optional(whole(0, MAX_COUNT)),
  assisted: optional(flag),
  checksum: optional(text(40)),
});

export type GameFile = v.InferOutput<typeof gameFile>;

/** Checks the shape of parsed JSON. Whether its moves can be played is found out by playing them. */
export function checkGameFile(data: unknown): GameFile {
  if (!isObject(data)) throw REFUSE_FILE.notAnObject({ found: () => quote(data) });
  // These come first: a foreign or newer file would otherwise be blamed for a field unknown here.
  if (typeof data.format === 'string' && data.format.trim().toLowerCase() !== FORMAT) {
    throw REFUSE_FILE.foreignFormat({ text: data.format }).at({ field: ['format'] });
  }
  if (typeof data.version !== 'object' && Number(data.version) > VERSION)
    throw REFUSE_FILE.tooNew();
  if (isLevelFile(data)) throw REFUSE_FILE.levelNotGame();
  const count = countMoves(data);
  if (count > MAX_MOVES) throw REFUSE_FILE.tooManyMoves({ count, most: MAX_MOVES });
  return readFields(gameFile, data);
}

/** In all lines of a file that has not been checked yet. */
export function countMoves(data: unknown): number {
  const lengthOf = (line: unknown): number =>
    isObject(line) && Array.isArray(line.moves) ? line.moves.length : 0;
  const variations: unknown[] =
    isObject(data) && Array.isArray(data.variations) ? data.variations : [];
  return variations.reduce<number>((sum, line) => sum + lengthOf(line), lengthOf(data));
}
