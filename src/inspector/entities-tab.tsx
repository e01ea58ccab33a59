import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { EntityData } from '../ecs/snapshot';
import { describePiece } from '../game/notation';
import { Select } from '../page/widgets/fields';
import { EntityDetail } from './entity-detail';
import type { TabProps } from './panel';
import { EntityButton, lighting } from './parts';
import { formatFields, pieceOfEntity, placeOfEntity, serialIn } from './wording';

/** Nearly every entity has these. The others share a column, or the table would be mostly gaps. */
const COLUMNS: readonly string[] = ['Serial', 'Position', 'Kind'];

const optionsFor = (word: string, names: readonly string[]): [string | null, string][] => [
  [null, `${word} …`],
  ...names.map((name): [string, string] => [name, `${word} ${name}`]),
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
  const [having, setHaving] = useState<string | null>(null);
  const [lacking, setLacking] = useState<string | null>(null);
  const names = inspection.ruleset.components.map(({ name }) => name);
  const all = inspection.entities.value;
  const selected = inspection.selected.value;
  const rows = all
    .filter(
      ({ components }) => (!having || components[having]) && !(lacking && components[lacking]),
    )
    .filter((entity) => matches(entity, search))
    .sort((a, b) => Number(serialIn(b) === selected) - Number(serialIn(a) === selected));
  function valuesOf({ components }: EntityData, name: string): string {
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
          options={optionsFor('with', names)}
          value={having}
          onChange={setHaving}
        />
        <Select
          label="Without component"
          options={optionsFor('without', names)}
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
              aria-selected={serialIn(entity) === selected}
              {...lighting(inspection, [serialIn(entity)])}
            >
              <th scope="row">
                <EntityButton inspection={inspection} entity={entity} />
              </th>
              {COLUMNS.map((name) => (
                <td key={name}>{valuesOf(entity, name)}</td>
              ))}
              <td>
                {Object.keys(entity.components)
                  .filter((name) => !COLUMNS.includes(name))
                  .map((name) => (
                    <span key={name} class="entity-component">
                      <strong>{name}</strong> {valuesOf(entity, name)}{' '}
                    </span>
                  ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
