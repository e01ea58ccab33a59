import { X } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { pieceInEnglish } from '../game/notation';
import { Button } from '../page/widgets/button';
import { Toggle } from '../page/widgets/fields';
import { type HistoryEntry, historyOf } from '../replay/piece-history';
import type { TabProps } from './panel';
import { toggleIn } from './preferences';
import { reveal } from './reveal';
import { ComponentTable } from './values';
import { pieceOfEntity, placeOfEntity, serialIn } from './wording';

/** The chosen entity: its components, its breakpoint, and its life from spawn to clear. */
export function EntityDetail({ inspection, serial }: TabProps & { serial: number }): JSX.Element {
  const { watched } = inspection;
  const entity = inspection.entities.value.find((each) => serialIn(each) === serial);
  const { real } = inspection;
  const isReal = inspection.whatIfs.value.length === 0;
  const { ply } = real;
  const entries = useMemo(() => {
    const following = real.moves.slice(real.base.ply).map(({ action }) => action);
    return historyOf(real.cursor.record, serial, real.base, following);
  }, [serial, real.base, real.action]);
  const emitted = real.frames.flatMap((frame) => frame.events).length;
  const isAhead = (entry: HistoryEntry): boolean =>
    entry.ply > ply || (entry.ply === ply && entry.index >= emitted);

  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => reveal(card.current, 'top'), []);

  return (
    <article ref={card} class="entity-detail" aria-label="Chosen entity">
      <header>
        <h3>
          {entity
            ? `#${entity.id}, ${pieceInEnglish(pieceOfEntity(entity))}, ${placeOfEntity(entity)}`
            : `Taffy ${serial} is not in the world now`}
        </h3>
        <Button
          look="quiet"
          iconOnly
          icon={X}
          label="Deselect"
          onClick={() => inspection.select(null)}
        />
      </header>
      {entity && <ComponentTable inspection={inspection} entity={entity} />}
      <ol aria-label="History">
        {(isReal ? entries : []).map((entry) => (
          <li key={entry} class={isAhead(entry) ? 'episode-ahead' : undefined}>
            <span>{entry.ply ? `move ${entry.ply}` : 'start'}</span> <strong>{entry.type}</strong>{' '}
            <span>
              {entry.detail} {isAhead(entry) && '(to come)'}
            </span>
          </li>
        ))}
      </ol>
      <Toggle
        label="Break when it changes"
        value={watched.value.has(serial)}
        onChange={() => toggleIn(watched, serial)}
      />
    </article>
  );
}
