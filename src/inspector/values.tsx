import { History, Trash2 } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Component } from '../ecs/component';
import type { EntityData } from '../ecs/snapshot';
import { Kind, Position, Serial } from '../game/components';
import { Button } from '../page/widgets/button';
import { Select } from '../page/widgets/fields';
import type { TabProps } from './panel';
import type { Watchable } from './search';
import { isFixed } from './what-if/edits';
import { explain, serialIn } from './wording';

/** A number that starts a what-if when it is changed. Whatever comes of that, it then shows the world's own. */
export function NumberField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: number;
  onChange: (value: number) => void;
}): JSX.Element {
  const [draft, setDraft] = useState<string | null>(null);
  useLayoutEffect(() => setDraft(null), [value]);
  return (
    <input
      class="field number-field"
      type="text"
      inputmode="numeric"
      aria-label={label}
      value={draft ?? String(value)}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onChange={({ currentTarget: { value: text } }) => {
        setDraft(null);
        const typed = text.trim() === '' ? Number.NaN : Number(text.replace(/[,\s]/g, ''));
        if (typed !== value) onChange(typed);
      }}
    />
  );
}

export function WhoWrote({
  inspection,
  name,
  what,
}: TabProps & { name: string; what: Watchable }): JSX.Element {
  return (
    <Button
      look="quiet"
      iconOnly
      icon={History}
      label={`Who wrote this? ${name}`}
      onClick={() => inspection.goToWriter(what)}
    />
  );
}

/** An entity's components, each to be changed, taken off, or traced to the step that wrote it. */
export function ComponentTable({
  inspection,
  entity,
}: TabProps & { entity: EntityData }): JSX.Element {
  const serial = serialIn(entity);
  const { components } = inspection.ruleset;
  const { boardState } = inspection.frame.value;
  // The schema goes from the common to the particular, and the particular says the most.
  const placed: Component[] = [Kind, Position, Serial];
  const others = components.filter((each) => !placed.includes(each)).reverse();
  const ordered = [Kind, ...others, Position, Serial];
  const absent = components.filter((each) => !entity.components[each.name] && !isFixed(each));
  return (
    <>
      <ul class="editable" aria-label="Components">
        {ordered.flatMap((component) => {
          const values = entity.components[component.name];
          if (!values) return [];
          return (component.fields.length > 0 ? component.fields : [undefined]).map(
            (field, index) => {
              const name = field ? `${component.name}.${field.name}` : component.name;
              return (
                <li key={name}>
                  <span title={component.about}>
                    <strong>{name}</strong>
                    {field && explain(boardState, component.name, values[field.name])}
                  </span>
                  {field && (
                    <NumberField
                      label={name}
                      value={values[field.name]}
                      onChange={(value) =>
                        inspection.edit({ type: 'set', serial, component, field, value })
                      }
                    />
                  )}
                  <WhoWrote
                    inspection={inspection}
                    name={name}
                    what={{ serial, component, field: field?.name }}
                  />
                  <Button
                    look="quiet"
                    iconOnly
                    icon={Trash2}
                    label={`Remove ${component.name}`}
                    class={index > 0 || isFixed(component) ? 'editable-spacer' : undefined}
                    onClick={() => inspection.edit({ type: 'remove', serial, component })}
                  />
                </li>
              );
            },
          );
        })}
      </ul>
      <Select
        key={inspection.notice.value}
        label="Add a component"
        options={[[null, 'Add a component…'], ...absent.map((each) => [each, each.name] as const)]}
        value={null}
        onChange={(component) => component && inspection.edit({ type: 'add', serial, component })}
      />
    </>
  );
}
