import { X } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { describePiece } from '../game/notation';
import { Button } from '../page/widgets/button';
import { Toggle } from '../page/widgets/fields';
import { actionsOf } from '../replay/from-actions';
import { type HistoryEntry, historyOf } from '../replay/piece-history';
import type { TabProps } from './panel';
import { toggleIn } from './preferences';
import { pieceOfEntity, placeOfEntity, serialIn } from './wording';

/** The chosen taffy: its breakpoint, and its life from spawn to clear. */
export function EntityDetail({ inspection, serial }: TabProps & { serial: number }): JSX.Element {
  const { stepper, watched } = inspection;
  const entity = inspection.entities.value.find((each) => serialIn(each) === serial);
  const { cursor, pending, action, ply } = stepper;
  const node = cursor.node();
  const entries = useMemo(() => {
    const recorded = actionsOf(cursor.ahead());
    const isNew = pending && action && action !== recorded[0];
    return historyOf(cursor.record, serial, node, isNew ? [action] : recorded);
  }, [serial, node, pending, action]);
  const emitted = stepper.frames.flatMap((frame) => frame.events).length;
  const isAhead = (entry: HistoryEntry): boolean =>
    entry.ply > ply || (entry.ply === ply && entry.index >= emitted);

  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => card.current?.scrollIntoView({ block: 'nearest' }), []);

  return (
    <article ref={card} class="entity-detail" aria-label="Chosen entity">
      <header>
        <h3>
          {entity
            ? `#${entity.id}, ${describePiece(pieceOfEntity(entity))}, ${placeOfEntity(entity)}`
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
      <ol aria-label="History">
        {entries.map((entry) => (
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
