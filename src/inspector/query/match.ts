import type { EntityData } from '../../ecs/snapshot';
import type { Moment } from '../../replay/steps';
import { entitiesAt, serialIn } from '../wording';
import type { Condition, Term } from './parse';

export const isAbout = (condition: Condition, about: Term['about']): boolean =>
  condition.flat().some((term) => term.about === about);

function holdsFor(
  condition: Condition,
  { snapshot, events }: Moment,
  entity?: EntityData,
): boolean {
  const candidates = isAbout(condition, 'event') ? events : [undefined];
  return candidates.some((event) =>
    condition.every((clause) => clause.some((term) => term.test({ snapshot, entity, event }))),
  );
}

export const selectEntities = (condition: Condition, moment: Moment): EntityData[] =>
  entitiesAt(moment.snapshot).filter((entity) => holdsFor(condition, moment, entity));

export const holds = (condition: Condition, moment: Moment): boolean =>
  isAbout(condition, 'entity')
    ? selectEntities(condition, moment).length > 0
    : holdsFor(condition, moment);

/** Whether a step brought it about: by its event, by another entity that fits, or by making it true. */
export function isHit(condition: Condition, moment: Moment, before: Moment): boolean {
  if (!holds(condition, moment)) return false;
  if (isAbout(condition, 'event')) return true;
  if (!isAbout(condition, 'entity')) return !holds(condition, before);
  const known = new Set(selectEntities(condition, before).map(serialIn));
  return selectEntities(condition, moment).some((entity) => !known.has(serialIn(entity)));
}
