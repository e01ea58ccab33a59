import type { JSX } from 'preact';
import type { ComponentName } from '../ecs/components';
import { LEVEL_COMPONENTS } from '../ecs/pieces';
import { SCHEDULE, SYSTEMS, type SystemName, successorOf, systemsOf } from '../ecs/schedule';
import { countOf } from '../page/words';
import type { Setup } from '../rules/setup';
import type { TabProps } from './panel';
import { ComponentTag, Switches } from './parts';
import { eventBreakpoints, systemBreakpoints, toggleIn } from './preferences';

function successorsOf(setup: Setup, name: SystemName): string {
  const outcomes = Object.keys(SCHEDULE[name]);
  return outcomes
    .map(
      (outcome) => successorOf(setup, name, outcome) + (outcomes.length > 1 ? ` (${outcome})` : ''),
    )
    .join(' or ');
}

export function SystemsTab({ inspection: { stepper, frame } }: TabProps): JSX.Element {
  frame.value;
  const { setup } = stepper.cursor.record;
  const systems = systemsOf(setup);
  const eventTypes = [...new Set(systems.flatMap((name) => SYSTEMS[name].emits))].filter(
    (type) => setup.level || type !== 'collect',
  );
  const occurs = (component: ComponentName): boolean =>
    setup.level !== null || !LEVEL_COMPONENTS.includes(component);
  return (
    <>
      <p class="inspector-primer">
        Each taffy is an <strong>entity</strong>: only a number. Its data sits in{' '}
        <strong>components</strong>, such as Position. <strong>Systems</strong> run one after
        another and change that data. A dot makes Continue stop before that system.
      </p>
      <ul class="systems">
        {systems.map((name) => {
          const { about } = SYSTEMS[name];
          const writes = SYSTEMS[name].writes.filter(occurs);
          const reads = SYSTEMS[name].reads.filter(
            (read) => occurs(read) && !writes.includes(read),
          );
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
                <p>{about}</p>
                {Object.entries({ reads, writes }).map(
                  ([verb, names]) =>
                    names.length > 0 && (
                      <p key={verb} class={`system-access system-${verb}`}>
                        {verb}{' '}
                        {names.map((component) => (
                          <ComponentTag key={component} name={component} />
                        ))}
                      </p>
                    ),
                )}
                <p class="system-access">then {successorsOf(setup, name)}</p>
              </div>
            </li>
          );
        })}
      </ul>
      <Switches label="Break after an event" items={eventTypes} set={eventBreakpoints} />
    </>
  );
}
