import type { Component } from '../ecs/component';
import type { Resource } from '../ecs/resource';
import { resourceIn } from '../ecs/snapshot';
import type { Work } from '../replay/playing';
import type { Stepper } from '../replay/stepper';
import { type Moment, type MoveStart, momentsOf } from '../replay/steps';
import type { StepTest } from './breakpoints';
import { entitiesAt, serialIn } from './wording';

export interface Found {
  readonly move: MoveStart;
  readonly index: number;
  readonly why: string;
}

/**
 * The nearest step that passes a test, by replaying moves: in the moves after this one, or among
 * the steps that have run, with or without the last. It counts the moves that it has looked at.
 */
export function* findStep(
  stepper: Stepper,
  where: 'later' | 'earlier' | 'so far',
  test: StepTest,
): Work<Found | null> {
  const { moves, base, frames, cursor } = stepper;
  const before = moves.filter((move) => move.base.ply <= base.ply).reverse();
  const searched = where === 'later' ? moves.slice(before.length) : before;
  let passesOver = where === 'earlier';
  for (const [count, move] of searched.entries()) {
    const moments = move.base === base ? frames : momentsOf(cursor.record, move);
    const steps = [...moments.keys()].slice(1);
    for (const index of where === 'later' ? steps : steps.reverse()) {
      const why = passesOver ? '' : test(moments[index], moments[index - 1]);
      if (why) return { move, index, why };
      passesOver = false;
    }
    yield count + 1;
  }
  return null;
}

/** A value whose last change can be looked for: a resource, or a component or one field of it. */
export type Watchable =
  | { readonly resource: Resource }
  | { readonly serial: number; readonly component: Component; readonly field?: string };

export function wroteTest(what: Watchable): StepTest {
  if ('resource' in what) {
    const read = ({ snapshot }: Moment): unknown => resourceIn(snapshot, what.resource);
    return (moment, before) => {
      const [now, old] = [read(moment), read(before)];
      return now === old || JSON.stringify(now) === JSON.stringify(old)
        ? ''
        : `${moment.system} wrote ${what.resource.name}`;
    };
  }
  const { serial, component, field } = what;
  return (moment, before) => {
    const [now, old] = [moment, before].map(({ snapshot }) =>
      entitiesAt(snapshot).find((each) => serialIn(each) === serial),
    );
    const [has, had] = [now, old].map((entity) => entity?.components[component.name]);
    if (!now || !has) return '';
    if (!old) return `${moment.system} created #${now.id} with ${component.name}`;
    if (!had) return `${moment.system} added ${component.name} to #${now.id}`;
    if (!field || has[field] === had[field]) return '';
    return `${moment.system} changed ${component.name}.${field} of #${now.id} from ${had[field]} to ${has[field]}`;
  };
}
