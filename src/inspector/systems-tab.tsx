import type { JSX } from 'preact';
import type { Step } from '../ecs/schedule';
import type { Access } from '../ecs/system';
import type { Ruleset } from '../game/ruleset';
import type { SystemName } from '../game/schedule';
import { SYSTEMS } from '../game/schedule';
import type { GameSystem, GameWorld } from '../game/world';
import { eventBreakpoints, systemBreakpoints } from './breakpoints';
import type { TabProps } from './panel';
import { AccessTag, Switches } from './parts';
import { toggleIn } from './preferences';
import { eventTypesOf } from './query/parse';
import { QueryBreakpoints } from './query/query-field';
import { countOf } from './wording';

const successorsOf = ({ exits }: Step<GameWorld, SystemName>): string =>
  exits
    .map(
      ({ outcome, next }) => `${next?.name ?? 'waiting'}${exits.length > 1 ? ` (${outcome})` : ''}`,
    )
    .join(' or ');

/** What a system declares, less what this game lacks. */
export function Declarations({
  system,
  ruleset,
}: {
  system: GameSystem<string>;
  ruleset: Ruleset;
}): JSX.Element {
  const { query, reads = [], writes = [], creates, destroys } = system;
  const present: Access[] = [...ruleset.components, ...ruleset.resources];
  const row = (look: string, lists: Record<string, readonly Access[]>): JSX.Element | null => {
    const shown = Object.entries(lists)
      .map(([words, list]) => [words, list.filter((access) => present.includes(access))] as const)
      .filter(([, list]) => list.length > 0);
    if (shown.length === 0) return null;
    return (
      <p class={`system-access system-${look}`}>
        {shown.map(([words, list]) => [
          `${words} `,
          list.map((access) => <AccessTag key={access.name} access={access} />),
          ' ',
        ])}
      </p>
    );
  };
  const changes = [creates && 'creates', destroys && 'destroys'].filter(Boolean).join(' and ');
  return (
    <>
      {query &&
        row('reads', {
          'takes all with': query.all,
          [query.all.length > 0 ? 'and one of' : 'takes all with one of']: query.any,
          'but not': query.none,
        })}
      {row('reads', { reads })}
      {row('writes', { writes })}
      {changes && <p class="system-access">{changes} entities</p>}
    </>
  );
}

export function SystemsTab({ inspection: { stepper, frame, ruleset } }: TabProps): JSX.Element {
  frame.value;
  const steps = [...ruleset.schedule.values()];
  return (
    <>
      <p class="inspector-primer">
        Each taffy is an <strong>entity</strong>: only a number. Its data sits in{' '}
        <strong>components</strong>, such as Position. <strong>Systems</strong> run one after
        another and change that data. A dot makes Continue stop before that system.
      </p>
      <ul class="systems">
        {steps.map((step) => {
          const { name } = step;
          const { runs = 0, totalMs = 0 } = stepper.stats.get(name) ?? {};
          return (
            <li key={name} class={name === stepper.nextSystem ? 'system-next' : undefined}>
              <input
                type="checkbox"
                class="breakpoint"
                aria-label={`Break before ${name}`}
                checked={systemBreakpoints.value.has(name)}
                onChange={() => toggleIn(systemBreakpoints, name)}
              />
              <div>
                <h3>
                  {name}{' '}
                  <span class="label">
                    {countOf(runs, 'run')}, {totalMs.toFixed(1)} ms
                  </span>
                </h3>
                <p>{step.system.about}</p>
                <Declarations system={SYSTEMS[name]} ruleset={ruleset} />
                <p class="system-access">then {successorsOf(step)}</p>
              </div>
            </li>
          );
        })}
      </ul>
      <Switches label="Break after an event" items={eventTypesOf(ruleset)} set={eventBreakpoints} />
      <QueryBreakpoints />
    </>
  );
}
