import { isObject } from '../game/fields';
import type { Collection } from './collection';
import { readAll, reading, type Writing } from './database';

// What is done to all collections alike.

/** A value of a collection, which has not been checked yet. */
export interface Entry {
  readonly collection: string;
  readonly key: string;
  readonly value: unknown;
}

let collections: readonly Collection<unknown>[] = [];

export const allCollections = (): readonly Collection<unknown>[] => collections;

export function registerCollections(all: readonly Collection<unknown>[]): void {
  collections = all;
}

const pairsFor = (
  { rules }: Collection<unknown>,
  entries: readonly Partial<Entry>[],
): [string, unknown][] =>
  entries.flatMap(({ collection, key, value }): [string, unknown][] =>
    collection === rules.name ? [[String(key), value]] : [],
  );

/** Lets this page know of entries that are stored already. */
export function absorbEntries(entries: readonly Entry[]): void {
  for (const collection of collections) collection.absorb(pairsFor(collection, entries));
}

/** Merges entries in, and stores whatever is new in them. */
export function takeEntries(entries: readonly Partial<Entry>[]): void {
  for (const collection of collections) {
    for (const [key, value] of pairsFor(collection, entries)) collection.add(key, value);
  }
}

export async function writeEntries(transaction: Writing, entries: readonly Entry[]): Promise<void> {
  for (const collection of collections) {
    for (const [key, value] of pairsFor(collection, entries)) {
      await collection.write(transaction, key, value);
    }
  }
}

export async function loadEntries(): Promise<void> {
  const rows = await reading((transaction) => readAll(transaction, 'entries'));
  absorbEntries(rows.map(([[collection, key], value]) => ({ collection, key, value })));
}

/** The entries in a backup, where each collection stands at the place that its name gives. */
export const entriesIn = (backup: object): Entry[] =>
  collections.flatMap((collection) => {
    const { name } = collection.rules;
    const values = name
      .split('.')
      .reduce<unknown>((outer, step) => isObject(outer) && outer[step], backup);
    return Object.entries(isObject(values) ? values : {}).map(([key, value]) => ({
      collection: name,
      key,
      value: collection.restored(key, value),
    }));
  });
