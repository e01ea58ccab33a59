import { X } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { serialOf } from '../ecs/diff';
import { biographyOf, type Episode } from '../record/biography';
import { movesOf } from '../record/from-moves';
import { describePiece } from '../rules/describe';
import { Button } from '../ui/widgets/button';
import { Toggle } from '../ui/widgets/fields';
import type { TabProps } from './panel';
import { toggleIn } from './preferences';
import { pieceOfEntity, placeOfEntity } from './wording';

/** The chosen taffy: its breakpoint, and its life from spawn to clear. */
export function EntityDetail({ inspection, serial }: TabProps & { serial: number }): JSX.Element {
  const { stepper, watched } = inspection;
  const entity = inspection.entities.value.find((each) => serialOf(each) === serial);
  const { cursor, pending, move, ply } = stepper;
  const node = cursor.node();
  const episodes = useMemo(() => {
    const recorded = movesOf(cursor.ahead());
    const isNew = pending && move && move !== recorded[0];
    return biographyOf(cursor.record, serial, node, isNew ? [move] : recorded);
  }, [serial, node, pending, move]);
  const emitted = stepper.frames.flatMap((frame) => frame.events).length;
  const isAhead = (episode: Episode): boolean =>
    episode.ply > ply || (episode.ply === ply && episode.index >= emitted);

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
        {episodes.map((episode) => (
          <li key={episode} class={isAhead(episode) ? 'episode-ahead' : undefined}>
            <span>{episode.ply ? `move ${episode.ply}` : 'start'}</span>{' '}
            <strong>{episode.type}</strong>{' '}
            <span>
              {episode.detail} {isAhead(episode) && '(to come)'}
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
