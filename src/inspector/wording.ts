import type { EntityChange } from '../ecs/diff';
import { type EntityData, entitiesOf, type Fields, type Snapshot } from '../ecs/snapshot';
import { makeCell, makeSquare } from '../game/cell-names';
import { Blasted, Kind } from '../game/components';
import type { GameEvent } from '../game/events';
import type { Piece, Size } from '../game/grid';
import { KINDS, NO_KIND } from '../game/kinds';
import { makePiece, PARTS } from '../game/notation';
import { variant } from '../game/parts';

// The inspector is English in every language, so it has its own numbers and plurals.

const NUMBERS = new Intl.NumberFormat('en-GB');

export const formatNumber = (value: number): string => NUMBERS.format(value);

export const countOf = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

export const asSentence = (text: string): string =>
  `${text.charAt(0).toUpperCase()}${text.slice(1)}${/[.?!]$/.test(text) ? '' : '.'}`;

export const entities = (count: number): string =>
  `${count} ${count === 1 ? 'entity' : 'entities'}`;

export const litIf = (count: number): string => (count > 0 ? ', lit on the board' : '');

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
  for (const name of new Set(edits.map((edit) => edit.name))) {
    const own = edits.filter((edit) => edit.name === name);
    say(own.filter(({ before, after }) => before && after).length, `changed ${name} on`);
    say(own.filter(({ before }) => !before).length, `added ${name} to`);
    say(own.filter(({ after }) => !after).length, `took ${name} from`);
  }
  if (phrases.length > 0) return new Intl.ListFormat('en-GB').format(phrases);
  return events.length > 0
    ? `changed no entity, and emitted ${events[0].type}`
    : 'changed no entity';
}

export function explain(size: Size, component: string, value: number): string {
  if (component === Kind.name) return ` (${KINDS[value - 1].colour})`;
  return component === Blasted.name ? ` (${makeCell(size, value)})` : '';
}

/** A component's data as it is stored, with its meaning where that is not plain. */
export function formatFields(size: Size, component: string, fields: Fields): string {
  const entries = Object.entries(fields);
  if (entries.length === 0) return 'yes';
  return entries
    .map(
      ([name, value]) =>
        `${name === 'value' ? '' : `${name} `}${value}${explain(size, component, value)}`,
    )
    .join(', ');
}

/** Entities' numbers are recycled, so only the serial number tells whether two are one piece. */
export const serialIn = (entity: EntityData): number =>
  entity.components.Serial?.value ?? -entity.id;

const unpacked = new WeakMap<Snapshot, EntityData[]>();

/** As `entitiesOf`, once for each snapshot. */
export function entitiesAt(snapshot: Snapshot): EntityData[] {
  const found = unpacked.get(snapshot) ?? entitiesOf(snapshot);
  unpacked.set(snapshot, found);
  return found;
}

export function pieceOfEntity({ components }: EntityData): Piece {
  const variants = PARTS.filter(({ component }) => components[component.name]).map((part) => {
    const { field, component, adds = [] } = part;
    const owner = [component, ...adds].find(({ fields }) => field && fields.includes(field));
    return variant(part, (owner && field && components[owner.name]?.[field.name]) ?? 1);
  });
  return makePiece({ kind: components.Kind?.value ?? NO_KIND, variants });
}

export function placeOfEntity({ components: { Position } }: EntityData): string {
  if (!Position) return '';
  return Position.row < 0
    ? `above ${makeSquare(0, Position.col)}`
    : makeSquare(Position.row, Position.col);
}
