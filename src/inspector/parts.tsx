import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { EntityData } from '../ecs/snapshot';
import type { Access } from '../ecs/system';
import { Button } from '../page/widgets/button';
import { TaffyRow } from '../page/widgets/taffy-icon';
import type { Inspection } from './inspection';
import { toggleIn } from './preferences';
import { pieceOfEntity, placeOfEntity, serialIn } from './wording';

export function AccessTag({ access: { name, about } }: { access: Access }): JSX.Element {
  return (
    <span class="tag" title={about}>
      {name}
    </span>
  );
}

/** A button for each item, pressed while the item is in the set. */
export function Switches<T extends string>(props: {
  label: string;
  items: readonly T[];
  set: Signal<ReadonlySet<T>>;
}): JSX.Element {
  const { label, items, set } = props;
  return (
    <fieldset class="switches">
      <legend>{label}</legend>
      {items.map((item) => (
        <Button
          key={item}
          look="quiet"
          label={item}
          pressed={set.value.has(item)}
          onClick={() => toggleIn(set, item)}
        />
      ))}
    </fieldset>
  );
}

/** Handlers that light these taffies on the board while an element is pointed at. */
export function lighting(
  { pointedAt }: Inspection,
  serials: readonly number[],
): Record<string, () => void> {
  const light = (lit: readonly number[]) => (): void => {
    pointedAt.value = lit;
  };
  return {
    onPointerEnter: light(serials),
    onFocusIn: light(serials),
    onPointerLeave: light([]),
    onFocusOut: light([]),
  };
}

export function EntityButton({
  inspection,
  entity,
}: {
  inspection: Inspection;
  entity: EntityData;
}): JSX.Element {
  return (
    <button type="button" class="entity" onClick={() => inspection.select(serialIn(entity))}>
      <TaffyRow pieces={pieceOfEntity(entity)} />
      <strong>#{entity.id}</strong> <span class="label">{placeOfEntity(entity)}</span>
    </button>
  );
}
