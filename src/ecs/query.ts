import type { Component } from './component';

/** Selects the entities that have `all` of some components, `any` of others, and `none` of a third lot. */
export interface Query {
  readonly all: readonly Component[];
  /** Empty if the query makes no such demand. */
  readonly any: readonly Component[];
  readonly none: readonly Component[];
}

type Term = Component | { readonly any: Component[] } | { readonly none: Component[] };

/** A query can hold one of these. */
export const Or = (...any: Component[]): Term => ({ any });
export const Not = (...none: Component[]): Term => ({ none });

/** Put the rarest component first: a store may look only at the entities that have it. */
export const query = (...terms: Term[]): Query => ({
  all: terms.filter((term) => 'id' in term),
  any: terms.flatMap((term) => ('any' in term ? term.any : [])),
  none: terms.flatMap((term) => ('none' in term ? term.none : [])),
});
