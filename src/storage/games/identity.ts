import { hashText } from '../../game/random';
import type { GameFile } from '../../replay/formats/schema';
import { sortedJson } from '../ranks';

// Stored games and backups hold these digests, so their recipes are fixed.

/** Two hashes, since one would clash somewhere in a library of thousands. */
export const digest = (text: string): string =>
  [text, `#${text}`].map((each) => hashText(each).toString(36).padStart(7, '0')).join('');

/** The fields of a file that can change while it stays the same game. */
const CHANGING: readonly (keyof GameFile)[] = [
  'format',
  'version',
  'name',
  'moves',
  'times',
  'variations',
  'position',
  'finished',
  'undos',
  'hints',
  'assisted',
  'checksum',
];

/**
 * Equal for every copy of a game, on any device and at any stage: it is the game's start and date.
 * A file without a date has only its moves to tell it from others, and so keeps an id that it is
 * `knownAs` when they change.
 */
export function identityOf(file: GameFile, knownAs = ''): string {
  const fixed = Object.entries(file).filter(([name]) => !CHANGING.some((each) => each === name));
  const start = digest(sortedJson(Object.fromEntries(fixed)));
  if (file.date !== undefined) return start;
  if (new RegExp(`^${start}-\\w+$`).test(knownAs)) return knownAs;
  return `${start}-${digest([...positionsOf(file)].sort().join())}`;
}

const positions = new WeakMap<GameFile, ReadonlySet<string>>();

/** A digest of the moves that lead to each position in any line. Nothing is replayed. */
export function positionsOf(file: GameFile): ReadonlySet<string> {
  const known = positions.get(file);
  if (known) return known;
  const lines: { after: number; digests: string[] }[] = [];
  const main = { line: 0, after: 0, moves: file.moves ?? [] };
  for (const { line, after, moves } of [main, ...(file.variations ?? [])]) {
    const digests = [lines[line]?.digests[after - lines[line].after] ?? ''];
    for (const move of moves) digests.push(digest(digests[digests.length - 1] + move));
    lines.push({ after, digests });
  }
  const all = new Set(lines.flatMap(({ digests }) => digests.slice(1)));
  positions.set(file, all);
  return all;
}

/**
 * The `date` of a game that begins now. Chance adds digits beyond the milliseconds, so that two
 * players who start the daily game together, or a clock that stands still, make two games.
 */
export function startDate(): string {
  const [chance] = crypto.getRandomValues(new Uint32Array(1));
  return new Date().toISOString().replace('Z', `${String(chance % 1e6).padStart(6, '0')}Z`);
}
