import { byRank, compareRanks, highest, type Rank } from '../ranks';
import { positionsOf } from './identity';
import type { Save } from './save';

// The saves of one game are ordered by their moves: a later one holds every move of an earlier one.
// Merging keeps each save that no other makes needless, which depends on neither order nor repeats.
// The library shows the latest: one card, or more if the game has parted.

const played = new WeakMap<Save, ReadonlySet<string>>();

/** Every position that has been played, even if its variation was deleted since. */
export function playedIn(save: Save): ReadonlySet<string> {
  if (save.pruned.length === 0) return positionsOf(save.file);
  const positions = played.get(save) ?? new Set([...positionsOf(save.file), ...save.pruned]);
  played.set(save, positions);
  return positions;
}

export function holdsMovesOf(whole: Save, part: Save): boolean {
  const all = playedIn(whole);
  for (const position of playedIn(part)) if (!all.has(position)) return false;
  return true;
}

const byChange = byRank((save: Save) => [save.decided, save.changed]);

/** Of two with the same moves, the later is the one changed last, unless the other was finished since. */
const isEarlier = (a: Save, b: Save): boolean =>
  a !== b && holdsMovesOf(b, a) && (playedIn(a).size < playedIn(b).size || byChange(a, b) < 0);

const nameRank = ({ named, file }: Save): Rank => [named, file.name ?? ''];
const helpIn = ({ file }: Save): number[] =>
  [file.undos, file.hints, file.assisted].map((help) => Number(help ?? 0));

/** An earlier save is still needed if it knows of a newer name, or of more help. */
const makesNeedless = (later: Save, earlier: Save): boolean =>
  isEarlier(earlier, later) &&
  compareRanks(nameRank(earlier), nameRank(later)) <= 0 &&
  helpIn(earlier).every((help, index) => help <= helpIn(later)[index]);

/** `kept` is the result of an earlier merge, or empty. */
export function mergeSaves(kept: readonly Save[], more: readonly Save[]): Save[] {
  let saves = [...kept];
  for (const save of more) {
    if (saves.some((other) => makesNeedless(other, save) || byChange(other, save) === 0)) continue;
    saves = [...saves.filter((other) => !makesNeedless(save, other)), save];
  }
  return saves.sort(byChange);
}

/** The saves that get a card, the last changed first. */
export const latestOf = (saves: readonly Save[]): Save[] =>
  saves
    .filter((save) => !saves.some((other) => isEarlier(save, other)))
    .sort((a, b) => b.changed - a.changed || byChange(b, a));

/** A save with the newest name and all the help that is known of the moves that it holds. */
export function completed(save: Save, saves: readonly Save[]): Save {
  const sources = [save, ...saves.filter((other) => other !== save && holdsMovesOf(save, other))];
  if (sources.length === 1) return save;
  const { named, file: titled } = sources.reduce(highest(nameRank));
  const [undos, hints, assisted] = helpIn(save).map((_, index) =>
    Math.max(...sources.map((source) => helpIn(source)[index])),
  );
  const { format, version, name: _, ...rest } = save.file;
  const name = titled.name === undefined ? {} : { name: titled.name };
  const file = { format, version, ...name, ...rest, undos, hints, assisted: assisted > 0 };
  return { ...save, named, file };
}

/** The game or games that these saves amount to. */
export const gamesOf = (saves: readonly Save[]): Save[] =>
  latestOf(saves).map((save) => completed(save, saves));

/** The latest save that `writer` wrote, or that went on from one of theirs; or else the last changed. */
export function latestBy(saves: readonly Save[], writer: string | undefined): Save | undefined {
  const latest = latestOf(saves);
  const theirs = saves.filter((save) => save.writer === writer);
  return (
    latest.find((save) => theirs.includes(save)) ??
    latest.find((save) => theirs.some((earlier) => holdsMovesOf(save, earlier))) ??
    latest[0]
  );
}

/** What is left without some of the latest saves, and without the earlier ones that led only to them. */
export function without(saves: readonly Save[], goes: (latest: Save) => boolean): Save[] {
  const staying = latestOf(saves).filter((save) => !goes(save));
  return saves.filter((save) => staying.some((latest) => holdsMovesOf(latest, save)));
}
