import { COMPONENT_NAMES, type ComponentName, infoOf } from '../ecs/components';
import type { EntityChange } from '../ecs/diff';
import type { GameEvent } from '../ecs/events';
import { pieceFrom } from '../ecs/pieces';
import type { EntityData } from '../ecs/snapshot';
import type { Size } from '../rules/grid';
import { makePiece, makeSquare } from '../rules/notation';
import type { Piece } from '../rules/piece';

const entities = (count: number): string => `${count} ${count === 1 ? 'entity' : 'entities'}`;

/** What a system did, to follow its name: "added Falling to 5 entities". */
export function summariseChanges(
  changes: readonly EntityChange[],
  events: readonly GameEvent[],
): string {
  const phrases: string[] = [];
  const say = (count: number, start: string): number =>
    count && phrases.push(`${start} ${entities(count)}`);
  for (const kind of ['created', 'removed'])
    say(changes.filter((change) => change.kind === kind).length, kind);

  const edits = changes.flatMap(({ kind, components }) => (kind === 'changed' ? components : []));
  for (const name of COMPONENT_NAMES) {
    const own = edits.filter((edit) => edit.name === name);
    say(own.filter(({ before, after }) => before && after).length, `changed ${name} on`);
    say(own.filter(({ before }) => !before).length, `added ${name} to`);
    say(own.filter(({ after }) => !after).length, `took ${name} from`);
  }
  if (phrases.length > 0) return phrases.join(', and ');
  return events.length > 0
    ? `changed no entity, and emitted ${events[0].type}`
    : 'changed no entity';
}

/** A component's data as it is stored, with its meaning where that is not plain. */
export function formatFields(
  size: Size,
  component: ComponentName,
  fields: Record<string, number>,
): string {
  const { explain } = infoOf(component);
  const entries = Object.entries(fields);
  if (entries.length === 0) return 'yes';
  return entries
    .map(
      ([name, value]) =>
        `${name === 'value' ? '' : `${name} `}${value}${explain ? ` (${explain(value, size)})` : ''}`,
    )
    .join(', ');
}

export const pieceOfEntity = ({ components }: EntityData): Piece =>
  pieceFrom((name) => (components[name] ? (Object.values(components[name])[0] ?? 1) : 0));

export const notationOf = (entity: EntityData): string => makePiece(pieceOfEntity(entity));

export function placeOfEntity({ components: { Position } }: EntityData): string {
  if (!Position) return '';
  return Position.row < 0
    ? `above ${makeSquare(0, Position.col)}`
    : makeSquare(Position.row, Position.col);
}
