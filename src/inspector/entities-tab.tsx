import type { JSX } from 'preact';
import type { EntityData } from '../ecs/snapshot';
import { Refusal } from '../game/refusal';
import { EntityDetail } from './entity-detail';
import type { Inspection } from './inspection';
import type { TabProps } from './panel';
import { EntityButton, lighting } from './parts';
import { holds, isAbout, selectEntities } from './query/match';
import { QueryBreakpoints, QueryField } from './query/query-field';
import { useRowsInView } from './use-rows-in-view';
import { formatFields, litIf, serialIn } from './wording';

/** The entities that the typed query finds; null while it asks for none. */
export function queried({ query, frame }: Inspection): EntityData[] | null {
  const condition = query.value;
  return condition instanceof Refusal || !isAbout(condition, 'entity')
    ? null
    : selectEntities(condition, frame.value);
}

function describeFindings(
  { query, frame, entities }: Inspection,
  found: EntityData[] | null,
): string {
  const [condition, all] = [query.value, entities.value.length];
  if (found) return `${found.length} of ${all} entities${litIf(found.length)}.`;
  if (condition instanceof Refusal || condition.length === 0) {
    return `${all} entities. Try “Kind.value = red”, “c4”, “Score > 500” or “blast”.`;
  }
  return holds(condition, frame.value)
    ? 'That holds at this step.'
    : 'That does not hold at this step.';
}

export function EntitiesTab({ inspection }: TabProps): JSX.Element {
  const selected = inspection.selected.value;
  const { boardState } = inspection.frame.value;
  const found = queried(inspection);
  const rows = found ?? inspection.entities.value;
  const { anchor, first, end, height } = useRowsInView(rows.length);
  return (
    <>
      <QueryField inspection={inspection} />
      <QueryBreakpoints />
      <p class="label">{describeFindings(inspection, found)}</p>
      {selected !== null && (
        <EntityDetail key={selected} inspection={inspection} serial={selected} />
      )}
      <div>
        <div ref={anchor} class="rows-anchor" />
        <ul
          class="rows entities"
          aria-label="Entities"
          style={{ paddingTop: `${first * height}px`, height: `${rows.length * height}px` }}
        >
          {rows.slice(first, end).map((entity) => (
            <li
              key={entity.id}
              aria-current={serialIn(entity) === selected || undefined}
              {...lighting(inspection, [serialIn(entity)])}
            >
              <EntityButton inspection={inspection} entity={entity} />
              <p>
                {Object.entries(entity.components)
                  // The button shows the position. Passing marks come last in the schema, and matter most.
                  .filter(([name]) => name !== 'Position')
                  .reverse()
                  .map(([name, fields = {}]) => (
                    <span key={name} class="entity-component">
                      <strong>{name}</strong>{' '}
                      {Object.keys(fields).length > 0 &&
                        formatFields(boardState, name, fields)}{' '}
                    </span>
                  ))}
              </p>
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}
