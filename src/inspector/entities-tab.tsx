import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { COMPONENT_NAMES, type ComponentName } from '../ecs/components';
import { serialOf } from '../ecs/diff';
import type { EntityData } from '../ecs/snapshot';
import { Select } from '../page/widgets/fields';
import { describePiece } from '../rules/describe';
import { EntityDetail } from './entity-detail';
import type { TabProps } from './panel';
import { EntityButton, lighting } from './parts';
import { formatFields, pieceOfEntity, placeOfEntity } from './wording';

/** Nearly every entity has these. The others share a column, or the table would be mostly gaps. */
const COLUMNS: readonly ComponentName[] = ['Serial', 'Position', 'Kind'];
const OTHERS = COMPONENT_NAMES.filter((name) => !COLUMNS.includes(name));

const optionsFor = (word: string): [ComponentName | null, string][] => [
  [null, `${word} …`],
  ...COMPONENT_NAMES.map((name): [ComponentName, string] => [name, `${word} ${name}`]),
];

/** Every word must begin some word about the entity: its id, cell, looks or components. */
function matches(entity: EntityData, search: string): boolean {
  const about = `#${entity.id} ${entity.id} ${placeOfEntity(entity)} ${describePiece(pieceOfEntity(entity))} ${Object.keys(entity.components).join(' ')}`;
  const words = about.toLowerCase().split(/[ ,]+/);
  const found = (wanted: string): boolean =>
    words.some((word) => (/\d/.test(wanted) ? word === wanted : word.startsWith(wanted)));
  return search.toLowerCase().split(/\s+/).every(found);
}

export function EntitiesTab({ inspection }: TabProps): JSX.Element {
  const [search, setSearch] = useState('');
  const [having, setHaving] = useState<ComponentName | null>(null);
  const [lacking, setLacking] = useState<ComponentName | null>(null);
  const all = inspection.entities.value;
  const selected = inspection.selected.value;
  const rows = all
    .filter(
      ({ components }) => (!having || components[having]) && !(lacking && components[lacking]),
    )
    .filter((entity) => matches(entity, search))
    .sort((a, b) => Number(serialOf(b) === selected) - Number(serialOf(a) === selected));
  function valuesOf({ components }: EntityData, name: ComponentName): string {
    const fields = components[name] ?? {};
    const isBare = Object.keys(fields).length === 0;
    return isBare ? '' : formatFields(inspection.frame.value.boardState, name, fields);
  }

  return (
    <>
      {selected !== null && (
        <EntityDetail key={selected} inspection={inspection} serial={selected} />
      )}
      <search class="entity-filters">
        <input
          class="field"
          type="search"
          aria-label="Search entities"
          placeholder="c4, red"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <Select
          label="With component"
          options={optionsFor('with')}
          value={having}
          onChange={setHaving}
        />
        <Select
          label="Without component"
          options={optionsFor('without')}
          value={lacking}
          onChange={setLacking}
        />
      </search>
      <p class="label">
        {rows.length} of {all.length} entities. Systems find theirs by just such a query.
      </p>
      <table class="entities" aria-label="Entities">
        <thead>
          <tr>
            {['Entity', ...COLUMNS, 'Others'].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((entity) => (
            <tr
              key={entity.id}
              aria-selected={serialOf(entity) === selected}
              {...lighting(inspection, [serialOf(entity)])}
            >
              <th scope="row">
                <EntityButton inspection={inspection} entity={entity} />
              </th>
              {COLUMNS.map((name) => (
                <td key={name}>{valuesOf(entity, name)}</td>
              ))}
              <td>
                {OTHERS.filter((name) => entity.components[name]).map((name) => (
                  <p key={name}>
                    <strong>{name}</strong> {valuesOf(entity, name)}
                  </p>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
