import { type EntityData, entitiesOf, type Fields, type Snapshot } from './snapshot';

/** One component of one entity. A missing side means that it was added or removed. */
export interface ComponentChange {
  readonly name: string;
  readonly before?: Fields;
  readonly after?: Fields;
}

export interface EntityChange {
  readonly kind: 'created' | 'removed' | 'changed';
  /** As it is after the step, or as it last was. */
  readonly entity: EntityData;
  readonly components: readonly ComponentChange[];
}

const isSame = (a?: Fields, b?: Fields): boolean =>
  a && b ? Object.keys(a).every((field) => a[field] === b[field]) : a === b;

/** What differs between two snapshots. Numbers are recycled, so `identify` tells which entity is which. */
export function diffEntities(
  earlier: Snapshot,
  later: Snapshot,
  identify: (entity: EntityData) => number,
): EntityChange[] {
  const [before, after] = [earlier, later].map(
    (snapshot) => new Map(entitiesOf(snapshot).map((entity) => [identify(entity), entity])),
  );
  return [...new Map([...before, ...after])].flatMap(([identity, entity]): EntityChange[] => {
    const [old, now] = [before.get(identity), after.get(identity)];
    const components = later.schema.components
      .map(({ name }) => ({ name, before: old?.components[name], after: now?.components[name] }))
      .filter((change) => !isSame(change.before, change.after));
    const kind = !old ? 'created' : !now ? 'removed' : 'changed';
    return components.length > 0 ? [{ kind, entity, components }] : [];
  });
}
