import { COMPONENT_NAMES, type ComponentName } from './components';
import { type EntityData, entitiesOf, type Snapshot } from './snapshot';

type Fields = Record<string, number>;

/** One component of one entity. A missing side means that it was added or removed. */
export interface ComponentChange {
  readonly name: ComponentName;
  readonly before?: Fields;
  readonly after?: Fields;
}

export interface EntityChange {
  readonly kind: 'created' | 'removed' | 'changed';
  /** As it is after the step, or as it last was. */
  readonly entity: EntityData;
  readonly components: readonly ComponentChange[];
}

/** Ids are recycled, so only the serial number tells whether two entities are one taffy. */
export const serialOf = (entity: EntityData): number =>
  entity.components.Serial?.value ?? -entity.id;

/** What differs between the entities of two snapshots. */
export function diffEntities(earlier: Snapshot, later: Snapshot): EntityChange[] {
  const [before, after] = [earlier, later].map(
    (snapshot) => new Map(entitiesOf(snapshot).map((entity) => [serialOf(entity), entity])),
  );
  return [...new Map([...before, ...after])].flatMap(([serial, entity]): EntityChange[] => {
    const [old, now] = [before.get(serial), after.get(serial)];
    const components = COMPONENT_NAMES.map((name) => ({
      name,
      before: old?.components[name],
      after: now?.components[name],
    })).filter((change) => JSON.stringify(change.before) !== JSON.stringify(change.after));
    const kind = !old ? 'created' : !now ? 'removed' : 'changed';
    return components.length > 0 ? [{ kind, entity, components }] : [];
  });
}
