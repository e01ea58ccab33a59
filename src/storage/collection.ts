import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Writing } from './database';
import { send } from './outbox';

export interface CollectionRules<T> {
  /** Its name in the database, and with dots, its place in a backup. It can never change. */
  readonly name: string;
  readonly key: v.GenericSchema<string>;
  /** It must also read every shape that a release has stored. */
  readonly schema: v.GenericSchema<unknown, T>;
  /** Makes one value of two. Neither their order nor merging one twice may make a difference. */
  merge(a: T, b: T, key: string): T;
  /** What a backup's value counts as beside ours, for one that is to outrank a deletion. */
  restore?(theirs: T, ours: T): T;
}

/**
 * One kind of stored thing, by key. A value is only ever merged into, so tabs, backups and other
 * devices cannot undo each other. Once it is listed in `app/collections.ts` it is saved, shared
 * between tabs, backed up and restored.
 */
export class Collection<T> {
  private readonly values = signal<ReadonlyMap<string, T>>(new Map());

  constructor(readonly rules: CollectionRules<T>) {}

  get all(): ReadonlyMap<string, T> {
    return this.values.value;
  }

  get(key: string | number): T | undefined {
    return this.all.get(String(key));
  }

  /** Merges a value in, and stores the result. Says whether that changed anything. */
  add(key: string | number, value: unknown): boolean {
    const [changed] = this.absorb([[String(key), value]]);
    if (!changed) return false;
    const entry = { collection: this.rules.name, key: changed[0], value: changed[1] };
    void send({
      label: `${entry.collection}/${entry.key}`,
      entries: [entry],
      write: (transaction) => this.write(transaction, entry.key, entry.value),
    });
    return true;
  }

  /** Merges values into what this page knows, and returns those that it changed. */
  absorb(pairs: readonly (readonly [string, unknown])[]): [string, T][] {
    const values = new Map(this.values.peek());
    const changed: [string, T][] = [];
    for (const [key, value] of pairs) {
      const merged = this.merged(key, values.get(key), value);
      if (merged === undefined) continue;
      if (JSON.stringify(merged) !== JSON.stringify(values.get(key))) changed.push([key, merged]);
      values.set(key, merged);
    }
    if (changed.length > 0) this.values.value = values;
    return changed;
  }

  /** Merges a value into what the database holds, which another tab may have changed. */
  async write(transaction: Writing, key: string, value: unknown): Promise<void> {
    const store = transaction.objectStore('entries');
    const merged = this.merged(key, await store.get([this.rules.name, key]), value);
    if (merged !== undefined) await store.put(merged, [this.rules.name, key]);
  }

  /** A backup's value, as it is to be merged in. */
  restored(key: string, value: unknown): unknown {
    const [theirs, ours] = [this.merged(key, value), this.values.peek().get(key)];
    return (theirs && ours && this.rules.restore?.(theirs, ours)) || value;
  }

  /** A damaged value is dropped by itself. */
  private merged(key: string, ...values: unknown[]): T | undefined {
    const { key: keySchema, schema, merge } = this.rules;
    if (!v.is(keySchema, key)) return undefined;
    const sound = values
      .map((value) => v.safeParse(schema, value))
      .flatMap((parsed) => (parsed.success ? [parsed.output] : []));
    return sound.length > 0 ? merge(sound[0], sound[sound.length - 1], key) : undefined;
  }
}
