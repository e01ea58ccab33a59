import * as v from 'valibot';
import { Collection } from './collection';
import { count, newId, time } from './fields';
import { digest } from './games/identity';
import { byRank, sortedJson } from './ranks';

// The player's own levels. An edit replaces only the versions that its writer had seen, so one that
// was made meanwhile on another device is not lost: it becomes a level of its own.

const version = v.object({
  /** How many of each writer's edits it builds on. */
  seen: v.record(v.string(), count),
  changed: time,
  /** A level file, which need not be playable. Null once it has been deleted. */
  text: v.nullable(v.string()),
  /** What was typed after that, and could not be read. */
  unreadable: v.optional(v.string()),
});

type Version = v.InferOutput<typeof version>;

export interface ShelfText {
  readonly text: string;
  readonly unreadable?: string;
}

export interface Shelved extends ShelfText {
  readonly id: string;
  readonly changed: number;
}

const knowsOf = (a: Version, b: Version): boolean =>
  Object.entries(b.seen).every(([writer, edits]) => (a.seen[writer] ?? 0) >= edits);

const byAge = byRank(({ text, changed }: Version) => [Number(text !== null), changed]);

/** Those that no other replaces, with the one to go on with last. */
function latestOf(a: readonly Version[], b: readonly Version[]): Version[] {
  const all = [...new Map([...a, ...b].map((each) => [sortedJson(each), each])).values()];
  return all
    .filter((each) => !all.some((other) => knowsOf(other, each) && !knowsOf(each, other)))
    .sort(byAge);
}

/** What an edit by `writer` has seen, if it comes after all of these. */
function after(versions: readonly Version[], writer: string): Version['seen'] {
  const seen: Version['seen'] = {};
  for (const [name, edits] of versions.flatMap((each) => Object.entries(each.seen)))
    seen[name] = Math.max(seen[name] ?? 0, edits);
  return { ...seen, [writer]: (seen[writer] ?? 0) + 1 };
}

export const shelf = new Collection<Version[]>({
  name: 'workshop.levels',
  key: v.pipe(v.string(), v.regex(/^[a-z\d]+$/)),
  schema: v.pipe(v.array(version), v.nonEmpty()),
  merge: latestOf,
  // As with games, a backup brings back what has been deleted.
  restore: (theirs, ours) =>
    ours.some(({ text }) => text !== null)
      ? theirs
      : theirs.map((each) =>
          each.text === null ? each : { ...each, seen: after([each, ...ours], 'backup') },
        ),
});

export function shelved(id: string): Shelved | null {
  const { text = null, unreadable, changed = 0 } = shelf.get(id)?.at(-1) ?? {};
  return text === null ? null : { id, text, unreadable, changed };
}

/** The last changed first. */
export const listShelf = (): Shelved[] =>
  [...shelf.all.keys()].flatMap((id) => shelved(id) ?? []).sort((a, b) => b.changed - a.changed);

/** Gives each version that parted from a level a place of its own. Every tab does so alike. */
export function partVersions(): void {
  for (const [id, versions] of shelf.all) {
    if (versions.length < 2) continue;
    const kept = versions[versions.length - 1];
    for (const other of versions) {
      const isSame = other.text === kept.text && other.unreadable === kept.unreadable;
      if (other.text !== null && !isSame) shelf.add(digest(id + sortedJson(other)), [other]);
    }
    shelf.add(id, [{ ...kept, seen: after(versions, 'parted') }]);
  }
}

let writer = '';

/** Stores a level, or with null deletes it. */
export function shelve(id: string, level: ShelfText | null): void {
  writer ||= newId().slice(0, 8);
  partVersions();
  const versions = shelf.get(id) ?? [];
  const { text = null, unreadable } = level ?? {};
  shelf.add(id, [
    {
      seen: after(versions, writer),
      changed: Date.now(),
      text,
      ...(unreadable !== undefined && { unreadable }),
    },
  ]);
}
