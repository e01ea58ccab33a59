import { hashText } from '../../game/random';
import type { GameFile } from '../../replay/formats/schema';
import { MOVES_AT_ONCE, toTheEnd, type Work } from '../../replay/playing';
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
export function* identifying(file: GameFile, knownAs = ''): Work<string> {
  const fixed = Object.entries(file).filter(([name]) => !CHANGING.some((each) => each === name));
  const start = digest(sortedJson(Object.fromEntries(fixed)));
  if (file.date !== undefined) return start;
  if (new RegExp(`^${start}-\\w+$`).test(knownAs)) return knownAs;
  const all = [...(yield* tracing(file))];
  // Sorting is the slow part, so it goes by first letters, with pauses.
  const sorted: string[] = [];
  const piles = new Map<string, string[]>();
  for (const position of all) {
    const letters = position.slice(0, 2);
    if (!piles.get(letters)?.push(position)) piles.set(letters, [position]);
  }
  for (const [, pile] of [...piles].sort(([a], [b]) => (a < b ? -1 : 1))) {
    sorted.push(pile.sort().join());
    if (all.length > MOVES_AT_ONCE) yield all.length;
  }
  return `${start}-${digest(sorted.join())}`;
}

export const identityOf = (file: GameFile, knownAs = ''): string =>
  toTheEnd(identifying(file, knownAs));

const positions = new WeakMap<GameFile, ReadonlySet<string>>();

/** The last main line that was traced. The next is most often the same game, a few moves on. */
let traced = { moves: [] as readonly string[], digests: [''] };

/** A digest of the moves that lead to each position in any line. Nothing is replayed. */
export function* tracing(file: GameFile): Work<ReadonlySet<string>> {
  const known = positions.get(file);
  if (known) return known;
  const all = new Set<string>();
  const lines: { after: number; digests: string[] }[] = [];
  const main = { line: 0, after: 0, moves: file.moves ?? [] };
  for (const { line, after, moves } of [main, ...(file.variations ?? [])]) {
    const digests = [lines[line]?.digests[after - lines[line].after] ?? ''];
    const earlier = traced;
    let isSame = lines.length === 0;
    for (const [index, move] of moves.entries()) {
      isSame &&= earlier.moves[index] === move;
      const position = isSame ? earlier.digests[index + 1] : digest(digests[index] + move);
      digests.push(position);
      all.add(position);
      if (all.size % MOVES_AT_ONCE === 0) yield all.size;
    }
    if (lines.length === 0 && moves.length > MOVES_AT_ONCE) traced = { moves: [...moves], digests };
    lines.push({ after, digests });
  }
  positions.set(file, all);
  return all;
}

export const positionsOf = (file: GameFile): ReadonlySet<string> => toTheEnd(tracing(file));

/**
 * The `date` of a game that begins now. Chance adds digits beyond the milliseconds, so that two
 * players who start the daily game together, or a clock that stands still, make two games.
 */
export function startDate(): string {
  const [chance] = crypto.getRandomValues(new Uint32Array(1));
  return new Date().toISOString().replace('Z', `${String(chance % 1e6).padStart(6, '0')}Z`);
}
