import { signal } from '@preact/signals';
import { resourceIn, type Snapshot } from '../ecs/snapshot';
import type { EventType } from '../game/events';
import { Refusal } from '../game/refusal';
import { Result } from '../game/resources';
import { FIRST_SYSTEM, type SystemName } from '../game/schedule';
import type { Moment } from '../replay/steps';
import { isHit } from './query/match';
import { parseCondition } from './query/parse';
import { entitiesAt, serialIn } from './wording';

// These outlive the panel, so that closing it or entering a sandbox does not undo a set-up.
export const systemBreakpoints = signal<ReadonlySet<SystemName>>(new Set());
export const eventBreakpoints = signal<ReadonlySet<EventType>>(new Set());
/** Queries, as they were typed. */
export const queryBreakpoints = signal<ReadonlySet<string>>(new Set());

/** Says why a step is one to stop at, or gives "". */
export type StepTest = (moment: Moment, before: Moment) => string;

function beforeSystem({ snapshot }: Moment): string {
  // After a move's last step, the next to run is the first of the next move.
  const next = snapshot.next ?? (resourceIn(snapshot, Result) ? null : FIRST_SYSTEM.swap);
  return next && systemBreakpoints.value.has(next) ? `${next} runs next` : '';
}

function afterEvent({ events }: Moment): string {
  const event = events.find(({ type }) => eventBreakpoints.value.has(type));
  return event ? `${event.type} event` : '';
}

const afterChangeOf =
  (serial: number): StepTest =>
  (moment, before) => {
    const [now, old] = [moment, before].map(({ snapshot }) =>
      entitiesAt(snapshot).find((each) => serialIn(each) === serial),
    );
    if (JSON.stringify(now) === JSON.stringify(old)) return '';
    return `entity ${(now ?? old)?.id} ${!old ? 'created' : now ? 'changed' : 'removed'}`;
  };

/** None for a query that was typed in another game, and names what this one lacks. */
function afterQuery(text: string, snapshot: Snapshot): StepTest[] {
  try {
    const condition = parseCondition(text, snapshot);
    return [(moment, before) => (isHit(condition, moment, before) ? text : '')];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** All breakpoints as one test; null if there are none. `watched` holds serial numbers. */
export function breakpointTest(watched: ReadonlySet<number>, snapshot: Snapshot): StepTest | null {
  const tests: StepTest[] = [
    ...(systemBreakpoints.value.size > 0 ? [beforeSystem] : []),
    ...(eventBreakpoints.value.size > 0 ? [afterEvent] : []),
    ...[...watched].map(afterChangeOf),
    ...[...queryBreakpoints.value].flatMap((text) => afterQuery(text, snapshot)),
  ];
  if (tests.length === 0) return null;
  return (moment, before) => tests.map((test) => test(moment, before)).find(Boolean) ?? '';
}
